#include "run/watcher.h"

#include <pthread.h>

#include <chrono>
#include <cstdlib>
#include <optional>
#include <utility>

namespace tsumego {
namespace {

/// Wakes the thread when it is no longer needed. Elsewhere it is ignored.
constexpr int wake_signal = SIGURG;

}  // namespace

Watcher::Watcher(std::function<void()> tick, std::function<void()> interrupt)
    : tick_(std::move(tick)), interrupt_(std::move(interrupt)) {
  sigemptyset(&signals_);
  for (const int signal : {SIGINT, SIGTERM, wake_signal}) sigaddset(&signals_, signal);
  pthread_sigmask(SIG_BLOCK, &signals_, &old_mask_);
  thread_ = std::thread([this] { watch(); });
}

Watcher::~Watcher() {
  done_ = true;
  pthread_kill(thread_.native_handle(), wake_signal);
  thread_.join();
  pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr);
}

void Watcher::watch() {
  using Clock = std::chrono::steady_clock;
  constexpr timespec period{0, 100'000'000};
  // timeout(1) signals the process and then its whole group, which is one request.
  constexpr auto echo = std::chrono::milliseconds(200);
  std::optional<Clock::time_point> interrupted_at;
  while (!done_) {
    const int signal = sigtimedwait(&signals_, nullptr, &period);
    if (signal < 0) {
      tick_();
    } else if (signal != wake_signal && !interrupted_at) {
      interrupted_at = Clock::now();
      interrupt_();
    } else if (signal != wake_signal && Clock::now() - *interrupted_at > echo) {
      std::_Exit(128 + signal);
    }
  }
}

}  // namespace tsumego

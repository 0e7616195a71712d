#include "app/run/watcher.h"

#include <pthread.h>

#include <chrono>
#include <cstdlib>
#include <new>
#include <optional>
#include <stdexcept>
#include <system_error>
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
  // nohup has asked for the run to go on.
  if (struct sigaction old{}; sigaction(SIGHUP, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
    sigaddset(&signals_, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals_, &old_mask_);
  try {
    thread_ = std::thread([this] { watch(); });
  } catch (const std::system_error&) {
    throw std::runtime_error("a thread can't be started");
  }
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
      try {
        tick_();
      } catch (const std::bad_alloc&) {
        // The work itself will tell of it.
      }
    } else if (signal != wake_signal && !interrupted_at) {
      interrupted_at = Clock::now();
      interrupt_();
    } else if (signal != wake_signal && signal != SIGHUP && Clock::now() - *interrupted_at > echo) {
      std::_Exit(128 + signal);
    }
  }
}

}  // namespace tsumego

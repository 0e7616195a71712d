#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

namespace tsumego {

/// A thread that calls `tick` ten times a second, and `interrupt` at Ctrl-C, SIGTERM or SIGHUP. A
/// second request ends the process. Make it before any other thread, as threads inherit its signal
/// mask.
class Watcher {
 public:
  Watcher(std::function<void()> tick, std::function<void()> interrupt);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher();

 private:
  void watch();

  std::function<void()> tick_;
  std::function<void()> interrupt_;
  sigset_t signals_{};
  sigset_t old_mask_{};
  std::atomic<bool> done_ = false;
  std::thread thread_;
};

}  // namespace tsumego

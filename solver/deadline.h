#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <memory>

namespace tsumego {

/// When a search is cut off: at a time, or after a count of nodes, which is the same on any
/// machine. It only aborts. Budgets decide what is searched.
class Deadline {
 public:
  using Clock = std::chrono::steady_clock;

  /// Never.
  Deadline() = default;
  Deadline(Clock::time_point time) : time_(time) {}  // NOLINT(google-explicit-constructor)
  static Deadline max() { return {}; }
  /// After the nodes that stand for this time, counted by it and all its copies. Never for 0.
  static Deadline by_nodes(double seconds);

  bool has_passed() const {
    return count_ ? count_->load(std::memory_order_relaxed) >= last_node_ : Clock::now() >= time_;
  }
  void count(std::uint64_t nodes) const {
    if (count_) count_->fetch_add(nodes, std::memory_order_relaxed);
  }

  /// After this part of what is left.
  Deadline part(double share) const;
  /// This one, or after these seconds if that is sooner. 0 is no further limit.
  Deadline within(double seconds) const;
  /// A copy that counts its own nodes, for one of several jobs that run at once.
  Deadline apart() const;

 private:
  Clock::time_point time_ = Clock::time_point::max();
  std::shared_ptr<std::atomic<std::uint64_t>> count_;
  std::uint64_t last_node_ = std::numeric_limits<std::uint64_t>::max() / 2;
};

/// By the clock. No limit for 0 seconds.
inline Deadline deadline_in(double seconds) { return Deadline().within(seconds); }

inline double seconds_since(Deadline::Clock::time_point start) {
  return std::chrono::duration<double>(Deadline::Clock::now() - start).count();
}

}  // namespace tsumego

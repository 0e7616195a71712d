#include "solver/deadline.h"

#include <algorithm>

namespace tsumego {
namespace {

/// About what two cores search. It is more than the budgets of a second add up to.
constexpr double counted_nodes_per_second = 1'000'000;
constexpr double a_century = 3e9;

}  // namespace

Deadline Deadline::by_nodes(double seconds) {
  Deadline endless;
  endless.count_ = std::make_shared<std::atomic<std::uint64_t>>(0);
  return endless.within(seconds);
}

Deadline Deadline::part(double share) const {
  Deadline sooner = *this;
  if (count_) {
    const std::uint64_t now = std::min<std::uint64_t>(*count_, last_node_);
    sooner.last_node_ =
        now + static_cast<std::uint64_t>(share * static_cast<double>(last_node_ - now));
  } else if (time_ != Clock::time_point::max()) {
    const Clock::time_point now = std::min(Clock::now(), time_);
    sooner.time_ = now + std::chrono::duration_cast<Clock::duration>(share * (time_ - now));
  }
  return sooner;
}

Deadline Deadline::within(double seconds) const {
  Deadline sooner = *this;
  if (seconds <= 0 || seconds > a_century) return sooner;
  if (count_) {
    const auto nodes = static_cast<std::uint64_t>(seconds * counted_nodes_per_second);
    sooner.last_node_ = std::min(last_node_, *count_ + nodes);
  } else {
    const std::chrono::duration<double> span(seconds);
    sooner.time_ =
        std::min(time_, Clock::now() + std::chrono::duration_cast<Clock::duration>(span));
  }
  return sooner;
}

Deadline Deadline::apart() const {
  Deadline copy = *this;
  if (count_) copy.count_ = std::make_shared<std::atomic<std::uint64_t>>(count_->load());
  return copy;
}

}  // namespace tsumego

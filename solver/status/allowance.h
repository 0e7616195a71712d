#pragma once

#include <algorithm>
#include <cstdint>

#include "solver/analysis/analysis.h"

namespace tsumego {

/// The nodes that a series of small proofs on one board may spend together.
class Allowance {
 public:
  Allowance(Analysis& analysis, std::uint64_t nodes) : analysis_(analysis), limit_(nodes) {}

  void add(std::uint64_t nodes) { limit_ += nodes; }
  bool is_half_spent() const { return 2 * analysis_.spent() >= limit_; }
  bool is_spent() const { return analysis_.spent() >= limit_ || analysis_.is_late(); }
  bool is_overdue() const { return analysis_.is_overdue(); }

  /// With the fence against `side`, so that what he wins holds on the whole board. The reader leads
  /// a long search, and calls it off if `side` seems to have no chance.
  ProbeResult ask(const Frame& frame, Side side, Side mover, Value value, std::uint64_t nodes);
  /// The reader's odds that the defender gets this value behind the attacker's fence.
  std::optional<float> odds(const Frame& frame, Side mover, Value value);

  /// A move with which `side` gets more than by passing, even with the fence against him.
  std::optional<Move> needed_move(const Frame& frame, Side side, std::uint64_t nodes);

 private:
  /// What needs no search is still answered when all is spent.
  std::uint64_t at_most(std::uint64_t nodes) const {
    return std::clamp<std::uint64_t>(limit_ - std::min(limit_, analysis_.spent()), 1, nodes);
  }

  Analysis& analysis_;
  std::uint64_t limit_;
};

}  // namespace tsumego

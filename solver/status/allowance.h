#pragma once

#include <algorithm>
#include <cstdint>

#include "solver/analysis/analysis.h"

namespace tsumego {

/// The nodes that a series of small proofs on one board may spend together.
class Allowance {
 public:
  Allowance(Analysis& analysis, std::uint64_t nodes) : analysis_(analysis), limit_(nodes) {}

  bool is_half_spent() const { return 2 * analysis_.nodes() >= limit_; }
  bool is_overdue() const { return analysis_.is_overdue(); }

  /// With the fence against `side`, so that what he wins holds on the whole board.
  ProbeResult ask(const Frame& frame, Side side, Side mover, Value value, std::uint64_t nodes) {
    const Color defender = frame.reading().defender;
    const bool gives_fence = side == Side::attacker && !frame.fence().empty();
    return analysis_.ask({frame,
                          gives_fence ? Fence::defender : Fence::attacker,
                          mover == Side::defender ? defender : opponent(defender),
                          {},
                          value},
                         at_most(nodes));
  }

  /// A move with which `side` gets more than by passing, even with the fence against him.
  std::optional<Move> needed_move(const Frame& frame, Side side, std::uint64_t nodes);

 private:
  /// What needs no search is still answered when all is spent.
  std::uint64_t at_most(std::uint64_t nodes) const {
    return std::clamp<std::uint64_t>(limit_ - std::min(limit_, analysis_.nodes()), 1, nodes);
  }

  Analysis& analysis_;
  std::uint64_t limit_;
};

}  // namespace tsumego

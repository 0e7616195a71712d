#pragma once

#include <vector>

#include "solver/analysis/analysis.h"

namespace tsumego {

/// What is proved of a frame's targets, whoever holds its fence.
struct ProvedFate {
  Bounds attacked;
  Bounds defended;
  /// A move for each side that gains by moving first, where one is proved.
  std::vector<Point> attack;
  std::vector<Point> defence;
};

/// Asks only what it takes to confirm or overturn the guess, with at most `nodes` a question.
ProvedFate prove_fate(const Frame& frame, bool looks_dead, std::uint64_t nodes, Analysis& analysis);

}  // namespace tsumego

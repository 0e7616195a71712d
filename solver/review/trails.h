#pragma once

#include <functional>
#include <vector>

#include "solver/analysis/hypothesis.h"
#include "solver/review/played_moves.h"

namespace tsumego {

/// A shut-in group on the boards from `first` to `last`, while no move touches it.
struct Stretch {
  int first = 0;
  int last = 0;
  Hypothesis hypothesis;
  /// Where a move touches it.
  PointSet footprint;
};

/// One group through a game. Each stretch starts where the one before ends.
using Trail = std::vector<Stretch>;

/// Follows every shut-in group of some size. It searches nothing, and stops once it `is_overdue`.
std::vector<Trail> trails_of(const PlayedGame& game, const std::function<bool()>& is_overdue);

/// The points that differ between two boards.
PointSet changes(const Board& one, const Board& other);

/// A position as it is given to the analysis, with these stones at stake.
Setting setting_for(const Board& board, const PointSet& targets, Color mover);

}  // namespace tsumego

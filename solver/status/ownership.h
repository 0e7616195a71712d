#pragma once

#include <vector>

#include "board/board.h"
#include "solver/engine.h"

namespace tsumego {

/// Who ends up with each point when the game is played out at random. Only a guess, but the same
/// one on every machine, unless the deadline cuts it short.
class Ownership {
 public:
  Ownership(const Board& board, const Deadline& deadline);

  /// From 1 if `color` always gets these points, to -1 if the opponent does.
  double of(const PointSet& points, Color color) const;

 private:
  int width_;
  int playouts_ = 0;
  /// How much more often Black got each point than White.
  std::vector<int> black_lead_;
};

}  // namespace tsumego

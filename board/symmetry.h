#pragma once

#include "board/board.h"

namespace tsumego {

/// One of the eight ways to look at a board. Mirroring comes before transposing.
struct Symmetry {
  bool mirrors_x = false;
  bool mirrors_y = false;
  bool transposes = false;

  /// The one in which a position looks the same, however it was turned and whichever colour `side`
  /// has.
  static Symmetry upright(const Board& board, Color side);

  PointSet image(const Board& board, const PointSet& points) const;
  /// Whether one set comes before the other, as seen this way.
  bool precedes(const Board& board, const PointSet& one, const PointSet& other) const;
};

}  // namespace tsumego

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

  static constexpr int count = 8;
  /// From 0, which changes nothing, to 7. The first four don't transpose.
  static constexpr Symmetry numbered(int way) { return {way % 2 == 1, way % 4 >= 2, way >= 4}; }

  Point image_of(const Board& board, Point point) const;
  PointSet image(const Board& board, const PointSet& points) const;
  /// Whether one set comes before the other, as seen this way.
  bool precedes(const Board& board, const PointSet& one, const PointSet& other) const;
};

}  // namespace tsumego

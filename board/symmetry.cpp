#include "board/symmetry.h"

#include <algorithm>

namespace tsumego {

Symmetry Symmetry::upright(const Board& board, Color side) {
  Symmetry best;
  PointSet own = board.stones(side);
  PointSet other = board.stones(opponent(side));
  for (int way = 1; way < count; ++way) {
    const Symmetry view = numbered(way);
    const PointSet new_own = view.image(board, board.stones(side));
    const PointSet new_other = view.image(board, board.stones(opponent(side)));
    if (new_own == own ? !std::ranges::lexicographical_compare(new_other, other)
                       : !std::ranges::lexicographical_compare(new_own, own)) {
      continue;
    }
    best = view;
    own = new_own;
    other = new_other;
  }
  return best;
}

Point Symmetry::image_of(const Board& board, Point point) const {
  const int x = mirrors_x ? board.width() - 1 - point.x : point.x;
  const int y = mirrors_y ? board.height() - 1 - point.y : point.y;
  return transposes ? Point{y, x} : Point{x, y};
}

PointSet Symmetry::image(const Board& board, const PointSet& points) const {
  PointSet result;
  for (const Point point : points) result.insert(image_of(board, point));
  return result;
}

bool Symmetry::precedes(const Board& board, const PointSet& one, const PointSet& other) const {
  return std::ranges::lexicographical_compare(image(board, one), image(board, other));
}

}  // namespace tsumego

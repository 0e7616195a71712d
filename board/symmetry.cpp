#include "board/symmetry.h"

#include <algorithm>

namespace tsumego {

Symmetry Symmetry::upright(const Board& board, Color side) {
  Symmetry best;
  PointSet own = board.stones(side);
  PointSet other = board.stones(opponent(side));
  for (int way = 1; way < 8; ++way) {
    const Symmetry view{way % 2 == 1, way % 4 >= 2, way >= 4};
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

PointSet Symmetry::image(const Board& board, const PointSet& points) const {
  PointSet result;
  for (auto [x, y] : points) {
    if (mirrors_x) x = board.width() - 1 - x;
    if (mirrors_y) y = board.height() - 1 - y;
    result.insert(transposes ? Point{y, x} : Point{x, y});
  }
  return result;
}

bool Symmetry::precedes(const Board& board, const PointSet& one, const PointSet& other) const {
  return std::ranges::lexicographical_compare(image(board, one), image(board, other));
}

}  // namespace tsumego

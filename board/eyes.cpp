#include "board/eyes.h"

#include <algorithm>

#include "board/life.h"

namespace tsumego {

Eye eye_at(const Board& board, Point point, Color color) {
  PointSet ring;
  for (const Point next : board.neighbours(point)) ring.insert(next);
  if (board.at(point) || !(ring - board.stones(color)).empty()) return Eye::none;

  const Neighbours diagonals = board.diagonals(point);
  const auto cuts = std::ranges::count_if(
      diagonals, [&](Point diagonal) { return board.at(diagonal) == opponent(color); });
  if (cuts < (diagonals.size() == 4 ? 2 : 1)) return Eye::real;

  // A cut means nothing if the stones meet again behind it, or share a second eye, as the
  // two-headed dragon does.
  const bool holds = (ring - board.chain(*ring.begin())).empty() ||
                     (ring - unconditionally_alive(board, color)).empty();
  return holds ? Eye::real : Eye::false_eye;
}

}  // namespace tsumego

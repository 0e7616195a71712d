#include "solver/verify/mirror.h"

#include <algorithm>

#include "board/symmetry.h"

namespace tsumego::verify {
namespace {

/// Beyond this many lines from the stones, it doesn't matter where the board ends.
constexpr int margin = 2;

/// The rectangle round some stones.
struct StoneBox {
  int left = max_board_size;
  int top = max_board_size;
  int right = 0;
  int bottom = 0;

  explicit StoneBox(const PointSet& stones) {
    for (const Point stone : stones) {
      left = std::min<int>(left, stone.x);
      top = std::min<int>(top, stone.y);
      right = std::max<int>(right, stone.x);
      bottom = std::max<int>(bottom, stone.y);
    }
  }

  std::pair<int, int> image(int x, int y, Symmetry turn) const {
    if (turn.mirrors_x) x = left + right - x;
    if (turn.mirrors_y) y = top + bottom - y;
    return turn.transposes ? std::pair{left + y - top, top + x - left} : std::pair{x, y};
  }
};

bool is_on(const Board& board, int x, int y) {
  return x >= 0 && y >= 0 && x < board.width() && y < board.height();
}

bool is_symmetrical(const Board& board, const PointSet& stones, const StoneBox& box,
                    Symmetry turn) {
  for (int y = box.top - margin; y <= box.bottom + margin; ++y) {
    for (int x = box.left - margin; x <= box.right + margin; ++x) {
      const auto [to_x, to_y] = box.image(x, y, turn);
      if (is_on(board, x, y) != is_on(board, to_x, to_y)) return false;
      if (is_on(board, x, y) && stones.contains({x, y}) &&
          board.at({x, y}) != board.at({to_x, to_y}))
        return false;
    }
  }
  return true;
}

}  // namespace

bool mirrors_right_move(const Step& step, const LinePosition& position, Move move) {
  const Board& board = position.shown;
  const PointSet all = board.points() - board.empty_points();
  // Other problems of the page are no part of it.
  const PointSet stones = position.situation.targets.flooded(all.squared()) & all;
  if (stones.empty() || move.is_pass()) return false;
  const StoneBox box(stones);
  for (unsigned way = 1; way < 8; ++way) {
    const Symmetry turn{(way & 1U) != 0, (way & 2U) != 0, (way & 4U) != 0};
    const auto [x, y] = box.image(move.point().x, move.point().y, turn);
    const Step* image = is_on(board, x, y) ? step.find(Point{x, y}) : nullptr;
    if (image != nullptr && image->claim == Claim::right &&
        is_symmetrical(board, stones, box, turn))
      return true;
  }
  return false;
}

}  // namespace tsumego::verify

#include "solver/analysis/filler.h"

#include "board/life.h"

namespace tsumego {

PointSet filler_of(const Board& board) {
  const PointSet stones = board.points() - board.empty_points();
  const int least = board.width() * board.height() / 5;
  if (stones.size() <= least) return {};
  const PointSet living =
      unconditionally_alive(board, Color::black) | unconditionally_alive(board, Color::white);
  if (living.size() < least || living == stones) return {};
  // In a game, living stones are themselves the walls of what is still at stake.
  const PointSet rest = stones - living;
  const bool is_apart = 4 * (rest & living.grown()).size() <= rest.size();
  const bool has_walls =
      rest.intersects(board.stones(Color::black)) && rest.intersects(board.stones(Color::white));
  return is_apart && has_walls && living.size() > rest.size() ? living : PointSet();
}

Board without(Board board, const PointSet& stones) {
  for (const Point stone : stones) board.set(stone, std::nullopt);
  return board;
}

}  // namespace tsumego

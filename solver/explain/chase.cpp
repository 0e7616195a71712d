#include "solver/explain/chase.h"

#include <algorithm>

namespace tsumego {
namespace {

/// The liberties of the targets that have just this many.
PointSet last_liberties(const Task& task, const Situation& situation, int count) {
  const Board& board = situation.board;
  const PointSet& stones = board.stones(task.defender);
  PointSet found;
  for (const PointSet& chain : (situation.targets & stones).flooded(stones).components()) {
    if (board.liberties(chain).size() == count) found |= board.liberties(chain);
  }
  return found;
}

int liberties_at(const Board& board, Point stone) {
  return board.liberties(board.chain(stone)).size();
}

/// What the target has when it extends from this atari, or 0 if it can't.
int liberties_left(const Task& task, const Situation& situation, Point atari) {
  const Situation next = task.after(situation, atari);
  for (const Point way_out : last_liberties(task, next, 1)) {
    if (task.allows(next, way_out)) return liberties_at(task.after(next, way_out).board, way_out);
  }
  return 0;
}

}  // namespace

std::vector<Point> chasing_moves(const Task& task, const Situation& situation) {
  if (task.goal.kind != GoalKind::capture) return {};
  const bool runs = situation.mover == task.defender;
  std::vector<Point> moves;
  for (const Point point : last_liberties(task, situation, runs ? 1 : 2)) {
    if (task.allows(situation, point) &&
        liberties_at(task.after(situation, point).board, point) > 1)
      moves.push_back(point);
  }
  if (runs) return moves;
  std::ranges::stable_sort(moves, {},
                           [&](Point atari) { return liberties_left(task, situation, atari); });
  return moves;
}

bool is_step_of_ladder(const Task& task, const Situation& situation, Point atari) {
  const PointSet& stones = situation.board.stones(task.defender);
  const PointSet run =
      (situation.targets & stones).flooded(stones) & task.start.board.empty_points();
  return run.size() >= 2 || liberties_left(task, situation, atari) == 2;
}

}  // namespace tsumego

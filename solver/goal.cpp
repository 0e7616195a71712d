#include "solver/goal.h"

#include <algorithm>

#include "board/links.h"

namespace tsumego {

PointSet Goal::targets_after(const PointSet& targets, const PointSet& captured,
                             const Board& board) const {
  if (!is_tactical()) return targets - captured;
  PointSet left = targets - board.empty_points();
  for (const PointSet& chain : captured.components()) {
    if (chain.size() == 1) left |= chain & targets;
  }
  return needs_every_target() && left != targets ? PointSet() : left;
}

int Goal::distance(const Board& board, const PointSet& targets, const PointSet& safe) const {
  const PointSet stones = targets - board.empty_points();
  if (stones.empty()) return 0;
  if (kind == GoalKind::connect) {
    int gap = 0;
    while (stones == targets && gap < most_horizon &&
           are_parted(board, stones, span, gap + 1, safe))
      ++gap;
    return gap;
  }
  if (any_target && stones != targets) return 0;
  int distance = any_target ? most_horizon : 0;
  for (const PointSet& chain :
       stones.flooded(board.stones(*board.at(*stones.begin()))).components()) {
    int liberties = chain.intersects(safe) ? most_horizon : board.liberties(chain).size();
    if (liberties >= liberties_beyond_a_ladder)
      liberties += (chain & span).size() / run_for_a_liberty;
    liberties = std::min(liberties, most_horizon);
    distance = any_target ? std::min(distance, liberties) : std::max(distance, liberties);
  }
  return distance;
}

}  // namespace tsumego

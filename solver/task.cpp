#include "solver/task.h"

#include "board/links.h"

namespace tsumego {

bool Task::allows(const Situation& situation, Move move, bool with_threat) const {
  if (move.is_pass()) return true;
  if (!situation.board.contains(move.point()) || !region.contains(move.point())) return false;
  if (situation.mover == defender && lanes.contains(move.point()) &&
      !(situation.board.stones(defender) & region).squared().contains(move.point())) {
    return false;
  }
  const Legality legality = situation.board.legality(situation.mover, move, safe);
  return legality == Legality::legal || (legality == Legality::ko && with_threat);
}

Situation Task::after(const Situation& situation, Move move) const {
  Situation next = situation;
  next.after_quiet_pass =
      move.is_pass() && situation.mover == defender && !situation.board.ko_point();
  next.board.lift_ko();
  const PointSet captured = next.board.play(situation.mover, move, safe);
  next.targets = goal.targets_after(situation.targets, captured, next.board);
  next.mover = opponent(situation.mover);
  return next;
}

std::optional<Side> Task::winner(const Situation& situation) const {
  const Board& board = situation.board;
  const PointSet& targets = situation.targets;
  if (!goal.is_tactical()) {
    if (!targets.intersects(board.stones(defender))) return Side::attacker;
    const bool wins_race =
        goal.has_rival_targets() && !targets.intersects(board.stones(opponent(defender)));
    return wins_race ? std::optional(Side::defender) : std::nullopt;
  }
  if (targets.empty()) return Side::attacker;
  if (goal.distance(board, targets, safe) >= goal.horizon) return opponent(goal.pursuer());
  const bool is_linked =
      goal.kind == GoalKind::connect && are_linked(board, targets, goal.span, safe);
  return is_linked ? std::optional(Side::defender) : std::nullopt;
}

Situation Task::fenced(const Situation& shown) const {
  Situation situation = shown;
  for (const Point post : safe) situation.board.set(post, start.board.at(post));
  if (const std::optional<Point> ko = shown.board.ko_point()) situation.board.ban(*ko);
  return situation;
}

}  // namespace tsumego

#include "solver/task.h"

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
  next.targets -= next.board.play(situation.mover, move, safe);
  next.mover = opponent(situation.mover);
  return next;
}

Situation Task::fenced(const Situation& shown) const {
  Situation situation = shown;
  for (const Point post : safe) situation.board.set(post, start.board.at(post));
  if (const std::optional<Point> ko = shown.board.ko_point()) situation.board.ban(*ko);
  return situation;
}

}  // namespace tsumego

#include "solver/task.h"

#include <algorithm>
#include <cstdlib>

namespace tsumego {
namespace {

bool stands_near(const PointSet& stones, Point point) {
  return std::ranges::any_of(stones, [&](Point stone) {
    return std::abs(stone.x - point.x) <= 1 && std::abs(stone.y - point.y) <= 1;
  });
}

}  // namespace

bool Task::allows(const Situation& situation, Move move, bool with_threat) const {
  if (move.is_pass()) return true;
  if (!situation.board.contains(move.point()) || !region.contains(move.point())) return false;
  if (situation.mover == defender && lanes.contains(move.point()) &&
      !stands_near(situation.board.stones(defender) & region, move.point())) {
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

}  // namespace tsumego

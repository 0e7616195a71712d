#include "solver/certificate/contest_rules.h"

#include <algorithm>

namespace tsumego::certificate {

std::optional<GameState> ContestRules::after(const GameState& position, Move move) const {
  const Situation& situation = position.situation;
  const std::optional<Point> ko = situation.board.ko_point();
  const int sign = situation.mover == contest_.winner ? 1 : -1;
  int held = sign * position.threats;
  if (!task_.allows(situation, move, held > 0)) return std::nullopt;
  if (!move.is_pass() && ko == move.point()) --held;
  if (move.is_pass() && !ko && situation.mover == task_.defender) held = std::min(held, 0);
  GameState next{task_.after(situation, move), sign * held};
  next.situation.after_quiet_pass = false;
  return next;
}

Question ContestRules::question(const GameState& position) const {
  return {contest_.attacker_wins() ? position.threats : -position.threats, contest_.full_life};
}

proof::Pattern ContestRules::whole(const GameState& position) const {
  return proof::whole(contest_, position.situation.board, position.situation.targets);
}

proof::Pattern ContestRules::pattern(const GameState& position, const PointSet& zone) const {
  proof::Pattern result = whole(position);
  result.unknown = task_.region - zone;
  for (PointSet& stones : result.by_color) stones -= result.unknown;
  result.empty &= zone;
  result.kept &= zone;
  return result;
}

}  // namespace tsumego::certificate

#include "proof/endings.h"

#include "board/life.h"
#include "proof/tactics.h"

namespace tsumego::proof {
namespace {

/// The defender's stones that pass Benson's test if `holder` has safe stones on all unknown points.
PointSet living_stones(const Setup& game, const Pattern& pattern, Color holder) {
  return unconditionally_alive(board_of(game, pattern, holder), game.defender,
                               game.safe | pattern.unknown);
}

/// Once the rest of the area is full, the attacker takes one last liberty, or two in a row. A stone
/// that he throws in must be alone, so that its capture leaves one point.
bool has_one_eye(const Contest& contest, const Pattern& pattern, const Enclosure& enclosure) {
  const PointSet& eye = enclosure.eye;
  if (!enclosure.shut) return false;
  return eye.size() <= 1 || (eye.size() == 2 && eye.components().size() == 1 &&
                             !enclosure.area.intersects(pattern.stones(contest.winner)));
}

}  // namespace

bool is_closed(const Contest& contest, const Pattern& pattern) {
  return exposed(contest, pattern, Color::black).empty() &&
         exposed(contest, pattern, Color::white).empty();
}

bool keeps_a_target(const Contest& contest, const Pattern& pattern) {
  if (!contest.attacker_wins() && contest.game.needs_every_target())
    return within(contest.game.targets, pattern.kept);
  return !pattern.kept.empty() || (contest.attacker_wins() && !contest.race);
}

bool has_captured(const Contest& contest, const Pattern& pattern) {
  return contest.wins_by_capture() && pattern.prey.empty() && keeps_a_target(contest, pattern);
}

bool is_end(const Contest& contest, const Pattern& pattern) {
  if (has_captured(contest, pattern)) return true;
  if (contest.game.is_tactical()) return is_tactical_end(contest, pattern);
  if (!contest.attacker_wins()) {
    return living_stones(contest.game, pattern, contest.loser()).intersects(pattern.kept);
  }
  // All the attacker's stones in the area are safe, and stay so. The place of a chain that he
  // captures is therefore walled off from the others, and is no eye of theirs.
  const Enclosure enclosure(contest, pattern);
  return within(enclosure.area, enclosure.rim | pattern.empty | pattern.stones(contest.loser())) &&
         has_one_eye(contest, pattern, enclosure);
}

bool may_be_alive(const Contest& contest, const Pattern& pattern) {
  return !contest.game.is_tactical() &&
         living_stones(contest.game, pattern, contest.loser()).intersects(pattern.prey);
}

Enclosure::Enclosure(const Contest& contest, const Pattern& pattern)
    : wall(contest.game.safe.flooded(pattern.stones(contest.winner))),
      area(pattern.prey.flooded((contest.game.region | contest.game.safe) - wall)),
      rim(area & pattern.unknown & wall.grown()),
      shut(!area.intersects(contest.game.safe) &&
           (!contest.race || pattern.kept.intersects(wall))) {
  for (const PointSet& part : rim.components()) {
    const PointSet outlets = (part.grown() & area) - part;
    if (outlets.size() == 1) false_eyes |= outlets & pattern.unknown;
  }
  eye = (area & (pattern.unknown | pattern.empty)) - rim - false_eyes;
}

bool is_siege(const Contest& contest, const Pattern& pattern) {
  return !contest.game.is_tactical() && contest.attacker_wins() && !pattern.ko &&
         has_one_eye(contest, pattern, Enclosure(contest, pattern));
}

}  // namespace tsumego::proof

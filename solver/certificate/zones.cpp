#include "solver/certificate/zones.h"

#include <algorithm>
#include <vector>

namespace tsumego::certificate {
namespace {

/// A shortest way through `chain` from the stones `from` to a point of `goals`, which is included.
/// Empty if there is none.
PointSet way(const PointSet& from, const PointSet& chain, const PointSet& goals) {
  std::vector<PointSet> reached{from};
  while (!reached.back().grown().intersects(goals)) {
    const PointSet wider = reached.back().grown() & chain;
    if (wider == reached.back()) return {};
    reached.push_back(wider);
  }
  PointSet result;
  for (PointSet choice = reached.back().grown() & goals; !reached.empty(); reached.pop_back()) {
    const PointSet step{*choice.begin()};
    result |= step;
    choice = step.grown() & reached.back();
  }
  return result;
}

/// As `protect`, where the liberties are to be found among `air`.
void protect_with(const ContestRules& rules, const GameState& position, Color color,
                  const PointSet& air, PointSet& zone) {
  const proof::Contest& contest = rules.contest();
  const PointSet& region = contest.game.region;
  const PointSet& own = position.situation.board.stones(color);
  for (;;) {
    proof::Pattern pattern = rules.pattern(position, zone);
    pattern.empty &= air;
    const PointSet exposed = proof::exposed(contest, pattern, color);
    if (exposed.empty()) return;
    const PointSet part = PointSet{*exposed.begin()}.flooded(exposed);
    const PointSet chain = part.flooded(own & region);
    // A new liberty comes last, as it is one more move to answer.
    PointSet more = way(part, chain, pattern.empty | (own & contest.game.safe));
    const bool holds_all_prey = !contest.game.is_tactical() && pattern.prey.intersects(chain) &&
                                proof::within(pattern.prey, chain);
    if (more.empty() && holds_all_prey)
      more = way(part, chain, ((chain & zone) | pattern.prey) - part);
    if (more.empty()) more = way(part, chain, air);
    if (proof::within(more & region, zone)) return;
    zone |= more & region;
  }
}

}  // namespace

Needs& Needs::operator|=(const Needs& other) {
  zone |= other.zone;
  kept |= other.kept;
  threats = std::max(threats, other.threats);
  return *this;
}

void protect(const ContestRules& rules, const GameState& position, Color color, PointSet& zone) {
  const PointSet air = position.situation.board.empty_points() & rules.contest().game.region;
  protect_with(rules, position, color, air, zone);
}

Needs before_move(const ContestRules& rules, const GameState& before, Move move,
                  const GameState& after, Needs needs) {
  if (move.is_pass()) return needs;
  const proof::Contest& contest = rules.contest();
  const Board& board = before.situation.board;
  const Color mover = before.situation.mover;
  const PointSet stone{move.point()};
  const PointSet captured =
      board.stones(opponent(mover)) - after.situation.board.stones(opponent(mover));
  // A single capture may start a ko, and all that is round the stone decides that.
  const PointSet touched = captured.size() == 1 ? captured | stone : captured;
  needs.zone |= (stone | touched.grown()) & contest.game.region;
  if (mover == contest.winner) protect(rules, after, mover, needs.zone);
  protect(rules, after, opponent(mover), needs.zone);
  if (after.situation.board.ko_point()) {
    // A ban is sure only if nothing else can have been captured, not even all the prey.
    GameState unmarked = after;
    unmarked.situation.targets = {};
    protect(rules, unmarked, opponent(mover), needs.zone);
  }
  if (board.ko_point() == move.point()) {
    needs.threats = mover == contest.winner ? std::max(needs.threats, 0) + 1
                                            : std::max(needs.threats - 1, -max_threats);
  }
  return needs;
}

void keep_illegal(const ContestRules& rules, const GameState& position, Point point,
                  PointSet& zone) {
  const Board& board = position.situation.board;
  const Color mover = position.situation.mover;
  const PointSet& region = rules.contest().game.region;
  const PointSet stone{point};
  zone |= stone.flooded(board.stones(mover) | stone).grown() & region;
  protect_with(rules, position, opponent(mover), (board.empty_points() & region) - stone, zone);
}

}  // namespace tsumego::certificate

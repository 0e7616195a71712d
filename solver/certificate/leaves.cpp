#include "solver/certificate/leaves.h"

#include "board/life.h"
#include "proof/endings.h"
#include "proof/tactics.h"

namespace tsumego::certificate {
namespace {

using proof::Rule;

PointSet first_of(const PointSet& points) {
  return points.empty() ? PointSet{} : PointSet{*points.begin()};
}

/// A position as the attacker's rules see it.
struct AttackersView {
  AttackersView(const ContestRules& rules, const GameState& position)
      : whole(rules.whole(position)) {
    const proof::Contest& contest = rules.contest();
    const PointSet& defenders = whole.stones(contest.loser());
    const PointSet safe = contest.game.safe.flooded(whole.stones(contest.winner));
    area = whole.prey.flooded((contest.game.region | contest.game.safe) - safe);
    wall = safe & contest.game.region;
    interior = (area & contest.game.region) - safe.grown();
    thick = (interior & defenders).flooded(defenders) & contest.game.region;
    escapes = area.intersects(contest.game.safe);
  }

  PointSet false_eyes(const ContestRules& rules, const GameState& position) const {
    return proof::Enclosure(rules.contest(), rules.pattern(position, wall | thick)).false_eyes;
  }

  proof::Pattern whole;
  /// The attacker's safe stones in the region.
  PointSet wall;
  PointSet area;
  /// The points of the area that are not beside a safe stone.
  PointSet interior;
  /// The defender's chains that reach into the interior.
  PointSet thick;
  bool escapes = false;
};

/// More empty points than this are hardly ever one eye and false ones.
constexpr int roomy_interior = 7;

std::optional<Leaf> find_death(const ContestRules& rules, const GameState& position) {
  const proof::Contest& contest = rules.contest();
  const AttackersView view(rules, position);
  const PointSet& prey = view.whole.prey;
  const PointSet& defenders = view.whole.stones(contest.loser());
  if (prey.empty()) return Leaf{Rule::end, {first_of(view.whole.kept), first_of(view.whole.kept)}};
  if (view.escapes || (view.interior & view.whole.empty).size() > roomy_interior) return {};

  const PointSet kept = first_of(view.whole.kept & view.wall);
  const auto leaf = [&](Rule rule, const PointSet& inside) -> std::optional<Leaf> {
    const auto holds = [&](const PointSet& zone) {
      const proof::Pattern pattern = rules.pattern(position, zone);
      return rule == Rule::end
                 ? proof::is_end(contest, pattern)
                 : proof::is_siege(contest, pattern) && proof::is_closed(contest, pattern);
    };
    if (!holds(view.wall | inside)) return std::nullopt;
    PointSet zone = (view.wall & view.area.grown()) | inside | kept;
    protect(rules, position, contest.winner, zone);
    if (!holds(zone)) zone = view.wall | inside;
    return Leaf{rule, {pared(zone, (zone & view.wall) - kept, holds), kept}};
  };

  if (auto found = leaf(Rule::siege, {})) return found;
  const PointSet chain = first_of(prey).flooded(defenders);
  if (proof::within(prey, chain)) {
    if (auto found = leaf(Rule::siege, chain)) return found;
  }
  if (auto found = leaf(Rule::end, view.interior)) return found;

  const PointSet inside = view.interior - view.false_eyes(rules, position);
  if ((inside & view.whole.empty).size() > 2) return std::nullopt;
  PointSet zone = view.wall | inside;
  protect(rules, position, contest.winner, zone);
  protect(rules, position, contest.loser(), zone);
  return leaf(Rule::siege, zone - view.wall);
}

std::optional<Leaf> find_life(const ContestRules& rules, const GameState& position) {
  const proof::Contest& contest = rules.contest();
  const proof::Setup& game = contest.game;
  const Board& board = position.situation.board;
  const proof::Pattern whole = rules.whole(position);
  if (contest.race && whole.prey.empty()) {
    return Leaf{Rule::end, {first_of(whole.kept), first_of(whole.kept)}};
  }
  const PointSet alive = unconditionally_alive(board, game.defender, game.safe) & game.region;
  const PointSet kept = first_of(alive & whole.kept);
  if (kept.empty()) return std::nullopt;

  const auto holds = [&](const PointSet& zone) {
    proof::Pattern pattern = rules.pattern(position, zone);
    pattern.kept = kept;
    return proof::is_end(contest, pattern);
  };
  PointSet zone = game.region;
  // The areas that are no eyes go first and whole, and then the stones that don't ring the rest.
  for (const PointSet& area : (game.region - alive).components()) {
    if (holds(zone - area)) zone -= area;
  }
  return Leaf{Rule::end, {pared(zone, alive - kept - (zone - alive).grown(), holds), kept}};
}

/// The zone with as few more points round the `seeds` as it takes. It must hold on the whole
/// region.
template <class Holds>
PointSet grown_until(const ContestRules& rules, const GameState& position, const PointSet& zone,
                     const PointSet& seeds, const Holds& holds) {
  if (holds(zone)) return zone;
  const PointSet& region = rules.contest().game.region;
  const PointSet empty = position.situation.board.empty_points();
  PointSet wider = zone | seeds;
  while (!holds(wider) && wider != region) {
    const PointSet more = wider.grown() & region;
    wider = more == wider ? region : more;
  }
  wider = pared(wider, (wider - zone) & empty, holds);
  return pared(wider, wider - zone - empty, holds);
}

PointSet chains_at_stake(const ContestRules& rules, const GameState& position) {
  const proof::Setup& game = rules.contest().game;
  const Situation& situation = position.situation;
  return situation.targets |
         (situation.targets.flooded(situation.board.stones(game.defender)) & game.region);
}

std::optional<Leaf> find_tactical_end(const ContestRules& rules, const GameState& position) {
  const auto holds = [&](const PointSet& zone) {
    return proof::is_end(rules.contest(), rules.pattern(position, zone));
  };
  if (!holds(rules.contest().game.region)) return std::nullopt;
  const PointSet zone = grown_until(rules, position, {}, chains_at_stake(rules, position), holds);
  return Leaf{Rule::end, {zone, rules.whole(position).kept & zone}};
}

}  // namespace

std::optional<Leaf> find_leaf(const ContestRules& rules, const GameState& position) {
  if (rules.contest().game.is_tactical()) return find_tactical_end(rules, position);
  return rules.contest().attacker_wins() ? find_death(rules, position) : find_life(rules, position);
}

void show_no_life(const ContestRules& rules, const GameState& position, PointSet& zone) {
  zone = grown_until(rules, position, zone, rules.whole(position).prey, [&](const PointSet& shown) {
    return !proof::may_be_alive(rules.contest(), rules.pattern(position, shown));
  });
}

void show_game_open(const ContestRules& rules, const GameState& position, PointSet& zone) {
  if (!rules.contest().game.is_tactical()) return;
  zone = grown_until(
      rules, position, zone, chains_at_stake(rules, position), [&](const PointSet& shown) {
        return !proof::may_have_lost(rules.contest(), rules.pattern(position, shown));
      });
}

int distance_to_siege(const ContestRules& rules, const GameState& position) {
  const AttackersView view(rules, position);
  if (view.escapes) return 1000;
  const PointSet open = view.interior - view.false_eyes(rules, position);
  const PointSet& attackers = view.whole.stones(rules.contest().winner);
  return 8 * (open & view.whole.empty).size() + 6 * (open & attackers).size() +
         2 * view.interior.size();
}

}  // namespace tsumego::certificate

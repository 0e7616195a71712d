#include "proof/tactics.h"

#include <algorithm>
#include <vector>

#include "board/links.h"

namespace tsumego::proof {
namespace {

/// The known chains of these stones of the defender's.
std::vector<PointSet> chains_of(const Setup& game, const Pattern& pattern, const PointSet& stones) {
  return stones.flooded(pattern.stones(game.defender)).components();
}

int horizon_for(const Setup& game, const PointSet& chain) {
  return liberties_to_escape(game.horizon, (chain & game.span).size());
}

bool surely_has(const Setup& game, const Pattern& pattern, const PointSet& chain, int liberties) {
  return chain.intersects(game.safe) || (chain.grown() & pattern.empty).size() >= liberties;
}

bool may_have(const Setup& game, const Pattern& pattern, const PointSet& chain, int liberties) {
  return chain.grown().intersects(pattern.unknown) || surely_has(game, pattern, chain, liberties);
}

bool is_surely_cut(const Setup& game, const Pattern& pattern) {
  if (game.targets.intersects(pattern.empty)) return false;
  const Board board = board_of(game, pattern, game.defender);
  return std::ranges::any_of(chains_of(game, pattern, game.targets), [&](const PointSet& chain) {
    const PointSet reach = reach_of(board, *(chain & game.targets).begin(), game.targets, game.span,
                                    game.horizon, game.safe);
    return !reach.intersects(pattern.unknown) && !within(game.targets, reach);
  });
}

bool may_be_linked(const Setup& game, const Pattern& pattern) {
  const PointSet passable = (pattern.stones(game.defender) | pattern.unknown) & game.span;
  return std::ranges::all_of(game.targets, [&](Point target) {
    const PointSet chain = PointSet{target}.flooded(pattern.stones(game.defender));
    return within(game.targets, PointSet{target}.flooded(passable)) &&
           (chain.empty() || may_have(game, pattern, chain, liberties_of_a_link));
  });
}

bool may_have_escaped(const Setup& game, const Pattern& pattern) {
  const auto may_escape = [&](const PointSet& chain) {
    return may_have(game, pattern, chain, horizon_for(game, chain));
  };
  if (game.stake == Stake::any_capture) {
    return !game.targets.intersects(pattern.empty) &&
           std::ranges::all_of(chains_of(game, pattern, game.targets), may_escape);
  }
  return pattern.prey.intersects(pattern.unknown) ||
         std::ranges::any_of(chains_of(game, pattern, pattern.prey), may_escape);
}

}  // namespace

bool is_tactical_end(const Contest& contest, const Pattern& pattern) {
  const Setup& game = contest.game;
  if (contest.attacker_wins()) return game.stake == Stake::link && is_surely_cut(game, pattern);
  const auto has_escaped = [&](const PointSet& chain) {
    return surely_has(game, pattern, chain, horizon_for(game, chain));
  };
  const std::vector<PointSet> chains = chains_of(game, pattern, pattern.kept);
  if (game.stake == Stake::capture) return std::ranges::any_of(chains, has_escaped);
  if (!within(game.targets, pattern.kept & pattern.stones(game.defender))) return false;
  if (game.stake == Stake::any_capture) return std::ranges::all_of(chains, has_escaped);
  return are_linked(board_of(game, pattern, contest.loser()), game.targets, game.span, game.safe);
}

bool may_have_lost(const Contest& contest, const Pattern& pattern) {
  const Setup& game = contest.game;
  if (game.stake == Stake::life) return false;
  if (contest.attacker_wins()) {
    return !pattern.prey.empty() && (game.stake == Stake::link ? may_be_linked(game, pattern)
                                                               : may_have_escaped(game, pattern));
  }
  if (game.stake != Stake::link || game.targets.intersects(pattern.empty)) return false;
  return !within(game.targets, pattern.stones(game.defender)) ||
         are_parted(board_of(game, pattern, contest.loser()), game.targets, game.span, game.horizon,
                    game.safe | pattern.unknown);
}

}  // namespace tsumego::proof

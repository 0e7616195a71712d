#include "solver/status/game_frame.h"

#include "solver/analysis/first_frame.h"
#include "solver/status/ownership.h"

namespace tsumego {
namespace {

constexpr int largest_eye_space = 6;
constexpr int most_steps = 4;
constexpr int most_empty_points = 80;
/// Of ownership, from -1 to 1.
constexpr double safe_friend = 0.4;
constexpr double safe_wall = 0.3;
constexpr double contested = 0.2;
constexpr int reach_of_wall = 2;
constexpr int few_liberties = 3;
constexpr int liberties_of_firm_wall = 6;

/// Whether a stone that the opponent puts here can't stay, or has no support.
bool is_guarded(const Board& board, Point point, Color owner) {
  const Color other = opponent(owner);
  if (!PointSet{point}.squared().intersects(board.stones(other))) return true;
  Board cut = board;
  cut.lift_ko();
  if (cut.legality(other, point) != Legality::legal) return true;
  return cut.play(other, point).empty() && cut.liberties(cut.chain(point)).size() == 1;
}

/// Friends that live even if the group is lost, and walls that live and have liberties to spare.
PointSet safe_round(const Board& board, const PointSet& group, const Ownership& ownership,
                    const Deadline& deadline) {
  const Color owner = *board.at(*group.begin());
  const Color other = opponent(owner);
  Board lost = board;
  for (const Point stone : group) lost.set(stone, other);
  const Ownership if_lost(lost, deadline);
  PointSet safe;
  for (const PointSet& chain : (board.stones(owner) - group).components()) {
    if (if_lost.of(chain, owner) > safe_friend) safe |= chain;
  }
  for (const PointSet& chain : board.stones(other).components()) {
    const int liberties = board.liberties(chain).size();
    const double share = ownership.of(chain, other);
    const int too_few = chain.intersects(group.squared().grown()) ? few_liberties : 1;
    if (share > safe_wall ? liberties > too_few
                          : share > -safe_wall && liberties >= liberties_of_firm_wall)
      safe |= chain;
  }
  return safe;
}

}  // namespace

PointSet linked_with(const Board& board, Point stone) {
  const Color owner = *board.at(stone);
  const PointSet& own = board.stones(owner);
  PointSet group = board.chain(stone);
  for (PointSet before; before != group;) {
    before = group;
    const PointSet liberties = board.liberties(group);
    for (const PointSet& chain : (liberties.grown().flooded(own) - group).components()) {
      const PointSet shared = board.liberties(chain) & liberties;
      if (shared.size() > 1 || is_guarded(board, *shared.begin(), owner)) group |= chain;
    }
    for (const PointSet& space : group.grown().flooded(board.points() - own).components()) {
      if (space.size() > 1 && space.size() <= largest_eye_space)
        group |= space.grown().flooded(own);
    }
  }
  return group;
}

std::optional<Frame> frame_in_game(const Board& board, PointSet group, Color mover,
                                   const Ownership& ownership, const Deadline& deadline) {
  const Color owner = *board.at(*group.begin());
  const PointSet& attackers = board.stones(opponent(owner));
  const PointSet safe = safe_round(board, group, ownership, deadline);
  // Neighbours that don't live without the group share its fate.
  const PointSet loose = board.stones(owner) - safe;
  group |= (board.liberties(group).grown() | group.squared()).flooded(loose);
  const PointSet pressed = Distances(attackers, board.empty_points()).within(reach_of_wall);
  for (int steps = most_steps; steps >= 2; --steps) {
    const Frame wide = frame_between(board, group, steps, safe);
    Hypothesis hypothesis = read_group(board, group);
    hypothesis.targets &= wide.region();
    if ((wide.region() & board.empty_points()).size() > most_empty_points ||
        hypothesis.targets.empty())
      continue;
    const Frame frame(board, hypothesis, wide.region(), wide.safe());
    PointSet exits;
    for (const Point post : frame.fence() - attackers) {
      const bool can_be_closed = mover != owner && pressed.contains(post);
      if (ownership.of({post}, owner) > (can_be_closed ? contested : -contested))
        exits.insert(post);
    }
    return frame.with_exits(exits);
  }
  return std::nullopt;
}

}  // namespace tsumego

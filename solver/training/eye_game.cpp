#include "solver/training/eye_game.h"

#include <bit>
#include <utility>

namespace tsumego {
namespace {

using Points = EyeGame::Points;

Points lowest(Points points) { return points & (~points + 1); }

}  // namespace

EyeGame::EyeGame(const std::vector<Points>& neighbours, Points by_backbone, bool falls_last)
    : all_((1U << neighbours.size()) - 1),
      by_backbone_(by_backbone),
      falls_last_(falls_last),
      beside_(all_ + 1),
      in_base_three_(all_ + 1) {
  for (Points points = 1; points <= all_; ++points) {
    beside_[points] = beside_[points & (points - 1)] | neighbours[std::countr_zero(points)];
    in_base_three_[points] = 3 * in_base_three_[points / 2] + static_cast<int>(points % 2);
  }
  dead_.assign(index(0, all_) + 1, true);
  while (dead_ != hopeful_) {
    hopeful_ = std::exchange(dead_, Positions(dead_.size()));
    while (extend()) {
    }
  }
}

bool EyeGame::is_dead(Points attackers, Points defenders, Points unknown) const {
  // A stuck chain might be captured by a move that threatens something else too.
  if (unknown == 0) return dead_[index(attackers, defenders)] && stuck(attackers, defenders) == 0;
  const Points point = lowest(unknown);
  const Points rest = unknown - point;
  attackers &= ~point;
  defenders &= ~point;
  return is_dead(attackers, defenders, rest) && is_dead(attackers | point, defenders, rest) &&
         is_dead(attackers, defenders | point, rest);
}

int EyeGame::index(Points attackers, Points defenders) const {
  return in_base_three_[attackers] + 2 * in_base_three_[defenders];
}

Points EyeGame::flooded(Points seeds, Points inside) const {
  Points reached = seeds & inside;
  while ((beside_[reached] & inside & ~reached) != 0) reached |= beside_[reached] & inside;
  return reached;
}

Points EyeGame::stuck(Points attackers, Points defenders) const {
  return attackers - flooded(beside_[empty(attackers, defenders)], attackers);
}

template <class Holds>
bool EyeGame::after_captures(Points stones, Points weak, const Holds& holds) const {
  if (weak == 0) return holds(stones);
  const Points chain = flooded(lowest(weak), weak);
  return after_captures(stones, weak - chain, holds) &&
         after_captures(stones - chain, weak - chain, holds);
}

bool EyeGame::stays_in(const Positions& set, Points attackers, Points defenders) const {
  const Points firm = flooded(beside_[empty(attackers, defenders)] | by_backbone_, defenders);
  return after_captures(defenders, defenders - firm,
                        [&](Points left) { return set[index(attackers, left)]; });
}

bool EyeGame::has_answer(Points attackers, Points defenders, bool may_pass) const {
  const Points open = empty(attackers, defenders);
  // A chain that stays without a liberty inside has one outside. To connect there takes this move.
  const Points loose = stuck(attackers, defenders);
  if (loose != 0 && (open != 0 || flooded(lowest(loose), loose) != loose)) return false;
  if (may_pass && dead_[index(attackers, defenders)]) return true;
  if (std::popcount(open) <= 1 && stays_in(hopeful_, attackers, defenders)) return true;
  for (Points rest = open; rest != 0; rest &= rest - 1) {
    const Points after = attackers | lowest(rest);
    if (stuck(after, defenders) == 0 && stays_in(dead_, after, defenders)) return true;
  }
  return false;
}

bool EyeGame::has_no_defence(Points attackers, Points defenders) const {
  const Points open = empty(attackers, defenders);
  const Points backbones_liberties = by_backbone_ | beside_[flooded(by_backbone_, defenders)];
  if (falls_last_ && open != 0 && (open & backbones_liberties) == 0) return false;
  // The attacker's answers to moves outside may capture too.
  if (!stays_in(hopeful_, attackers, defenders)) return false;
  const auto fails = [&](Points move) {
    return after_captures(attackers, stuck(attackers, defenders | move), [&](Points left) {
      return has_answer(left, defenders | move, move != 0);
    });
  };
  for (Points rest = open; rest != 0; rest &= rest - 1) {
    if (!fails(lowest(rest))) return false;
  }
  return fails(0);
}

bool EyeGame::extend() {
  bool has_grown = false;
  // Full spaces come first, as the others lead to them.
  for (Points stones = all_ + 1; stones-- > 0;) {
    for (Points attackers = stones;; attackers = (attackers - 1) & stones) {
      const int at = index(attackers, stones - attackers);
      if (!dead_[at] && hopeful_[at] && has_no_defence(attackers, stones - attackers))
        dead_[at] = has_grown = true;
      if (attackers == 0) break;
    }
  }
  return has_grown;
}

}  // namespace tsumego

#pragma once

#include <algorithm>
#include <array>

#include "solver/search/network/graph.h"
#include "solver/search/vector/chains.h"
#include "solver/search/vector/links.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The part of the open board that the network looks at in a tactical goal. It only steers the
/// search: a move elsewhere is tried once a zone takes it in.
template <class B>
struct Scene {
  /// The stones whose chains the network needs to know, in any goal.
  static B surroundings(const Field<B>& field, const Position<B>& position) {
    if (!field.goal.is_tactical()) return field.region;
    const B stones = position.targets.flooded(position.defenders);
    const B near = field.goal.kind == GoalKind::connect ? (field.span | stones).grown()
                                                        : stones.grown().grown().grown();
    return near | near.flooded(position.attackers).grown().grown();
  }

  Scene(const Field<B>& field, const Position<B>& position, const Chains<B>& chains)
      : empty_(position.empty(field)) {
    const B stones = position.targets.flooded(position.defenders);
    if (field.goal.kind != GoalKind::connect) {
      find_chase(field, position, chains);
    } else if (!position.targets.meets(empty_)) {
      find_links(field, position, chains, stones);
    }
    points |= position.targets.meets(empty_) ? (position.targets & empty_).squared() : B();
    points &= empty_;
  }

  B points;
  /// Each lies within the next, and the first matters most.
  std::array<B, feature::distances - 1> rings;
  std::array<B, 2> marks;
  /// How far the pursuer is from the horizon, and from his aim.
  int slack = 1;
  int distance = 0;

 private:
  /// Takes in the liberties of the weak chains beside `near`, and of those that they fight with.
  void take_in_fights(const Chains<B>& chains, B near, int most_liberties) {
    B seen;
    for (const int most : {most_liberties, 3, 2}) {
      B weak;
      for (const auto& chain : chains) {
        if (chain.liberty_count > most || !(chain.stones - seen).meets(near)) continue;
        weak |= chain.stones;
        points |= chain.liberties;
      }
      seen |= weak;
      near = weak.beside() | (weak.beside() & empty_).beside();
    }
  }

  void find_chase(const Field<B>& field, const Position<B>& position, const Chains<B>& chains) {
    const bool all_must_escape = field.goal.any_target;
    B prey;
    slack = all_must_escape ? 1 : most_horizon;
    for (const auto& chain : chains) {
      if (!chain.stones.meets(position.targets)) continue;
      const int missing = horizon_for(field, chain.stones) - chain.liberty_count;
      if (missing <= 0) continue;
      prey |= chain.stones;
      if (all_must_escape ? missing < slack : missing > slack) continue;
      slack = missing;
      distance = chain.liberty_count;
      marks[0] = chain.liberties;
    }
    B near = prey;
    for (B& ring : rings) ring = near = near.grown() & (field.region - position.attackers);
    const B liberties = prey.beside() & empty_;
    points = liberties.squared();
    // A chain that the prey may join leads on to its own liberties.
    for (const auto& chain : chains) {
      if (chain.side == Side::defender && chain.liberties.meets(liberties) &&
          chain.liberty_count <= 4)
        marks[1] |= chain.liberties - liberties;
    }
    points |= marks[1];
    take_in_fights(chains, prey.beside() | (points & empty_).beside() | liberties.squared(),
                   std::clamp(distance + 1, 3, 4));
    for (const auto& chain : chains) {
      if (chain.side != Side::attacker || !chain.stones.meets(prey.beside())) continue;
      if (chain.liberty_count <= std::min(distance + 2, 5)) points |= chain.liberties;
      if (chain.liberty_count == 2) points |= chain.liberties.beside();
    }
  }

  void find_links(const Field<B>& field, const Position<B>& position, const Chains<B>& chains,
                  const B& stones) {
    // The points that are alone on a step of the shortest ways, those ways, and the detours.
    B narrows;
    B ways;
    B short_detours;
    B long_detours;
    walk_links(field, position, [&](const Reach<B>& reach, const B& met) {
      if (met.none()) return;
      const int gap = reach.moves();
      const int most = std::min(gap + 2, most_horizon);
      const Reach<B> out(field, position, reach.within(0), most);
      const Reach<B> back(field, position, met, most);
      distance = std::max(distance, gap);
      const auto across = [&](int step, int length) {
        return step > length ? B()
                             : (out.within(step) - out.within(0)) &
                                   (back.within(length + 1 - step) - back.within(0));
      };
      for (int step = 1; step <= most; ++step) {
        const B shortest = across(step, gap) & empty_;
        if (shortest.count() == 1) narrows |= shortest;
        ways |= shortest;
        short_detours |= across(step, most - 1);
        long_detours |= across(step, most);
      }
      ways |= reach.way_to(met.lowest()) - stones;
      marks[0] |= out.within(1) ^ back.within(1);
      marks[1] |= out.within(1) & back.within(1);
    });
    if (distance == 0) ways = stones.beside() & empty_;
    slack = field.goal.horizon - distance;
    short_detours |= ways;
    long_detours |= short_detours;
    rings = {narrows, ways, short_detours, long_detours, field.span | long_detours};
    points = long_detours | (ways & empty_).squared();
    take_in_fights(chains, (ways & empty_).squared() | short_detours.grown(), 3);
    for (const auto& chain : chains) {
      const bool cuts = chain.side == Side::attacker && chain.stones.meets(short_detours);
      if (chain.liberty_count <= (cuts ? 4 : 3) && (cuts || chain.stones.meets(stones)))
        points |= chain.liberties;
      if (cuts && chain.liberty_count <= 2) points |= chain.liberties.beside();
    }
  }

  B empty_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#pragma once

#include <optional>

#include "solver/search/vector/links.h"
#include "solver/search/vector/secure_links.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The ends of the tactical goals, with their zones.
template <class B>
class Pursuit {
 public:
  Pursuit(const Field<B>& field, const Position<B>& position)
      : field_(field), position_(position), empty_(position.empty(field)) {}

  /// Unless `thorough`, the position before the last move is known not to be an end.
  HWY_NOINLINE std::optional<Side> winner(bool thorough, B& zone) const {
    if (position_.targets.none()) return Side::attacker;
    if (field_.goal.needs_every_target() && position_.targets.meets(empty_)) return std::nullopt;
    if (field_.goal.kind == GoalKind::connect) return link_or_cut(zone);
    // The attacker's move gives no target a liberty.
    if ((thorough || position_.mover == Side::attacker) && has_escaped(zone)) return Side::defender;
    return std::nullopt;
  }

  /// Where the game goes on: whether the targets are as good as linked.
  HWY_NOINLINE bool is_link_secure(B& zone) const {
    return field_.goal.kind == GoalKind::connect && !position_.targets.meets(empty_) &&
           SecureLinks<B>(field_, position_).prove(first_in_span(), zone);
  }

  /// What shows that `winner` hasn't lost already, where the rest of his proof may not show it.
  HWY_NOINLINE B witness(Side winner) const {
    const B& targets = position_.targets;
    if (!field_.goal.needs_every_target() || targets.none()) return targets & empty_;
    if (targets.meets(empty_)) return winner == Side::attacker ? targets & empty_ : targets;
    const bool connects = field_.goal.kind == GoalKind::connect;
    if (winner == Side::attacker) {
      const B chain = connects ? targets.lowest().flooded(position_.defenders) : weakest_target();
      const B ring = chain.grown() & field_.region;
      return connects && !targets.within(chain) ? ring & field_.span : ring;
    }
    B zone = targets;
    if (connects) {
      walk_links(field_, position_, [&](const Reach<B>& reach, const B& met) {
        for (B rest = met; rest.any(); rest -= rest.lowest().flooded(rest))
          zone |= reach.way_to(rest.lowest());
      });
    }
    return zone & field_.region;
  }

 private:
  B first_in_span() const {
    return position_.targets.lowest().flooded(position_.defenders & field_.span);
  }

  bool has_liberties(const B& chain, int wanted, B& zone) const {
    const B liberties = chain.beside() & empty_;
    if (chain.meets(position_.safe)) wanted = 0;
    if (liberties.count() < wanted) return false;
    zone |= chain | some_liberties(chain, liberties, wanted);
    return true;
  }

  bool has_escaped(B& zone) const {
    const bool all = field_.goal.any_target;
    for (B rest = position_.targets - empty_; rest.any();) {
      const B chain = rest.lowest().flooded(position_.defenders);
      if (has_liberties(chain, horizon_for(field_, chain), zone) != all) return !all;
      rest -= chain;
    }
    return all;
  }

  B weakest_target() const {
    B weakest;
    int fewest = B::capacity;
    for (B rest = position_.targets - position_.safe; rest.any();) {
      const B chain = rest.lowest().flooded(position_.defenders);
      const int liberties = (chain.beside() & empty_).count() - horizon_for(field_, chain);
      rest -= chain;
      if (liberties < fewest) weakest = chain;
      fewest = std::min(fewest, liberties);
    }
    return weakest;
  }

  std::optional<Side> link_or_cut(B& zone) const {
    const B joined = first_in_span();
    if (position_.targets.within(joined)) {
      if (!has_liberties(joined.flooded(position_.defenders), liberties_of_a_link, zone))
        return std::nullopt;
      return Side::defender;
    }
    std::optional<Side> winner;
    walk_links(field_, position_, [&](const Reach<B>& reach, const B& met) {
      if (met.any()) return;
      winner = Side::attacker;
      zone = reach.barrier();
      // To ring in the other side may take fewer points.
      const Reach<B> back(field_, position_, position_.targets - reach.all(), reach.moves());
      if (const B other = back.barrier(); other.count() < zone.count()) zone = other;
    });
    return winner;
  }

  const Field<B>& field_;
  const Position<B>& position_;
  B empty_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#pragma once

#include <array>

#include "board/links.h"
#include "solver/search/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The liberties with which this chain has escaped.
template <class B>
HWY_INLINE int horizon_for(const Field<B>& field, const B& chain, int more_stones = 0) {
  return liberties_to_escape(field.goal.horizon, (chain & field.span).count() + more_stones);
}

/// So many of these liberties of a chain. Those between its stones are likeliest to be in a zone
/// anyway.
template <class B>
B some_liberties(const B& chain, const B& liberties, int wanted) {
  const B inner = liberties & chain.beside_two();
  B some;
  for (; wanted > 0; --wanted) some |= ((inner.within(some) ? liberties : inner) - some).lowest();
  return some;
}

/// What the defender reaches from some stones with each number of moves, as `reach_of` counts them.
template <class B>
class Reach {
 public:
  /// It ends after `most` moves, or with the first that meets one of the `wanted`.
  HWY_NOINLINE Reach(const Field<B>& field, const Position<B>& position, const B& from, int most,
                     const B& wanted = {})
      : position_(position), span_(field.span), empty_(position.empty(field)) {
    const B own = position.defenders & span_;
    const B loose = position.attackers - position.safe;
    B reached = from;
    for (B seen;; ++moves_) {
      reached |= within_[moves_];
      reached |= reached.grown().flooded(own - reached);
      within_[moves_] = reached;
      if (moves_ == most || reached.meets(wanted)) return;
      const B onward = (reached.beside() & span_) - reached;
      within_[moves_ + 1] |= onward & empty_;
      for (B rest = (onward & loose) - seen; rest.any(); rest -= seen) {
        const B part = rest.lowest().flooded(loose & span_);
        const int arrival = moves_ + cost_of(part);
        seen |= part;
        if (arrival <= most) within_[arrival] |= part;
      }
    }
  }

  int moves() const { return moves_; }
  const B& within(int moves) const { return within_[moves]; }
  const B& all() const { return within_[moves_]; }

  /// Wherever this zone is the same, nothing more is reached.
  B barrier() const {
    B zone = all().grown() & span_;
    const B loose = position_.attackers - position_.safe;
    B seen;
    for (int taken = 0; taken < moves_; ++taken) {
      for (B rest = (within_[taken].beside() & span_ & loose) - seen; rest.any(); rest -= seen) {
        const B chain = rest.lowest().flooded(loose);
        const B liberties = chain.beside() & empty_;
        seen |= chain;
        zone |= chain;
        for (int missing = moves_ + 1 - taken - (liberties & zone).count();
             missing > 0 && !liberties.within(zone); --missing)
          zone |= (liberties - zone).lowest();
      }
    }
    return zone | zone.flooded(position_.safe);
  }

  /// Wherever this zone is the same, the stone is reached as soon.
  B way_to(B here) const {
    B zone;
    for (int taken = moves_;;) {
      while (taken > 0 && here.meets(within_[taken - 1])) --taken;
      if (here.meets(position_.defenders)) {
        here = here.flooded(position_.defenders & span_);
        if (taken == 0) return zone | here;
      } else if (here.meets(empty_)) {
        --taken;
      } else {
        here = here.flooded(position_.attackers & span_);
        zone |= here.flooded(position_.attackers).grown();
        taken -= cost_of(here);
      }
      zone |= here;
      here = ((here.beside() - here) & within_[taken]).lowest();
    }
  }

 private:
  int cost_of(const B& enemies) const {
    return (enemies.flooded(position_.attackers).beside() & empty_).count();
  }

  const Position<B>& position_;
  const B& span_;
  B empty_;
  std::array<B, most_horizon + 1> within_{};
  int moves_ = 0;
};

/// Walks from the first target to all that it can be linked to, and shows each step to `visit`: the
/// reach, and the targets that it has met, which are none if the walk ends short.
template <class B, class Visit>
HWY_INLINE void walk_links(const Field<B>& field, const Position<B>& position, const Visit& visit) {
  const B own = position.defenders & field.span;
  for (B joined = position.targets.lowest().flooded(own); !position.targets.within(joined);) {
    const B wanted = position.targets - joined;
    const Reach<B> reach(field, position, joined, field.goal.horizon - 1, wanted);
    const B met = (reach.all() & wanted).flooded(own);
    visit(reach, met);
    if (met.none()) return;
    joined |= met;
  }
}

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

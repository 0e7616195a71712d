#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "solver/search/techniques.h"
#include "solver/search/uninitialised.h"
#include "solver/search/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Proves full life without search, with the attacker to move: Benson's test (1976), on groups of
/// chains that are linked by miai.
///
/// Two chains are linked if they share two liberties that serve no other link and lie in no eye.
/// The defender answers one with the other, so neither chain is ever short of liberties, and he
/// joins them up whenever the attacker passes.
template <class B>
class Life {
 public:
  Life(const Field<B>& field, const Position<B>& position, const Techniques& techniques)
      : field_(field),
        position_(position),
        techniques_(techniques),
        empty_(position.empty(field)) {}

  /// On success, `zone` holds all that the proof needs.
  bool prove(B& zone) {
    if (techniques_.miai && field_.anchors(Side::defender).any() && links_out(zone)) return true;
    const B open = field_.region - position_.defenders;
    const B spoiled = (empty_ - position_.defenders.beside()) | field_.anchors(Side::attacker);
    const B enclosed = open - spoiled.flooded(open);
    if (enclosed.count() < 2 || !find_eyes(enclosed) || !find_groups(enclosed)) return false;
    return keep_living() && collect(zone);
  }

 private:
  /// Of eyes and of groups. A set of eyes is one word.
  static constexpr int most = 64;
  using Set = std::uint64_t;
  struct LinkedChains {
    B stones;
    B links;
    Set vital;
    Set bordered;
  };

  bool links_out(B& zone) const {
    const B safe = position_.safe & position_.defenders;
    const B exits = (field_.anchors(Side::defender) | safe.beside()) & empty_;
    for (B rest = position_.targets & position_.defenders; rest.any();) {
      const B chain = rest.lowest().flooded(position_.defenders);
      rest -= chain;
      const B ways = chain.beside() & exits;
      if (ways.count() < 2) continue;
      const B pair = ways.lowest_two();
      zone = chain | pair | (pair.beside() & safe);
      return true;
    }
    return false;
  }

  bool find_eyes(B enclosed) {
    // Small eyes come first, as they make small zones.
    const B points = enclosed - enclosed.beside();
    points.for_each([&](int point) {
      if (eye_count_ < most) eyes_[eye_count_++] = B::at(point);
    });
    for (enclosed -= points; enclosed.any() && eye_count_ < most;) {
      const B eye = enclosed.lowest().flooded(enclosed);
      enclosed -= eye;
      eyes_[eye_count_++] = eye;
    }
    return eye_count_ >= 2;
  }

  bool find_groups(const B& enclosed) {
    B free = techniques_.miai ? empty_ - enclosed : B();
    B unseen = position_.defenders - position_.safe;
    for (B rest = enclosed.beside() & unseen; rest.any(); rest &= unseen) {
      if (group_count_ == most) return false;
      LinkedChains group{rest.lowest().flooded(unseen), {}, 0, 0};
      unseen -= group.stones;
      link_up(group, unseen, free);
      const B around = group.stones.beside();
      for (int eye = 0; eye < eye_count_; ++eye) {
        group.bordered |= Set{eyes_[eye].meets(around)} << eye;
        group.vital |= Set{(eyes_[eye] & empty_).within(around)} << eye;
      }
      group.vital &= group.bordered;
      groups_[group_count_++] = group;
    }
    return true;
  }

  void link_up(LinkedChains& group, B& unseen, B& free) const {
    for (B tried;;) {
      const B liberties = group.stones.beside() & free;
      const B near = (liberties.beside() & unseen) - tried;
      if (near.none() || liberties.count() < 2) return;
      const B chain = near.lowest().flooded(unseen);
      const B shared = chain.beside() & liberties;
      tried |= chain;
      if (shared.count() < 2) continue;
      const B pair = shared.lowest_two();
      group.stones |= chain;
      group.links |= pair;
      unseen -= chain;
      free -= pair;
      tried = {};
    }
  }

  bool keep_living() {
    for (Set before = 0; before != healthy_;) {
      before = healthy_;
      for (int i = 0; i < group_count_; ++i) {
        if (std::popcount(groups_[i].vital & healthy_) < 2) healthy_ &= ~groups_[i].bordered;
      }
      if ((healthy_ << (64 - eye_count_)) == 0) return false;
    }
    return true;
  }

  bool collect(B& zone) {
    Set wanted = 0;
    for (int i = 0; i < group_count_ && wanted == 0; ++i) {
      if (groups_[i].stones.meets(position_.targets)) wanted = two_eyes(groups_[i], 0);
    }
    if (wanted == 0) return false;
    zone = {};
    for (Set before = 0; before != wanted;) {
      before = wanted;
      for (int i = 0; i < group_count_; ++i) {
        if ((groups_[i].bordered & wanted) == 0) continue;
        zone |= groups_[i].stones | groups_[i].links;
        wanted |= two_eyes(groups_[i], wanted);
      }
    }
    for (; wanted != 0; wanted &= wanted - 1) zone |= eyes_[std::countr_zero(wanted)].grown();
    zone &= field_.region;
    return true;
  }

  /// Two of the group's eyes, from `preferred` if it can; none if it hasn't two.
  Set two_eyes(const LinkedChains& group, Set preferred) const {
    Set rest = group.vital & healthy_;
    if (std::popcount(rest) < 2) return 0;
    Set chosen = rest & preferred;
    for (; std::popcount(chosen) < 2; rest &= rest - 1) chosen |= rest & (~rest + 1);
    return chosen;
  }

  const Field<B>& field_;
  const Position<B>& position_;
  const Techniques& techniques_;
  B empty_;
  int eye_count_ = 0;
  int group_count_ = 0;
  Set healthy_ = ~Set{0};
  Uninitialised<B, most> eyes_;
  Uninitialised<LinkedChains, most> groups_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

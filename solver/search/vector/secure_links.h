#pragma once

#include <algorithm>

#include "solver/search/uninitialised.h"
#include "solver/search/vector/links.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Proves a link without playing it out: chains are joined by miai, tiger's mouths and eyes.
///
/// Each joint has points that serve no other. The defender answers a move on them there, and any
/// other move by filling a joint. docs/search.md has the argument.
template <class B>
class SecureLinks {
 public:
  SecureLinks(const Field<B>& field, const Position<B>& position)
      : field_(field), position_(position), empty_(position.empty(field)), free_(empty_) {}

  /// `first` is a target's chain within the span. On success, `zone` holds all that the proof
  /// needs.
  bool prove(const B& first, B& zone) {
    for (B group = first; !position_.targets.within(group); group |= joints_[count_++].chain) {
      if (count_ == most_joints || !find_joint(group, joints_[count_])) return false;
      free_ -= joints_[count_].points;
    }
    B stones = first;
    B points;
    int joints = 0;
    int wanted = liberties_of_a_link;
    while (count_-- > 0) {
      const Joint& joint = joints_[count_];
      if (!joint.chain.meets(position_.targets | (points & fills_).beside())) continue;
      stones |= joint.chain | joint.walls;
      points |= joint.points;
      wanted -= joint.liberties_left;
      ++joints;
    }
    stones = stones.flooded(position_.defenders);
    if (stones.meets(position_.safe)) wanted = 0;
    const B liberties = (stones.beside() & empty_) - points;
    if (joints >= field_.goal.horizon || liberties.count() < wanted) return false;
    zone |= stones | points | some_liberties(stones, liberties, wanted);
    return true;
  }

 private:
  static constexpr int most_joints = 6;
  struct Joint {
    B chain;
    B points;
    /// The chains round a mouth or an eye.
    B walls;
    /// Of its points, at least so many end as liberties.
    int liberties_left;
  };

  bool find_joint(const B& group, Joint& joint) {
    const B own = (position_.defenders & field_.span) - group;
    const B liberties = group.beside() & free_ & field_.span;
    const B near = (liberties.beside() & own).flooded(own);
    // Miai take fewer points, so they come first.
    for (B rest = near; rest.any(); rest -= joint.chain) {
      joint = {rest.lowest().flooded(own), {}, {}, 0};
      const B shared = joint.chain.beside() & liberties;
      if (shared.count() < 2) continue;
      joint.points = shared.lowest_two();
      fills_ |= joint.points;
      return true;
    }
    const B exposed =
        position_.attackers.beside() | field_.anchors(Side::attacker) | empty_.beside_two();
    for (B rest = (near.beside() & liberties) - exposed; rest.any(); rest -= rest.lowest()) {
      if (is_protected(rest.lowest(), own, joint)) return true;
    }
    return false;
  }

  /// The attacker's stone on the point would capture nothing, and be taken without a ko.
  bool is_protected(const B& point, const B& own, Joint& joint) {
    const B around = point.beside();
    const B mouth = around & empty_;
    if (!mouth.within(free_)) return false;
    const B left = free_ - (point | mouth);
    const B walls = around.flooded(position_.defenders);
    B breath;
    if (mouth.any()) {
      const B beyond = mouth.beside() & left;
      if (beyond.none()) return false;
      breath = (beyond.meets(walls.beside()) ? beyond & walls.beside() : beyond).lowest();
    }
    for (B rest = walls - position_.safe; rest.any();) {
      const B wall = rest.lowest().flooded(rest);
      const B liberties = wall.beside() & left;
      if (liberties.none()) return false;
      if (!liberties.meets(breath)) breath |= liberties.lowest();
      rest -= wall;
    }
    fills_ |= point;
    joint = {(around & own).lowest().flooded(own), point | mouth | breath, walls,
             std::max(0, (breath & walls.beside()).count() - 1)};
    return true;
  }

  const Field<B>& field_;
  const Position<B>& position_;
  B empty_;
  B free_;
  /// Where the joints may be filled.
  B fills_;
  int count_ = 0;
  Uninitialised<Joint, most_joints> joints_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

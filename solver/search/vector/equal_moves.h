#pragma once

#include "solver/search/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The chain that holds all of a side's targets, if one does. The game ends when it is captured.
template <class B>
HWY_INLINE B chain_at_stake(const Position<B>& position, Side side) {
  const B targets = position.targets & position.stones(side);
  if (targets.none()) return {};
  const B chain = targets.lowest().flooded(position.stones(side));
  return targets.within(chain) ? chain : B();
}

/// Those of the points that touch no empty point but each other.
template <class B>
HWY_INLINE B set_apart(B points, const B& empty) {
  for (B before; !(before == points);) {
    before = points;
    points -= (empty - points).beside();
  }
  return points;
}

/// The plain outside liberties of a side's chain at stake.
///
/// Each touches a safe stone of the other side, and nothing but such stones, that chain and other
/// plain liberties. Whoever fills one takes a liberty away and changes nothing else. So only their
/// number matters, one stands for them all, and to fill one's own is no better than to pass.
template <class B>
HWY_INLINE B plain_liberties(const Field<B>& field, const Position<B>& position, Side side,
                             const B& chain) {
  const B empty = position.empty(field);
  const B walls = position.safe - position.stones(side);
  const B others = field.region - (empty | chain | walls);
  return set_apart((chain.beside() & empty & (walls.beside() | field.anchors(opponent(side)))) -
                       (others.beside() | field.anchors(side) | field.lanes.squared()),
                   empty);
}

/// The liberties that touch both chains at stake, and nothing else but each other. Whoever fills
/// one takes a liberty from both, so one stands for them all.
template <class B>
HWY_INLINE B plain_shared_liberties(const Field<B>& field, const Position<B>& position,
                                    const B& one, const B& other) {
  const B empty = position.empty(field);
  const B others = field.region - (empty | one | other);
  return set_apart((one.beside() & other.beside() & empty) -
                       (others.beside() | field.anchors(Side::attacker) |
                        field.anchors(Side::defender) | field.lanes.squared()),
                   empty);
}

/// Takes the moves that others stand for out of `moves`. Returns all points that this rests on.
template <class B>
B drop_equal_moves(const Field<B>& field, const Position<B>& position, Question question,
                   B& moves) {
  B equals;
  const auto keep_one = [&](const B& points) {
    if (points.count() < 2) return;
    equals |= points;
    moves -= points - points.lowest();
  };
  const B own = chain_at_stake(position, position.mover);
  const B other = chain_at_stake(position, opponent(position.mover));
  if (other.any()) keep_one(plain_liberties(field, position, opponent(position.mover), other));
  if (own.none()) return equals;
  if (other.any()) keep_one(plain_shared_liberties(field, position, own, other));
  const B plain = plain_liberties(field, position, position.mover, own);
  // While the defender holds threats, his pass costs them, and any move may serve to wait.
  if (question.threats < 0) {
    keep_one(plain);
    return equals;
  }
  moves -= plain;
  return equals | plain;
}

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

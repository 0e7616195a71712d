#pragma once

#include "solver/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The plain outside liberties of the chain that holds all of a side's targets.
///
/// Each touches a safe stone of the other side, and nothing but such stones, that chain and other
/// plain liberties. Whoever fills one takes a liberty away and changes nothing else, and the game
/// ends when the chain is captured. So only their number matters, and one stands for them all.
template <class B>
HWY_INLINE B plain_liberties(const Field<B>& field, const Position<B>& position, Side side) {
  const B& own = position.stones(side);
  const B targets = position.targets & own;
  if (targets.none()) return {};
  const B chain = targets.lowest().flooded(own);
  if (!targets.within(chain)) return {};

  const B empty = position.empty(field);
  const B walls = position.safe - own;
  const B others = field.region - (empty | chain | walls);
  B plain = (chain.beside() & empty & (walls.beside() | field.anchors(opponent(side)))) -
            (others.beside() | field.anchors(side));
  for (B before; !(before == plain);) {
    before = plain;
    plain -= (empty - plain).beside();
  }
  return plain.count() > 1 ? plain : B();
}

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

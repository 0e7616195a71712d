#pragma once

#include "solver/search/uninitialised.h"
#include "solver/search/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The chains that can be captured, and the moves that they make legal.
template <class B>
class Chains {
 public:
  struct Chain {
    B stones;
    B liberties;
    int liberty_count;
    Side side;
  };

  void find(const Field<B>& field, const Position<B>& position) {
    find(field, position, field.region);
  }

  /// Leaves out the chains that have no stone in `near`, and on which no move's legality hangs.
  void find(const Field<B>& field, const Position<B>& position, B near) {
    const B empty = position.empty(field);
    const B own_safe = position.safe & position.stones(position.mover);
    legal_ = empty & ((empty | own_safe).beside() | field.anchors(position.mover));
    near |= (empty - legal_).beside();
    count_ = 0;
    for (const Side side : {Side::attacker, Side::defender}) {
      const B loose = position.stones(side) - position.safe;
      for (B rest = loose & near; rest.any();) {
        const B stones = rest.lowest().flooded(loose);
        const B liberties = stones.beside() & empty;
        const int liberty_count = liberties.count();
        rest -= stones;
        chains_[count_++] = {stones, liberties, liberty_count, side};
        if ((liberty_count == 1) != (side == position.mover)) legal_ |= liberties;
      }
    }
  }

  /// Taking a ko back counts as legal here.
  const B& legal() const { return legal_; }
  const Chain* begin() const { return &chains_[0]; }
  const Chain* end() const { return begin() + count_; }

 private:
  B legal_;
  int count_ = 0;
  Uninitialised<Chain, B::capacity> chains_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

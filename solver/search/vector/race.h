#pragma once

#include <algorithm>
#include <array>

#include "solver/search/eyes/big_eye.h"
#include "solver/search/vector/equal_moves.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Proves by counting that the side to move loses a race between two chains.
///
/// The winner answers in his own eye where he must, and otherwise fills the loser's liberties. He
/// is first if he has as many moves to spare as the loser gets. Shared liberties count for the
/// loser alone.
template <class B>
class RaceCount {
 public:
  RaceCount(const Field<B>& field, const Position<B>& position)
      : field_(field),
        position_(position),
        winner_(opponent(position.mover)),
        empty_(position.empty(field)),
        own_(chain_at_stake(position, winner_)),
        prey_(chain_at_stake(position, position.mover)) {}

  /// The moves that the loser has left, or 0 if the count proves nothing.
  HWY_NOINLINE int prove(B& zone) const {
    if (own_.none() || prey_.none() || (own_ | prey_).meets(position_.safe) || position_.banned() ||
        field_.lanes.any())
      return 0;
    // A stone of the winner's beside these can't be captured while the race lasts.
    const B firm = own_ | (position_.safe & position_.stones(winner_));
    const B reached = firm.beside() | field_.anchors(winner_);
    // Those that he could only gain count as well.
    const B outside = prey_.beside().flooded(empty_ & reached);
    const B rest = field_.region - (prey_ | firm | outside);
    const B eye = prey_.beside().flooded(rest);
    if (outside.beside().meets(rest) || eye.meets(reached) ||
        (eye | outside).meets(field_.anchors(position_.mover)) ||
        eye.count() > BigEye::most_points || outside.count() > BigEye::most_outside)
      return 0;
    const int left = most_spare_moves(big_eye(prey_, position_.mover, eye, outside.count()));
    if (left == BigEye::endless) return 0;

    const B own_eye = eye_of_winner();
    B liberties = (own_.beside() & empty_) - (outside | own_eye);
    zone = ((prey_ | eye | outside | own_eye).grown() & field_.region) | own_;
    // The fewest that will do make the smallest zone.
    for (BigEye air = big_eye(own_, winner_, own_eye, 0); air.outside <= BigEye::most_outside;
         ++air.outside) {
      if (least_spare_moves(air) >= left &&
          (air.outside > 0 || own_.beside().meets(own_eye & empty_)))
        return left;
      if (liberties.none()) break;
      zone |= liberties.lowest();
      liberties -= liberties.lowest();
    }
    return 0;
  }

 private:
  /// Empty if it is too large. Its liberties then count as one move each.
  B eye_of_winner() const {
    const B rest = field_.region - own_;
    const B open = prey_ | field_.anchors(Side::attacker) | field_.anchors(Side::defender);
    const B eye = own_.beside().flooded(rest - open.flooded(rest));
    return eye.count() <= BigEye::most_points ? eye : B();
  }

  BigEye big_eye(const B& chain, Side owner, const B& points, int outside) const {
    BigEye eye{.outside = outside};
    const B by_chain = chain.beside();
    std::array<int, BigEye::most_points> places;
    int size = 0;
    points.for_each([&](int point) {
      const auto bit = static_cast<std::uint8_t>(1U << size);
      eye.points |= bit;
      if (by_chain.has(point)) eye.by_chain |= bit;
      if (position_.stones(owner).has(point)) eye.loose |= bit;
      if (position_.stones(opponent(owner)).has(point)) eye.fillers |= bit;
      const B around = B::at(point).beside();
      for (int other = 0; other < size; ++other) {
        if (!around.has(places[other])) continue;
        eye.neighbours[other] |= bit;
        eye.neighbours[size] |= 1U << other;
      }
      places[size++] = point;
    });
    return eye;
  }

  const Field<B>& field_;
  const Position<B>& position_;
  Side winner_;
  B empty_;
  B own_;
  B prey_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

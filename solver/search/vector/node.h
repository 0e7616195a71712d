#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>

#include "solver/search/child.h"
#include "solver/search/vector/knowledge.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Stands for "assumes nothing" among the depths of the path.
inline constexpr int unconditional = std::numeric_limits<int>::max();

/// An expanded position: its open moves, and the proof so far that the mover loses. The children
/// follow it in memory.
template <class B>
struct alignas(32) OpenNode {
  Child* begin() { return reinterpret_cast<Child*>(this + 1); }
  Child* end() { return begin() + count; }
  std::span<Child> children() { return {begin(), end()}; }
  static constexpr std::size_t most_bytes() {
    return sizeof(OpenNode) + (B::capacity + 2) * sizeof(Child);
  }
  std::size_t bytes() const { return sizeof(OpenNode) + count * sizeof(Child); }

  /// Takes in the refutation of a child, and drops the child.
  ///
  /// A move that changes nothing in its refutation's zone is as good as none, and so is every other
  /// move outside that zone. The stones there have liberties there, so it can't capture them.
  void refute(const Field<B>& field, Child* child, const B& captured, bool may_be_null,
              const ZonedProof<B>& refutation) {
    const int move = static_cast<int>(child->move);
    *child = begin()[--count];
    last_answer = refutation.proof.move;
    loss.weaken_to(refutation.proof.limit);
    loss.finite = loss.finite && refutation.proof.finite;
    loss.size += refutation.proof.size;
    zone |= refutation.zone;
    if (move == pass_move) {
      pass_open = false;
    } else {
      const B stone = B::at(move);
      open -= stone;
      may_be_null = may_be_null && !refutation.zone.meets(stone | captured);
      if (!may_be_null) zone |= footprint(field, move, captured);
    }
    if (!may_be_null) return;

    has_null = true;
    pass_open = false;
    must_play &= refutation.zone.meets(equals) ? refutation.zone | equals : refutation.zone;
    open &= must_play;
    const auto left = open.words();
    Child* kept = begin();
    for (const Child& other : *this) {
      const std::uint32_t point = other.move == pass_move ? move : other.move;
      *kept = other;
      kept += point != pass_move && ((left[point >> 6] >> (point & 63)) & 1U) != 0 ? 1 : 0;
    }
    count = static_cast<int>(kept - begin());
  }

  /// Whether the mover has lost. If so, `loss` and `zone` are final.
  ///
  /// With no null move refuted, the winner waits: he answers each move outside the zone with a
  /// pass, so all the moves inside it must be refuted. If play is then endless, he is the side that
  /// wins by that. Or else he is the attacker, and waits for the pass that costs the threats; it
  /// comes, as the defender can't go on filling points for ever.
  bool lost(const Field<B>& field, const Knowledge<B>& knowledge, const Position<B>& position,
            Question question) {
    if (pass_open || (has_null ? open.any() : open.meets(zone))) return false;
    if (has_null) {
      if (equals.meets(must_play)) keep_equal(field, position);
      keep_illegal(field, position, suicides & must_play, zone);
      keep_barred(field, position, must_play, zone);
      zone = knowledge.close(position, loss.winner, zone);
    } else {
      const bool endless = !pass_matters(position.mover, position.banned(), question);
      if (endless) zone |= waiting_zone(field, position);
      if (field.goal.is_tactical()) zone = knowledge.close(position, loss.winner, zone);
      for (B before; !(before == zone);) {
        before = zone;
        if (equals.meets(before)) keep_equal(field, position);
        keep_illegal(field, position, suicides & before, zone);
        keep_barred(field, position, before, zone);
        zone = knowledge.close(position, loss.winner, zone);
      }
      if (open.meets(zone)) return false;
      loss.finite = loss.finite && !endless;
    }
    // With a threat he could have taken the ko back.
    if (position.banned() && !holds_threat(position.mover, question) &&
        must_play.has(position.ko)) {
      loss.weaken_to(0);
    }
    return true;
  }

  /// Keeps the search to the pass and the zone, which a waiting winner has to answer anyway. If a
  /// move outside wins, the refutations of the others make the zone grow until it is inside.
  void focus() {
    for (Child& child : *this) {
      child.defer(!has_null && child.move != pass_move && !zone.has(child.move));
    }
  }

  /// Gives a child to each of the open points that has none.
  void enlist(B points, Effort effort = {1 << 10, 1}) {
    points &= open;
    for (const Child& child : *this) {
      if (child.move != pass_move) points -= B::at(child.move);
    }
    points.for_each([&](std::uint16_t point) { begin()[count++] = {effort, point}; });
  }

  /// The moves that are not refuted. In a tactical goal, only some have a child yet.
  B open;
  B suicides;
  /// Moves of which at most one of each kind is a child. They are in or out of a zone together.
  B equals;
  /// Where a move can still matter.
  B must_play;
  B zone;
  std::uint64_t name = 0;
  /// If it assumes anything, it is good only on the path with this hash.
  std::uint64_t trail = 0;
  Proof loss;
  /// The highest node of the path at which a refutation assumed that play repeats.
  int assumes = unconditional;
  int count = 0;
  float work = 0;
  /// The answer to the move that was refuted last.
  std::uint16_t last_answer = no_move;
  bool pass_open = false;
  bool has_null = false;
  bool focused = false;
  bool has_handicaps = false;

 private:
  /// The moves are equal as liberties of the chains at stake.
  void keep_equal(const Field<B>& field, const Position<B>& position) {
    const B around = equals.grown() & field.region;
    zone |= around | around.flooded(position.attackers - position.safe) |
            around.flooded(position.defenders - position.safe);
  }

  B waiting_zone(const Field<B>& field, const Position<B>& position) const {
    if (loss.winner == Side::attacker)
      return field.goal.is_tactical() ? B() : zone_without_life(field, position);
    const B targets = position.targets & position.defenders;
    return targets.meets(zone) ? B() : targets.lowest();
  }
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

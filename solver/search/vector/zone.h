#pragma once

// A proof's relevance zone (Shih, Wu, Wei and Wu, AAAI 2022) is a set of points such that the
// proof holds in every position that has the same stones there, and the same targets.

#include <array>
#include <bit>

#include "solver/search/table.h"
#include "solver/search/vector/position.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Grows `zone` until each of the `stones` in it has its whole chain there, and one of `liberties`
/// unless it is `exempt`. No move outside the zone can then capture it.
template <class B>
HWY_INLINE void protect(const B& stones, const B& liberties, const B& exempt, B& zone) {
  const B chains = zone.flooded(stones);
  zone |= chains;
  B short_of_air = chains - ((zone & liberties).beside() | exempt).flooded(chains);
  while (short_of_air.any()) {
    const B liberty = (short_of_air.beside() & liberties).lowest();
    zone |= liberty;
    short_of_air -= liberty.beside().flooded(short_of_air);
  }
}

/// The `stones` in the zone that it doesn't show to be joined to one of `liberties` or to `exempt`.
template <class B>
HWY_INLINE B unprotected(const B& stones, const B& liberties, const B& exempt, const B& zone) {
  const B shown = zone & stones;
  return shown - ((zone & liberties).beside() | exempt).flooded(shown);
}

/// Grows `zone` until no move outside it can capture a stone of the winner's in it.
template <class B>
B closed_zone(const Field<B>& field, const Position<B>& position, Side winner, B zone) {
  const B empty = position.empty(field);
  if (field.goal.is_tactical()) [[unlikely]] {
    // Its ends count the liberties of whole chains, of both colours.
    protect(position.attackers, empty, position.safe, zone);
    protect(position.defenders, empty, position.safe, zone);
    return zone;
  }
  const B safe = position.stones(winner) & position.safe;
  const B adrift = unprotected(safe, B(), field.anchors(winner), zone);
  if (adrift.any()) zone |= adrift.flooded(safe);
  const B loose = position.stones(winner) - safe;
  const B weak = unprotected(loose, empty, B(), zone);
  if (weak.any()) protect(weak.flooded(loose), empty, B(), zone);
  return zone;
}

/// Grows `zone` until the winner's `move`, which has led to `next`, captures no more of the stones
/// in it wherever it is the same.
template <class B>
HWY_INLINE void limit_captures(const Field<B>& field, const Position<B>& next, int move, B& zone) {
  const B& stones = next.stones(next.mover);
  B exempt = field.anchors(next.mover);
  const B targets = next.targets & next.defenders;
  if (next.mover == Side::defender) {
    if (targets.none()) return;
    // If a chain with all the targets is captured early, the attacker has only won sooner.
    if (targets.within(targets.lowest().flooded((zone | targets) & stones))) {
      exempt |= targets;
      zone |= targets;
    }
  }
  const B empty = next.empty(field);
  const B weak = unprotected(stones, empty, exempt, zone);
  if (weak.none()) return;
  const B exposed = B::at(move).beside().flooded(weak | (field.region - zone)) & weak;
  if (exposed.any()) protect(exposed.flooded(stones), empty, exempt, zone);
}

/// What a move needs besides the zone that follows it, to capture the same stones and start the
/// same ko.
template <class B>
HWY_INLINE B footprint(const Field<B>& field, int move, const B& captured) {
  const B stone = B::at(move);
  if (captured.none()) return stone;
  return (captured.count() == 1 ? stone | captured : captured).grown() & field.region;
}

/// Grows `zone` until the mover's `suicides` are illegal wherever it is the same.
template <class B>
void keep_illegal(const Field<B>& field, const Position<B>& position, const B& suicides, B& zone) {
  const B& own = position.stones(position.mover);
  const B& other = position.stones(opponent(position.mover));
  suicides.for_each([&](int point) {
    const B stone = B::at(point);
    zone |= stone.flooded(own | stone).grown() & field.region;
    protect(stone.beside().flooded(other), position.empty(field) - stone, position.safe, zone);
  });
}

/// Grows `zone` until the barred ones of the `points` are barred wherever it is the same.
template <class B>
HWY_INLINE void keep_barred(const Field<B>& field, const Position<B>& position, const B& points,
                            B& zone) {
  zone |= (position.barred(field) & points).squared() & field.region;
}

/// A zone outside of which no play gives a target unconditional life, given that none has it.
template <class B>
B zone_without_life(const Field<B>& field, const Position<B>& position) {
  const B empty = position.empty(field);
  const B loose = position.attackers - position.safe;
  for (B chains = position.targets.flooded(position.defenders);;) {
    const B space = chains.beside().flooded((chains.beside() & empty) | loose);
    // An eye is vital only to chains that touch all its empty points.
    const B spoilers = (empty - space) | (position.safe & position.attackers);
    const B eyes = space - (spoilers.beside() | field.anchors(Side::attacker)).flooded(space);
    const B wider = chains | eyes.beside().flooded(position.defenders);
    if (wider == chains) return ((chains | space).grown() & field.region) | position.targets;
    chains = wider;
  }
}

/// Stores zones in 128 bits. If the region is larger, the points far from the targets go in by
/// blocks: a larger zone is still a zone.
template <class B>
class ZonePacker {
 public:
  ZonePacker(const Field<B>& field, const B& targets) : region_(field.region.words()) {
    if (field.region.count() <= bits) return;
    B near;
    for (B more = targets & field.region; more.count() <= bits - blocks && !(more == near);
         more = near.grown() & field.region)
      near = more;
    region_ = near.words();
    far_ = field.region - near;
    far_.for_each([&](int point) {
      const int row = point / B::stride * blocks_a_side / field.window.rows();
      const int column = point % B::stride * blocks_a_side / field.window.columns();
      blocks_[row * blocks_a_side + column] |= B::at(point);
    });
    is_coarse_ = true;
  }

  HWY_INLINE PackedZone pack(const B& zone) const {
    if constexpr (B::word_count == 2) {
      return zone.words();
    } else {
      Wide packed = 0;
      const auto words = zone.words();
      for (int i = 0; i < B::word_count; ++i) {
        packed = rotate_down(packed | gather_bits(words[i], region_[i]), std::popcount(region_[i]));
      }
      if (is_coarse_ && zone.meets(far_)) {
        for (int i = 0; i < blocks; ++i) packed |= Wide{zone.meets(blocks_[i])} << i;
      }
      return {static_cast<std::uint64_t>(packed), static_cast<std::uint64_t>(packed >> 64U)};
    }
  }

  HWY_INLINE B unpack(const PackedZone& zone) const {
    if constexpr (B::word_count == 2) {
      return B(zone);
    } else {
      Wide packed = Wide{zone[1]} << 64U | zone[0];
      typename B::WordArray words;
      for (int i = B::word_count - 1; i >= 0; --i) {
        packed = rotate_down(packed, 128 - std::popcount(region_[i]));
        words[i] = scatter_bits(static_cast<std::uint64_t>(packed), region_[i]);
      }
      B points(words);
      if (!is_coarse_) return points;
      for (auto rest = static_cast<std::uint16_t>(zone[0]); rest != 0; rest &= rest - 1)
        points |= blocks_[std::countr_zero(rest)];
      return points;
    }
  }

 private:
  __extension__ using Wide = unsigned __int128;
  static constexpr int bits = 128;
  static constexpr int blocks_a_side = 4;
  static constexpr int blocks = blocks_a_side * blocks_a_side;

  static HWY_INLINE Wide rotate_down(Wide bits, unsigned by) {
    return bits >> (by % 128) | bits << ((128 - by) % 128);
  }

  /// The points that have a bit of their own. These are the high bits.
  typename B::WordArray region_;
  bool is_coarse_ = false;
  B far_;
  std::array<B, blocks> blocks_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

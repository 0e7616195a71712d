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

template <class B>
B closed_zone(const Field<B>& field, const Position<B>& position, Side winner, B zone) {
  const B empty = position.empty(field);
  B exempt = position.safe;
  if (winner == Side::attacker && !field.goal.is_tactical()) {
    // If a chain with all the targets is captured early, he has only won sooner.
    const B targets = position.targets & position.defenders;
    if (targets.any() && targets.within(targets.lowest().flooded(position.defenders))) {
      exempt |= targets;
    }
  }
  protect(position.attackers, empty, position.safe, zone);
  protect(position.defenders, empty, exempt & position.defenders, zone);
  return zone;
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
        packed = rotate_down(packed | gather(words[i], region_[i]), std::popcount(region_[i]));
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
        words[i] = scatter(static_cast<std::uint64_t>(packed), region_[i]);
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
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  static HWY_INLINE std::uint64_t gather(std::uint64_t bits, std::uint64_t mask) {
    return _pext_u64(bits, mask);
  }
  static HWY_INLINE std::uint64_t scatter(std::uint64_t bits, std::uint64_t mask) {
    return _pdep_u64(bits, mask);
  }
#else
  static std::uint64_t gather(std::uint64_t bits, std::uint64_t mask) {
    std::uint64_t result = 0;
    for (int i = 0; mask != 0; mask &= mask - 1, ++i) {
      result |= ((bits >> std::countr_zero(mask)) & 1U) << i;
    }
    return result;
  }
  static std::uint64_t scatter(std::uint64_t bits, std::uint64_t mask) {
    std::uint64_t result = 0;
    for (; mask != 0; mask &= mask - 1, bits >>= 1U)
      result |= (bits & 1U) << std::countr_zero(mask);
    return result;
  }
#endif

  /// The points that have a bit of their own. These are the high bits.
  typename B::WordArray region_;
  bool is_coarse_ = false;
  B far_;
  std::array<B, blocks> blocks_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

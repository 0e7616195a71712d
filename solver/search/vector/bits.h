#pragma once

// Everything in this folder is compiled once for each instruction set, in Highway's namespace for
// that set. See target.cpp.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
HWY_INLINE std::uint64_t gather_bits(std::uint64_t bits, std::uint64_t mask) {
  return _pext_u64(bits, mask);
}
HWY_INLINE std::uint64_t scatter_bits(std::uint64_t bits, std::uint64_t mask) {
  return _pdep_u64(bits, mask);
}
#else
inline std::uint64_t gather_bits(std::uint64_t bits, std::uint64_t mask) {
  std::uint64_t result = 0;
  for (int i = 0; mask != 0; mask &= mask - 1, ++i) {
    result |= ((bits >> std::countr_zero(mask)) & 1U) << i;
  }
  return result;
}
inline std::uint64_t scatter_bits(std::uint64_t bits, std::uint64_t mask) {
  std::uint64_t result = 0;
  for (; mask != 0; mask &= mask - 1, bits >>= 1U) result |= (bits & 1U) << std::countr_zero(mask);
  return result;
}
#endif

/// Rows of `Stride` points in plain words. It serves machines without vectors, and wide windows.
template <int Words, int Stride>
struct WordPlane {
  static constexpr int stride = Stride;
  static constexpr int word_count = Words;
  using WordArray = std::array<std::uint64_t, Words>;

  static WordPlane load(const WordArray& words) { return {words}; }
  static WordPlane single(int index) {
    WordPlane result{};
    result.cells[index / 64] = std::uint64_t{1} << (index % 64);
    return result;
  }
  WordArray words() const { return cells; }
  bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : cells) all |= word;
    return all != 0;
  }

  WordPlane both(const WordPlane& other) const {
    return made([&](int i) { return cells[i] & other.cells[i]; });
  }
  WordPlane either(const WordPlane& other) const {
    return made([&](int i) { return cells[i] | other.cells[i]; });
  }
  WordPlane without(const WordPlane& other) const {
    return made([&](int i) { return cells[i] & ~other.cells[i]; });
  }
  WordPlane differing(const WordPlane& other) const {
    return made([&](int i) { return cells[i] ^ other.cells[i]; });
  }

  WordPlane east() const {
    return made([&](int i) { return (cells[i] << 1U) & ~first_column; });
  }
  WordPlane west() const {
    return made([&](int i) { return (cells[i] & ~first_column) >> 1U; });
  }
  WordPlane south() const {
    return made(
        [&](int i) { return (cells[i] << (Stride - 1) << 1U) | at(i - 1) >> (64 - Stride); });
  }
  WordPlane north() const {
    return made(
        [&](int i) { return (cells[i] >> (Stride - 1) >> 1U) | at(i + 1) << (64 - Stride); });
  }

  WordArray cells;

 private:
  static constexpr std::uint64_t first_column =
      ~std::uint64_t{0} / (~std::uint64_t{0} >> (64 - Stride));

  std::uint64_t at(int i) const { return i >= 0 && i < Words ? cells[i] : 0; }
  template <class Word>
  static WordPlane filled(const Word& word) {
    WordPlane result;
    for (int i = 0; i < Words; ++i) result.cells[i] = word(i);
    return result;
  }
  /// A long loop gains nothing by being inlined, and takes long to compile.
  template <class Word>
  HWY_NOINLINE static WordPlane filled_apart(const Word& word) {
    return filled(word);
  }
  template <class Word>
  static WordPlane made(const Word& word) {
    return Words > 16 ? filled_apart(word) : filled(word);
  }
};

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

using Plane16x8 = WordPlane<2, 16>;
using Plane16x16 = WordPlane<4, 16>;

#else

/// One row of points in each lane of `Parts` vector registers.
template <class Row, int Lanes, int Parts>
struct VectorPlane {
  static constexpr int stride = 8 * sizeof(Row);
  static constexpr int part_words = Lanes * stride / 64;
  static constexpr int word_count = part_words * Parts;
  using WordArray = std::array<std::uint64_t, word_count>;
  using Tag = hn::FixedTag<Row, Lanes>;
  using WordTag = hn::Repartition<std::uint64_t, Tag>;
  using Vector = hn::Vec<Tag>;

  static HWY_INLINE VectorPlane load(const WordArray& words) {
    return made(
        [&](int i) { return hn::BitCast(Tag(), hn::LoadU(WordTag(), &words[i * part_words])); });
  }
  static HWY_INLINE VectorPlane single(int index) {
    const Vector row = hn::Set(Tag(), static_cast<Row>(static_cast<unsigned>(index) / stride));
    const Vector column = hn::Set(Tag(), static_cast<Row>(1U << (index & (stride - 1))));
    return made(
        [&](int i) { return hn::IfThenElseZero(hn::Eq(row, hn::Iota(Tag(), i * Lanes)), column); });
  }
  HWY_INLINE WordArray words() const {
    WordArray result;
    for (int i = 0; i < Parts; ++i) {
      hn::StoreU(hn::BitCast(WordTag(), parts[i]), WordTag(), &result[i * part_words]);
    }
    return result;
  }
  HWY_INLINE bool any() const {
    Vector all = parts[0];
    for (int i = 1; i < Parts; ++i) all = hn::Or(all, parts[i]);
#if HWY_ARCH_X86
    if constexpr (part_words == 2) {
      return _mm_testz_si128(all.raw, all.raw) == 0;
    } else {
      return _mm256_testz_si256(all.raw, all.raw) == 0;
    }
#else
    return !hn::AllTrue(Tag(), hn::Eq(all, hn::Zero(Tag())));
#endif
  }

  HWY_INLINE VectorPlane both(const VectorPlane& other) const {
    return made([&](int i) { return hn::And(parts[i], other.parts[i]); });
  }
  HWY_INLINE VectorPlane either(const VectorPlane& other) const {
    return made([&](int i) { return hn::Or(parts[i], other.parts[i]); });
  }
  HWY_INLINE VectorPlane without(const VectorPlane& other) const {
    return made([&](int i) { return hn::AndNot(other.parts[i], parts[i]); });
  }
  HWY_INLINE VectorPlane differing(const VectorPlane& other) const {
    return made([&](int i) { return hn::Xor(parts[i], other.parts[i]); });
  }

  HWY_INLINE VectorPlane east() const {
    return made([&](int i) { return hn::ShiftLeft<1>(parts[i]); });
  }
  HWY_INLINE VectorPlane west() const {
    return made([&](int i) { return hn::ShiftRight<1>(parts[i]); });
  }
  HWY_INLINE VectorPlane south() const {
    return made([&](int i) {
      return hn::CombineShiftRightBytes<16 - sizeof(Row)>(Tag(), parts[i], blocks_above(i));
    });
  }
  HWY_INLINE VectorPlane north() const {
    return made([&](int i) {
      return hn::CombineShiftRightBytes<sizeof(Row)>(Tag(), blocks_below(i), parts[i]);
    });
  }

  std::array<Vector, Parts> parts;

 private:
  // Byte shifts stay within 128-bit blocks, so each block is handed its neighbour.
  HWY_INLINE Vector blocks_above(int i) const {
    const Vector above = i > 0 ? parts[i - 1] : hn::Zero(Tag());
    if constexpr (part_words == 4) return hn::ConcatLowerUpper(Tag(), parts[i], above);
    return above;
  }
  HWY_INLINE Vector blocks_below(int i) const {
    const Vector below = i + 1 < Parts ? parts[i + 1] : hn::Zero(Tag());
    if constexpr (part_words == 4) return hn::ConcatLowerUpper(Tag(), below, parts[i]);
    return below;
  }
  template <class Part>
  static HWY_INLINE VectorPlane made(const Part& part) {
    if constexpr (Parts == 1) {
      return {{part(0)}};
    } else if constexpr (Parts == 2) {
      return {{part(0), part(1)}};
    } else {
      return {{part(0), part(1), part(2)}};
    }
  }
};

using Plane16x8 = VectorPlane<std::uint16_t, 8, 1>;
#if HWY_MAX_BYTES >= 32
using Plane16x16 = VectorPlane<std::uint16_t, 16, 1>;
#define TSUMEGO_BOARD_IN_VECTORS
using BoardPlane = VectorPlane<std::uint32_t, 8, 3>;
#else
using Plane16x16 = VectorPlane<std::uint16_t, 8, 2>;
#endif

#endif

// A plane that holds a whole board of 19 lines.
#ifndef TSUMEGO_BOARD_IN_VECTORS
using BoardPlane = WordPlane<10, 32>;
#endif
using WidePlane = WordPlane<52, 64>;

/// A set of points of the window. A point is the index `row * stride + column`.
template <class Plane>
class Bits {
 public:
  static constexpr int stride = Plane::stride;
  static constexpr int word_count = Plane::word_count;
  static constexpr int capacity = 64 * word_count;
  using WordArray = typename Plane::WordArray;

  Bits() = default;
  HWY_INLINE explicit Bits(const WordArray& words) : plane_(Plane::load(words)) {}
  static HWY_INLINE Bits at(int point) { return Bits(Plane::single(point)); }

  HWY_INLINE WordArray words() const { return plane_.words(); }
  HWY_INLINE bool any() const { return plane_.any(); }
  HWY_INLINE bool none() const { return !plane_.any(); }
  HWY_INLINE bool meets(const Bits& other) const { return (*this & other).any(); }
  HWY_INLINE bool within(const Bits& other) const { return (*this - other).none(); }
  HWY_INLINE bool has(int point) const { return ((words()[point >> 6] >> (point & 63)) & 1U) != 0; }
  HWY_INLINE int count() const {
    int total = 0;
    for (const std::uint64_t word : words()) total += std::popcount(word);
    return total;
  }
  /// The lowest point. The set must not be empty.
  HWY_INLINE int first() const {
    const WordArray all = words();
    int point = 0;
    for (int i = word_count - 1; i >= 0; --i) {
      point = all[i] != 0 ? 64 * i + std::countr_zero(all[i]) : point;
    }
    return point;
  }
  HWY_INLINE Bits lowest() const { return at(first()); }
  HWY_INLINE Bits lowest_two() const {
    const Bits one = lowest();
    return one | (*this - one).lowest();
  }
  template <class Visit>
  HWY_INLINE void for_each(const Visit& visit) const {
    const WordArray all = words();
    for (int i = 0; i < word_count; ++i) {
      for (std::uint64_t rest = all[i]; rest != 0; rest &= rest - 1) {
        visit(64 * i + std::countr_zero(rest));
      }
    }
  }

  HWY_INLINE Bits operator&(const Bits& other) const { return Bits(plane_.both(other.plane_)); }
  HWY_INLINE Bits operator|(const Bits& other) const { return Bits(plane_.either(other.plane_)); }
  HWY_INLINE Bits operator-(const Bits& other) const { return Bits(plane_.without(other.plane_)); }
  HWY_INLINE Bits operator^(const Bits& other) const {
    return Bits(plane_.differing(other.plane_));
  }
  HWY_INLINE Bits& operator&=(const Bits& other) { return *this = *this & other; }
  HWY_INLINE Bits& operator|=(const Bits& other) { return *this = *this | other; }
  HWY_INLINE Bits& operator-=(const Bits& other) { return *this = *this - other; }
  HWY_INLINE bool operator==(const Bits& other) const { return (*this ^ other).none(); }

  /// The points beside one of these, inside the region or not.
  HWY_INLINE Bits beside() const { return (east() | west()) | (north() | south()); }
  /// The points beside at least two of these.
  HWY_INLINE Bits beside_two() const {
    return (east() & west()) | (north() & south()) | ((east() | west()) & (north() | south()));
  }
  HWY_INLINE Bits grown() const { return *this | beside(); }
  /// The same with the diagonals.
  HWY_INLINE Bits squared() const {
    const Bits rows = *this | east() | west();
    return rows | rows.north() | rows.south();
  }
  /// The points of `inside` that are joined to these within `inside`.
  HWY_INLINE Bits flooded(const Bits& inside) const {
    // Two steps a test: a mispredicted exit costs more than a wasted step.
    for (Bits reached = *this & inside;;) {
      const Bits once = reached.grown() & inside;
      reached = once.grown() & inside;
      if (reached == once) return reached;
    }
  }

 private:
  HWY_INLINE explicit Bits(const Plane& plane) : plane_(plane) {}
  HWY_INLINE Bits east() const { return Bits(plane_.east()); }
  HWY_INLINE Bits west() const { return Bits(plane_.west()); }
  HWY_INLINE Bits north() const { return Bits(plane_.north()); }
  HWY_INLINE Bits south() const { return Bits(plane_.south()); }

  Plane plane_{};
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>

#include "solver/search/uninitialised.h"
#include "solver/search/vector/knowledge.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// A proof, with all that a position must share with its own for the proof to hold there.
template <class B>
struct ZonePattern {
  bool fits(const Position<B>& position, Question question, bool needs_same_targets) const {
    const B differing = (attackers ^ position.attackers) | (defenders ^ position.defenders);
    if (ko != position.ko || !proof.answers(question) || differing.meets(zone)) return false;
    if (needs_same_targets) return targets == position.targets;
    // The target that lives is in the zone, and a kill of more targets is one of fewer.
    return proof.winner == Side::defender ? (targets & zone).within(position.targets)
                                          : position.targets.within(targets);
  }

  B zone;
  B attackers;
  B defenders;
  B targets;
  Proof proof;
  std::uint16_t ko;
  Side mover;
};

/// Recent proofs, found again in any position that agrees on their zone. That is what a zone
/// means, so the reuse is exact.
///
/// They are filed in pages. For each of the points near the targets and for each thing that can
/// stand there, a page has a row with a bit for every proof that this rules out. So one pass over
/// those points sifts the whole page.
template <class B>
class ZoneCache {
 public:
  static constexpr int page_size = 512;

  /// It keeps at least one page for each mover, and `memory` must have room for those.
  ZoneCache(const Field<B>& field, const Position<B>& start, std::span<std::byte> memory)
      : pages_(reinterpret_cast<ZonePage*>(memory.data())),
        depth_(std::max<int>(1, static_cast<int>(memory.size() / (2 * page_bytes)))),
        needs_same_targets_(field.goal.kind != GoalKind::life) {
    // The targets' own chains seldom change.
    const B steady = start.targets.flooded(start.defenders);
    B sifted;
    for (B near = start.targets, before; !(before == near); near = near.grown() & field.region) {
      (near - before - steady).for_each([&](int point) {
        if (point_count_ == most_points) return;
        ++point_count_;
        sifted |= B::at(point);
      });
      before = near;
    }
    sifted_ = sifted.words();
  }

  std::uint64_t pages_filled(Side mover) const {
    return filed_[static_cast<int>(mover)] / page_size;
  }

  /// Looks through so many of the newest pages.
  bool find(const Position<B>& position, Question question, int pages, ZonedProof<B>& zoned) {
    const std::uint64_t filed = filed_[static_cast<int>(position.mover)];
    if (filed == 0) return false;
    const std::uint64_t attackers = sift(position.attackers);
    const std::uint64_t defenders = sift(position.defenders);
    std::array<std::uint16_t, most_points> rows;
    for (int i = 0; i < point_count_; ++i)
      rows[i] = contents * i + content(attackers, defenders, i);

    const std::uint64_t newest = (filed - 1) / page_size;
    const int count =
        static_cast<int>(std::min<std::uint64_t>(std::min(pages, depth_), newest + 1));
    for (int age = 0; age < count; ++age) {
      const ZonePage& page = page_at(position.mover, newest - age);
      const Row left = page.not_ruled_out({rows.data(), static_cast<std::size_t>(point_count_)});
      std::uint64_t any = 0;
      for (const std::uint64_t word : left) any |= word;
      for (int word = row_words; any != 0 && word-- > 0;) {
        for (std::uint64_t rest = left[word]; rest != 0; rest -= std::bit_floor(rest)) {
          const ZonePattern<B>& found = page.patterns[64 * word + 63 - std::countl_zero(rest)];
          if (!found.fits(position, question, needs_same_targets_)) continue;
          zoned = {found.proof, found.zone};
          if (age >= stale_age) store(ZonePattern<B>(found));
          return true;
        }
      }
    }
    return false;
  }

  void store(const ZonePattern<B>& pattern) {
    const std::uint64_t number = filed_[static_cast<int>(pattern.mover)]++;
    ZonePage& page = page_at(pattern.mover, number / page_size);
    const int slot = static_cast<int>(number % page_size);
    if (slot == 0) {
      page.used = {};
      std::fill_n(page.rows.begin(), contents * point_count_, Row{});
    }
    page.patterns[slot] = pattern;
    const std::uint64_t bit = std::uint64_t{1} << (slot % 64);
    page.used[slot / 64] |= bit;
    const std::uint64_t attackers = sift(pattern.attackers);
    const std::uint64_t defenders = sift(pattern.defenders);
    for (std::uint64_t rest = sift(pattern.zone); rest != 0; rest &= rest - 1) {
      const int i = std::countr_zero(rest);
      const int needed = content(attackers, defenders, i);
      page.rows[contents * i + (needed == 0 ? 1 : 0)][slot / 64] |= bit;
      page.rows[contents * i + (needed == 2 ? 1 : 2)][slot / 64] |= bit;
    }
  }

 private:
  static constexpr int most_points = 48;
  static constexpr int contents = 3;
  static constexpr int row_words = page_size / 64;
  /// A proof that is found this many pages back is filed again.
  static constexpr int stale_age = 3;
  using Row = std::array<std::uint64_t, row_words>;

  struct alignas(64) ZonePage {
    HWY_INLINE Row not_ruled_out(std::span<const std::uint16_t> by) const {
      const hn::CappedTag<std::uint64_t, row_words> tag;
      constexpr std::size_t lanes = hn::MaxLanes(tag);
      std::array<hn::Vec<decltype(tag)>, row_words / lanes> left;
      for (std::size_t i = 0; i < left.size(); ++i) left[i] = hn::Load(tag, &used[i * lanes]);
#pragma GCC unroll 4
      for (const std::uint16_t row : by) {
        for (std::size_t i = 0; i < left.size(); ++i)
          left[i] = hn::AndNot(hn::Load(tag, &rows[row][i * lanes]), left[i]);
      }
      Row result;
      for (std::size_t i = 0; i < left.size(); ++i) hn::StoreU(left[i], tag, &result[i * lanes]);
      return result;
    }

    Row used;
    std::array<Row, std::size_t{contents} * most_points> rows;
    Uninitialised<ZonePattern<B>, page_size> patterns;
  };
  /// The same on every instruction set, so that they all search the same nodes.
  static constexpr std::size_t page_bytes =
      sizeof(Row) * (contents * most_points + 1) +
      page_size * (32 + 4 * (B::capacity > 256 && B::capacity <= 768 ? 96 : sizeof(B)));
  static_assert(sizeof(ZonePage) <= page_bytes);

  static int content(std::uint64_t attackers, std::uint64_t defenders, int i) {
    return static_cast<int>(((attackers >> i) & 1U) + 2 * ((defenders >> i) & 1U));
  }

  /// A bit for each point that has rows.
  HWY_INLINE std::uint64_t sift(const B& points) const {
    const auto words = points.words();
    std::uint64_t bits = 0;
    for (int i = 0; i < B::word_count; ++i)
      bits = bits << std::popcount(sifted_[i]) | gather_bits(words[i], sifted_[i]);
    return bits;
  }

  ZonePage& page_at(Side mover, std::uint64_t number) {
    return pages_[2 * (static_cast<std::uint32_t>(number) % depth_) + static_cast<int>(mover)];
  }

  ZonePage* pages_;
  int depth_;
  bool needs_same_targets_;
  int point_count_ = 0;
  typename B::WordArray sifted_;
  std::array<std::uint64_t, 2> filed_{};
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "solver/search/proof.h"
#include "solver/search/table.h"
#include "solver/search/vector/bits.h"
#include "solver/search/window.h"
#include "solver/task.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// The part of a task that never changes, cropped to its window.
template <class B>
struct Field {
  explicit Field(const Task& task, Symmetry view = {})
      : window(task.region, view),
        defender(task.defender),
        goal(task.goal),
        race(goal.has_rival_targets()),
        region(crop(task.region)),
        lanes(crop(task.lanes) & region),
        span(crop(goal.span) & region) {
    for (const Side side : {Side::attacker, Side::defender}) {
      const PointSet safe = task.safe & task.start.board.stones(task.color(side));
      anchors_[static_cast<int>(side)] = crop(safe.grown()) & region;
    }
  }

  B crop(const PointSet& points) const {
    typename B::WordArray words{};
    window.crop(points, B::stride, words.data());
    return B(words);
  }
  int index(Point on_board) const {
    const Point point = window.to_window(on_board);
    return point.y * B::stride + point.x;
  }
  Move move(int index) const {
    return index == pass_move ? Move::pass()
                              : window.to_board({index % B::stride, index / B::stride});
  }
  /// The points beside this side's safe stones. A chain that reaches one is safe too.
  const B& anchors(Side side) const { return anchors_[static_cast<int>(side)]; }

  Field with_sides_swapped() const {
    Field swapped = *this;
    swapped.defender = opponent(defender);
    std::swap(swapped.anchors_[0], swapped.anchors_[1]);
    return swapped;
  }

  SearchWindow window;
  Color defender;
  Goal goal;
  /// Some of the attacker's stones are targets too.
  bool race;
  B region;
  B lanes;
  B span;

 private:
  std::array<B, 2> anchors_;
};

/// The search board. It is copied, never undone.
template <class B>
struct Position {
  Position() = default;
  Position(const Field<B>& field, const Situation& situation)
      : attackers(field.crop(situation.board.stones(opponent(field.defender))) & field.region),
        defenders(field.crop(situation.board.stones(field.defender)) & field.region),
        targets(field.crop(situation.targets) & field.region),
        safe(field.anchors(Side::attacker).flooded(attackers) |
             field.anchors(Side::defender).flooded(defenders)),
        mover(situation.mover == field.defender ? Side::defender : Side::attacker) {
    const std::optional<Point> ban = situation.board.ko_point();
    if (ban && situation.board.legality(situation.mover, *ban) == Legality::ko &&
        field.crop({*ban}).meets(field.region)) {
      ko = field.index(*ban);
    }
  }

  const B& stones(Side side) const { return side == Side::attacker ? attackers : defenders; }
  B empty(const Field<B>& field) const { return field.region - (attackers | defenders); }
  /// The empty points of the lanes that the mover may not play on.
  B barred(const Field<B>& field) const {
    if (mover == Side::attacker || field.lanes.none()) return {};
    return field.lanes - (attackers | defenders.squared());
  }
  bool banned() const { return ko != no_move; }

  /// Plays a pass, or a move that is no suicide. Returns the captured stones.
  HWY_INLINE B play(const Field<B>& field, int move) {
    const B captured = place(field, move);
    if (field.goal.is_tactical()) [[unlikely]] {
      // See Goal::targets_after.
      const B left = targets & (defenders | (captured - captured.beside()));
      targets = field.goal.needs_every_target() && !(left == targets) ? B() : left;
    } else {
      targets -= captured;
    }
    return captured;
  }

  /// UMAC's NH hash (Black and others, 1999) of the whole position.
  HWY_INLINE Key key() const {
    __extension__ using Wide = unsigned __int128;
    Wide sum = 0;
    int next = 0;
    for (const B* plane : {&attackers, &defenders, &targets}) {
      const auto words = plane->words();
      for (int i = 0; i < B::word_count; i += 2, next += 2) {
        sum += Wide{words[i] + secrets[next]} * (words[i + 1] + secrets[next + 1]);
      }
    }
    const std::uint64_t rest = 2 * ko + static_cast<int>(mover);
    sum += Wide{rest + secrets[next]} * secrets[next + 1];
    const auto low = static_cast<std::uint64_t>(sum);
    const auto high = static_cast<std::uint64_t>(sum >> 64U);
    return {low ^ scramble(high), static_cast<std::uint32_t>(scramble(low + high) >> 32U)};
  }

  B attackers;
  B defenders;
  /// Of both sides in a race.
  B targets;
  /// The stones of both sides that are joined to safe ones.
  B safe;
  int ko = no_move;
  Side mover = Side::attacker;

 private:
  HWY_INLINE B place(const Field<B>& field, int move) {
    const Side side = mover;
    mover = opponent(side);
    ko = no_move;
    if (move == pass_move) return {};

    B& own = side == Side::attacker ? attackers : defenders;
    B& other = side == Side::attacker ? defenders : attackers;
    const B stone = B::at(move);
    const B around = stone.beside();
    own |= stone;
    const B anchored = (stone & field.anchors(side)) | (around & safe & own);
    if (anchored.any()) safe |= stone.flooded(own - safe);

    const B open = empty(field);
    const B breathing = open.beside();
    const B pressed = (around & other) - (breathing | safe);
    if (pressed.none()) return {};
    const B chains = pressed.flooded(other);
    const B captured = chains - breathing.flooded(chains);
    other -= captured;
    if (((around & (own | open)) | anchored).none() && captured.count() == 1) ko = captured.first();
    return captured;
  }

  static constexpr std::uint64_t scramble(std::uint64_t word) {
    word = (word ^ (word >> 31U)) * 0x9E3779B97F4A7C15;
    return (word ^ (word >> 29U)) * 0xD6E8FEB86659FD93;
  }
  static constexpr auto secrets = [] {
    std::array<std::uint64_t, 3 * B::word_count + 2> words{};
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = scramble(scramble(i + 1)) | 1U;
    return words;
  }();
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

// The side that relies on a count does without the moves that could repeat a position. So each game
// is finite, and a value doesn't depend on what was searched before it.

#include "solver/search/eyes/big_eye.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

namespace tsumego {
namespace {

using EyePoints = std::uint8_t;

/// How often the side that relies on the count may play a loose stone, or capture some.
constexpr int most_repeats = 2;

class BigEyeGame {
 public:
  BigEyeGame(const BigEye& eye, bool favours_owner)
      : neighbours_(eye.neighbours), favours_owner_(favours_owner), name_(favours_owner ? 3 : 2) {
    for (int point = 1; point < BigEye::most_points; ++point)
      name_ = name_ << point | (neighbours_[point] & ((1U << point) - 1));
  }

  struct State {
    explicit State(const BigEye& eye)
        : points(eye.points),
          by_chain(eye.by_chain),
          fillers(eye.fillers),
          loose(eye.loose),
          outside(eye.outside) {}

    EyePoints empty() const { return points & ~(fillers | loose); }
    bool has_liberty() const { return outside > 0 || (empty() & by_chain) != 0; }

    EyePoints points;
    EyePoints by_chain;
    EyePoints fillers;
    EyePoints loose;
    EyePoints banned = 0;
    int outside;
    int repeats = 0;
  };

  int with_owner_to_move(State state) const {
    state.banned = 0;
    int most = std::min(1 + with_filler_to_move(state), BigEye::endless);
    for (EyePoints rest = state.empty(); rest != 0 && most < BigEye::endless; rest &= rest - 1) {
      if (const std::optional<State> next = after_owner(state, lowest(rest)))
        most = std::max(most, with_filler_to_move(*next));
    }
    if (favours_owner_ && state.outside > 0) {
      --state.outside;
      if (state.has_liberty()) most = std::max(most, with_filler_to_move(state));
    }
    return most;
  }

  int with_filler_to_move(const State& state) const {
    struct KnownCount {
      std::uint64_t name;
      int spare;
    };
    constexpr int table_bits = 15;
    thread_local std::vector<KnownCount> table(1U << table_bits);
    const std::uint64_t name = name_of(state);
    KnownCount& entry = table[(name * 0x9E3779B97F4A7C15) >> (64 - table_bits)];
    if (entry.name == name) return entry.spare;

    int least = BigEye::endless;
    const auto consider = [&](const State& next) {
      least = next.has_liberty() ? std::min(least, with_owner_to_move(next)) : 0;
    };
    for (EyePoints rest = state.empty() & ~state.banned; rest != 0 && least > 0; rest &= rest - 1) {
      if (const std::optional<State> next = after_filler(state, lowest(rest))) consider(*next);
    }
    if (state.outside > 0 && least > 0) {
      State next = state;
      --next.outside;
      consider(next);
    }
    entry = {name, least};
    return least;
  }

 private:
  static EyePoints lowest(EyePoints points) { return points & -points; }

  EyePoints beside(EyePoints points) const {
    EyePoints all = 0;
    for (; points != 0; points &= points - 1) all |= neighbours_[std::countr_zero(points)];
    return all;
  }

  EyePoints flooded(EyePoints from, EyePoints stones) const {
    for (EyePoints reached = from & stones;;) {
      const EyePoints more = reached | (beside(reached) & stones);
      if (more == reached) return reached;
      reached = more;
    }
  }

  EyePoints without_liberty(const State& state, EyePoints stones) const {
    return stones & ~flooded(beside(state.empty()), stones);
  }

  std::optional<State> after_owner(State state, EyePoints point) const {
    const bool joins = (state.by_chain & point) != 0;
    state.loose |= point;
    const EyePoints captured = without_liberty(state, state.fillers);
    state.fillers &= ~captured;
    if (joins) {
      const EyePoints joined = flooded(point, state.loose);
      state.loose &= ~joined;
      state.points &= ~joined;
      state.by_chain = (state.by_chain | beside(joined)) & state.points;
      return state.has_liberty() ? std::optional(state) : std::nullopt;
    }
    // To take one stone might be to take a ko back.
    if (!favours_owner_ && (std::has_single_bit(captured) || ++state.repeats > most_repeats))
      return std::nullopt;
    if (std::has_single_bit(captured) &&
        (beside(point) & (state.empty() | state.loose)) == captured)
      state.banned = captured;
    return without_liberty(state, state.loose) == 0 ? std::optional(state) : std::nullopt;
  }

  /// The chain has no liberty afterwards if the move has taken it.
  std::optional<State> after_filler(State state, EyePoints point) const {
    state.fillers |= point;
    if (!state.has_liberty()) return state;
    const EyePoints captured = without_liberty(state, state.loose);
    state.loose &= ~captured;
    if (captured != 0 && favours_owner_ && ++state.repeats > most_repeats) return std::nullopt;
    return without_liberty(state, state.fillers) == 0 ? std::optional(state) : std::nullopt;
  }

  std::uint64_t name_of(const State& state) const {
    std::uint64_t name = name_;
    for (const EyePoints set : {state.points, state.by_chain, state.fillers, state.loose})
      name = name << BigEye::most_points | set;
    name = name << 3U | std::bit_width(state.banned);
    return (name << 2U | state.repeats) << 5U | state.outside;
  }

  std::array<EyePoints, BigEye::most_points> neighbours_;
  bool favours_owner_;
  std::uint64_t name_;
};

}  // namespace

int most_spare_moves(const BigEye& eye) {
  return BigEyeGame(eye, true).with_owner_to_move(BigEyeGame::State(eye));
}

int least_spare_moves(const BigEye& eye) {
  return BigEyeGame(eye, false).with_filler_to_move(BigEyeGame::State(eye));
}

}  // namespace tsumego

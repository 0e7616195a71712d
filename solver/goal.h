#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/board.h"
#include "solver/value.h"

namespace tsumego {

enum class GoalKind : std::uint8_t { life, race, capture, connect };

inline constexpr std::array<std::string_view, 4> goal_names{"life", "race", "capture", "connect"};
inline constexpr int most_horizon = 9;

/// What a task is played for. docs/game.md defines each kind.
///
/// A *tactical* goal is played on the open board, so it needs a horizon at which the pursuer gives
/// up. A race with one is a capture; a race without one has targets of both colours.
struct Goal {
  GoalKind kind = GoalKind::life;
  /// The liberties with which a chain has escaped before it runs, or the distance at which stones
  /// are cut.
  int horizon = 0;
  /// To capture one of the targets is enough.
  bool any_target = false;
  /// The points through which targets may connect, or on which a chain's stones count as its run.
  PointSet span{};

  bool is_tactical() const { return horizon > 0; }
  bool has_rival_targets() const { return kind == GoalKind::race && !is_tactical(); }
  bool needs_every_target() const { return any_target || kind == GoalKind::connect; }
  /// In a tactical goal: the side that loses by endless play, and at the horizon.
  Side pursuer() const { return kind == GoalKind::connect ? Side::defender : Side::attacker; }
  /// Only life tells survival from full life.
  Question asked(Question question) const {
    if (is_tactical()) question.full_life = pursuer() == Side::defender;
    return question;
  }

  /// The targets after a move that has captured these stones. In a tactical goal a lone target
  /// keeps its point for one move, as a ko or a snapback may bring it back.
  PointSet targets_after(const PointSet& targets, const PointSet& captured,
                         const Board& board) const;
  /// How many moves the pursuer is from his aim, if he plays alone: liberties with the run's
  /// allowance, or the widest gap. It is at most `most_horizon`.
  int distance(const Board& board, const PointSet& targets, const PointSet& safe = {}) const;

  friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace tsumego

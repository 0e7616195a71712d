#pragma once

#include <optional>

#include "board/board.h"
#include "solver/goal.h"
#include "solver/value.h"

namespace tsumego {

/// What changes as a task is played. The ko ban is the board's.
struct Situation {
  Board board;
  Color mover = Color::black;
  /// The targets that are not yet captured. See Goal::targets_after for one on an empty point.
  PointSet targets;
  /// The last move was the defender's pass, made while no ban stood.
  bool after_quiet_pass = false;

  friend bool operator==(const Situation&, const Situation&) = default;
};

inline bool retakes_ko(const Board& board, Move move) {
  return !move.is_pass() && board.ko_point() == move.point();
}

/// One exact game. Every point beside the region holds a safe stone or is off the board.
struct Task {
  Situation start;
  Color defender = Color::black;
  /// Where stones may be played. It includes the points of all stones that can be captured.
  PointSet region;
  /// Stones outside the region, which can't be captured.
  PointSet safe;
  /// Points of the region at which the defender may play only next to a stone of his in the region,
  /// diagonals included. He can crawl and cut there, but not jump.
  PointSet lanes{};
  Goal goal{};

  Side side(Color color) const { return color == defender ? Side::defender : Side::attacker; }
  Color color(Side side) const { return side == Side::defender ? defender : opponent(defender); }

  /// Whether the mover may play this. Taking a ko back is allowed only `with_threat`.
  bool allows(const Situation& situation, Move move, bool with_threat = false) const;
  /// Plays an allowed move. Counting threats is left to the caller.
  Situation after(const Situation& situation, Move move) const;
  /// The winner, if the game is over. Of life, it sees only the capture.
  std::optional<Side> winner(const Situation& situation) const;
  /// One of its situations that is shown on the real board, with the fence as it is in `start`.
  Situation fenced(const Situation& shown) const;
};

}  // namespace tsumego

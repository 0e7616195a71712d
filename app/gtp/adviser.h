#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/game.h"
#include "problems/goal.h"
#include "solver/goal.h"

namespace tsumego::gtp {

/// What an attack or a defence comes to. The numbers are GNU Go's.
enum class Success : std::uint8_t {
  fails = 0,
  outright = 1,
  /// A ko in which the other side needs threats.
  good_ko = 2,
  /// A ko in which the mover needs threats.
  bad_ko = 3,
};

inline Success success_of(Side mover, Value value) {
  if (value.outcome() == Outcome::ko)
    return value.needs() == mover ? Success::bad_ko : Success::good_ko;
  return (value == Value::dead()) == (mover == Side::attacker) ? Success::outright : Success::fails;
}

struct OwlResult {
  Success success = Success::fails;
  Move move = Move::pass();
  bool is_guess = false;
  /// It is proved only in a frame, or within a horizon.
  bool is_probable = false;
};

/// A group, with what comes of each side's moving first. A ko counts as a success.
struct Dragon {
  enum class Safety : std::uint8_t { alive, critical, dead, unknown };

  Point stone;
  Safety status = Safety::unknown;
  Move attack = Move::pass();
  Move defence = Move::pass();
  bool is_probable = false;
};

/// What a problem's file says about it.
struct Hints {
  /// The stones at stake.
  PointSet marked;
  std::optional<Color> likely_defender;
  std::optional<Aim> aim{};
};

/// The stones that a count needs to know of.
struct Ending {
  PointSet dead;
  PointSet seki;
  PointSet to_fill{};
};

struct RatedMove {
  /// Its proved value for the mover, from 0 for an outright loss to 10,000 for an outright win.
  int rating = 0;
  /// The move, and what follows it.
  std::vector<Move> line;
};

/// Answers the questions that need a search. `seconds` limits each, and 0 is no limit.
class Adviser {
 public:
  Adviser() = default;
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;
  virtual ~Adviser() = default;

  /// The mover attacks or defends the stone's group. Nothing if there is not even a guess.
  virtual std::optional<OwlResult> attempt(const Board& board, Point stone, Color mover,
                                           double seconds) = 0;
  /// The same for the capture or the link of these stones' chains.
  virtual std::optional<OwlResult> pursue(const Board& board, GoalKind goal, const PointSet& stones,
                                          Color mover, double seconds) = 0;
  virtual Dragon dragon(const Board& board, Point stone, double seconds) = 0;
  virtual std::vector<Dragon> dragons(const Board& board, double seconds) = 0;
  /// The move in the local problem, or a pass. It is legal in the game.
  virtual Move move(const Game& game, Color mover, const Hints& hints, double seconds) = 0;
  /// Tells each move of the local problem as it is proved, for as long as that `is_wanted`. A
  /// move that is told again has a new rating.
  virtual void rate_moves(const Game& game, Color mover, const Hints& hints, double seconds,
                          const std::function<void(const RatedMove&)>& tell,
                          const std::function<bool()>& is_wanted) = 0;
  virtual Ending ending(const Board& board, double seconds) = 0;
};

}  // namespace tsumego::gtp

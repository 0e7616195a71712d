#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "board/board.h"

// A proof of one problem's value. docs/proofs.md has the format, and why the checks are enough.
namespace tsumego::proof {

inline constexpr int most_threats = 5;
/// Values are ranked from the defender's worst: dead, ten kos, seki and alive.
inline constexpr int dead = 0;
inline constexpr int alive = 2 * most_threats + 2;

inline constexpr int most_region_points = 361;
/// In one strategy.
inline constexpr int most_nodes = 2'000'000;

/// Why a proof is not accepted.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What is played for. Life with targets of both colours is a capturing race.
enum class Stake : std::uint8_t { life, capture, any_capture, link };

inline constexpr int least_horizon = 2;
inline constexpr int most_horizon = 9;

/// All that a proof takes for granted.
struct Setup {
  /// Its ko ban is not used.
  Board board;
  Color defender = Color::black;
  Color to_play = Color::black;
  PointSet region;
  PointSet safe;
  /// The safe stones that stand for open points of the printed problem.
  PointSet fence;
  /// Of both colours in a capturing race.
  PointSet targets;
  std::optional<Point> ko;
  bool after_quiet_pass = false;
  Stake stake = Stake::life;
  /// The liberties with which a chain has escaped, or the distance at which stones are cut.
  int horizon = 0;
  /// The points through which the targets may link, or on which stones count as a chain's run.
  PointSet span{};

  bool is_tactical() const { return stake != Stake::life; }
  /// Then the targets are the same for as long as the game lasts.
  bool needs_every_target() const { return stake == Stake::any_capture || stake == Stake::link; }
};

/// The winner's move, and the node that covers the position after it.
struct Counter {
  Move reply = Move::pass();
  std::uint32_t node = 0;

  friend bool operator==(Counter, Counter) = default;
};

struct Branch {
  Point move;
  Counter answer;
};

enum class Rule : std::uint8_t {
  /// The winner has reached his goal.
  end,
  /// The attacker meets a pass, or a move outside the zone, by closing in.
  siege,
  /// One answer meets a pass and every move that has no branch.
  otherwise,
};

/// Says that the loser, to move, loses every position that matches a pattern.
struct Node {
  /// A symbol for each point of the region, in reading order.
  std::string points;
  /// The winner holds at least this many. If it is negative, the loser holds at most that many.
  int threats = 0;
  std::optional<Point> ko;
  Rule rule = Rule::end;
  Counter otherwise;
  std::vector<Branch> branches;
};

struct Strategy {
  /// The reply is a pass, and is not played, if the loser moves first.
  Counter start;
  /// For a defender who has just passed quietly, and loses his threats if the attacker passes too.
  std::optional<Counter> after_passes;
  std::vector<Node> nodes;
};

struct Certificate {
  /// One line of any bytes. Nothing rests on it.
  std::string name;
  Setup game;
  int value = dead;
  /// Shows that the defender gets this value. Not for `dead`.
  Strategy defence;
  /// Shows that he gets no more. Not for `alive`.
  Strategy attack;
};

}  // namespace tsumego::proof

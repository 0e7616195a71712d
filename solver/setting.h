#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

#include "board/board.h"
#include "problems/goal.h"
#include "solver/goal.h"
#include "solver/value.h"

namespace tsumego {

/// A position, with all that the user and the file say about how to take it.
struct Setting {
  Board board;
  Color to_play = Color::black;
  /// Exactly these stones are the targets, as `MA` marks them. Both colours make a capturing race.
  PointSet marked;
  /// Each of these stones stands for its group, as `--target` names it. It outranks `marked`.
  PointSet named;
  /// The user's word, which outranks everything else.
  std::optional<Color> defender;
  PointSet region;
  /// Hints from goal text and from other marks. They are tried first, but the stones outrank them.
  std::optional<Color> likely_defender;
  PointSet hinted;
  /// Points that an open frame must hold, such as the moves of a book's lines.
  PointSet also_playable;
  /// Stones that a book's lines capture, and that are therefore not taken to be safe.
  PointSet capturable;
  /// Stones that a book's winner leaves short of liberties, and those of them that his last move
  /// does. Each chain of them may be what the problem is about.
  PointSet pressed;
  PointSet prey;
  /// The user's word on the goal, and what the goal text asks of the first player.
  std::optional<GoalKind> goal;
  std::optional<Aim> aim;

  /// The stones that the user or the file puts at stake.
  const PointSet& given() const { return named.empty() ? marked : named; }
  bool names_target() const { return !given().empty(); }
  /// Whether they say where the fight is, by its stones or by its region.
  bool names_fight() const { return names_target() || !region.empty(); }
};

/// The request contradicts itself or the rules. The message names the point and the cause.
class RequestError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Who holds the empty points round an open region.
enum class Fence : std::uint8_t {
  /// Life behind the attacker's fence is life without it.
  attacker,
  /// A target that gets there has escaped. Death within the defender's fence is death without it.
  defender,
};

/// Something that a frame takes for granted, and that may cost the defender his best result.
struct Doubt {
  enum class Subject : std::uint8_t {
    /// The frame is narrower than usual.
    narrow,
    /// The defender may crawl along the edge.
    edge,
    /// Stones of the wall may be captured.
    wall,
    /// A stretch of the fence is too near.
    room,
    /// He may need several of these at once.
    several,
  };

  Subject subject = Subject::room;
  /// The wall's stones, or else the points that a wider frame adds.
  PointSet points;

  friend bool operator==(const Doubt&, const Doubt&) = default;
};

/// Another way to take the position, which makes a problem too.
struct OtherQuestion {
  Color defender = Color::black;
  PointSet targets;
  Value value = Value::dead();
  Move best = Move::pass();
};

enum class FrameKind : std::uint8_t {
  /// The wall has no gap.
  closed,
  /// The outcome is the same whoever holds the fence.
  independent,
  /// It is not proved to be the same.
  assumed,
};

enum class UnknownReason : std::uint8_t { time, not_life_and_death };

}  // namespace tsumego

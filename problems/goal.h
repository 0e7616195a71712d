#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "board/color.h"

namespace tsumego {

/// What the first player is asked to do.
enum class Aim : std::uint8_t {
  live,
  kill,
  ko,
  seki,
  win_race,
  connect,
  cut,
  capture,
  /// One of several chains, as in a double atari.
  capture_any,
  escape,
  /// Something about eyes, for either side.
  eyes,
  /// A good move, with no word of what is at stake.
  best_move,
  opening_or_endgame,
};

/// What a text says of the position as it stands, instead of setting a task.
enum class StatusClaim : std::uint8_t {
  /// "Already alive", 黑棋不死.
  alive,
  /// "Already dead".
  dead,
  /// The first player needs no move.
  settled,
  /// The first player can't reach the goal.
  no_solution,
};

/// What a title or comment says. It is only a hint: the stones outrank it.
struct StatedGoal {
  std::optional<Color> player;
  std::optional<Aim> aim;
  /// Whose stones are at stake.
  std::optional<Color> defender;
  std::optional<StatusClaim> status;

  /// Takes from `other` what this goal leaves open.
  void fill_from(const StatedGoal& other);

  friend bool operator==(const StatedGoal&, const StatedGoal&) = default;
};

/// Understands English, Chinese, Japanese, Korean and Russian. Of a text that describes several
/// problems, it keeps only what holds for all of them.
StatedGoal parse_goal(std::string_view text);

/// Whose stones are at stake, if this is what the player is to do.
std::optional<Color> defender_for(std::optional<Aim> aim, Color player);

/// Whether a comment tells of a ko, and does not merely rule one out.
bool speaks_of_ko(std::string_view text);

}  // namespace tsumego

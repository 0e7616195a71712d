#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "board/color.h"

namespace tsumego {

/// What the first player is asked to do.
enum class Aim : std::uint8_t { live, kill, ko, seki, win_race, connect };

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
struct Goal {
  std::optional<Color> player;
  std::optional<Aim> aim;
  /// Whose life is at stake.
  std::optional<Color> defender;
  std::optional<StatusClaim> status;

  /// Takes from `other` what this goal leaves open.
  void fill_from(const Goal& other);

  friend bool operator==(const Goal&, const Goal&) = default;
};

/// Understands English, Chinese, Japanese, Korean and Russian. Of a text that describes several
/// problems, it keeps only what holds for all of them.
Goal parse_goal(std::string_view text);

/// Whether a comment tells of a ko, and does not merely rule one out.
bool speaks_of_ko(std::string_view text);

}  // namespace tsumego

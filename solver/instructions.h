#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/problem.h"
#include "solver/solve.h"

namespace tsumego {

/// The aims that a user can ask for.
inline constexpr std::array<std::string_view, 6> aim_words{"live",   "kill",    "capture",
                                                           "escape", "connect", "cut"};
inline constexpr std::array aims_of_words{Aim::live,   Aim::kill,    Aim::capture,
                                          Aim::escape, Aim::connect, Aim::cut};

/// Makes one of those the first player's aim. Throws RequestError if another defender is set.
void impose(Aim aim, Setting& setting);

/// The user's word on every problem of a run.
struct Instructions {
  /// For each problem; 0 for no limit.
  double seconds = 10;
  /// Point names, whose meaning depends on each problem's board.
  std::vector<std::string> targets;
  /// Two opposite corners for each rectangle.
  std::vector<std::string> region;
  std::optional<Color> defender;
  /// What the first player is to do, whatever the file says: one of `aim_words`.
  std::optional<Aim> aim{};
  bool thorough = false;

  /// Joins it with what the file says. Throws RequestError.
  Request request(const Problem& problem) const;
};

/// Throws RequestError, which names the flag, for a point off this board.
std::vector<Move> moves_on(const Board& board, const std::vector<std::string>& names,
                           std::string_view flag);
/// The same for names that must be stones.
PointSet chains_named(const Board& board, const std::vector<std::string>& names,
                      std::string_view flag);

}  // namespace tsumego

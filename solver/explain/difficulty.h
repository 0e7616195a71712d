#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solver/solve.h"

// How hard a problem is for a person, on the scale of ranks: 1 is 30 kyu, 30 is 1 kyu, and 31 is
// 1 dan. It is a guess.
namespace tsumego {

/// It depends only on the stones, the player and the targets, so a problem that is not solved has
/// one too. Empty if there are no targets.
std::optional<double> difficulty_of(const Solution& solution);
/// What that is worked out from.
Clues difficulty_clues(const Solution& solution);

/// The nearest rank.
int level_of(double difficulty);
/// Such as "12 kyu" or "2 dan".
std::string level_name(int level);
/// Reads "12k", "12 kyu", "2d" or "2 dan".
std::optional<int> parse_level(std::string_view text);

}  // namespace tsumego

#pragma once

#include <vector>

#include "solver/analysis/reading.h"

// The readings of the tactical goals.
namespace tsumego {

/// A reading, and about how many stones hang on it.
struct Quarry {
  Reading reading;
  float worth = 0;
};

/// For these stones of one colour, with the nearest horizon that leaves the game open.
Reading tactical_reading(const Board& board, GoalKind kind, const PointSet& targets,
                         bool any_target = false);

/// The defender's chains that are short of liberties, one at a time. In a race, those that press
/// on a weak enemy chain are worth more.
std::vector<Quarry> chains_to_catch(const Board& board, Color defender, GoalKind kind);
/// Pairs of them, of which either will do.
std::vector<Quarry> pairs_to_catch(const Board& board, Color defender);
/// Pairs of his chains that stand near each other.
std::vector<Quarry> links_to_make(const Board& board, Color defender);

}  // namespace tsumego

#pragma once

#include <optional>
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
/// on a weak enemy chain are worth more. Without a kind, that tells a race from a capture.
std::vector<Quarry> chains_to_catch(const Board& board, Color defender,
                                    std::optional<GoalKind> kind);
/// Pairs of them, of which either will do.
std::vector<Quarry> pairs_to_catch(const Board& board, Color defender);
/// Pairs of his chains that stand near each other.
std::vector<Quarry> links_to_make(const Board& board, Color defender);
/// Pairs of chains beside an eye, which is false if they are cut at the corner between them.
std::vector<Quarry> eyes_to_spoil(const Board& board);
/// Those of both colours that a problem without a word may mean, which is mostly a capture.
std::vector<Quarry> unasked_quarries(const Board& board, Color player);
/// The largest pairs of chains that are shut in and touch, with the player's as the defender's.
std::vector<Reading> races_to_win(const Board& board, Color player);

}  // namespace tsumego

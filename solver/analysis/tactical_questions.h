#pragma once

#include <vector>

#include "solver/analysis/hypothesis.h"

// The hypotheses of the tactical goals.
namespace tsumego {

/// Stones to be caught, saved, linked or cut.
struct Prey {
  PointSet stones;
  /// About how many stones hang on it.
  float stake = 0;
  /// They press on a weak enemy chain of some size.
  bool is_racing = false;
};

/// For these stones of one colour, with the nearest horizon that leaves the game open.
Hypothesis tactical_hypothesis(const Board& board, GoalKind kind, const PointSet& targets,
                               bool any_target = false);

// Each list has the greatest stake first.

/// The defender's chains that are short of liberties, one at a time.
std::vector<Prey> chains_to_catch(const Board& board, Color defender);
/// Pairs of them, of which either will do.
std::vector<Prey> pairs_to_catch(const Board& board, Color defender);
/// Pairs of his chains that stand near each other.
std::vector<Prey> links_to_make(const Board& board, Color defender);
/// Pairs of chains beside an eye, which is false if they are cut at the corner between them.
std::vector<Hypothesis> eyes_to_spoil(const Board& board);
/// The largest pairs of chains that are shut in and touch, with the player's as the defender's.
std::vector<Hypothesis> races_to_win(const Board& board, Color player);

}  // namespace tsumego

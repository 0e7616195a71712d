#pragma once

#include <vector>

#include "solver/explain/grader.h"

namespace tsumego {

// All are for a mover who doesn't lose outright.

/// The solution of a position in which passing won't do. Starting from the proof's move, it looks
/// for a more direct one only where the proof shows signs of a delay.
Move solution_move(Grader& grader, const Situation& situation, Value value);

/// Every move on the board that keeps the value, the likeliest first.
std::vector<Move> best_moves(Grader& grader, const Situation& situation, Value value);

/// The same without those that only delay.
std::vector<Move> direct_moves(Grader& grader, const Situation& situation, Value value);

/// Those of the `best` moves that have a reply after which another of them is still to be played,
/// and nothing else will do. Moves that can be played in either order are no delays.
std::vector<Move> delaying_moves(Grader& grader, const Situation& situation, Value value,
                                 const std::vector<Move>& best);

}  // namespace tsumego

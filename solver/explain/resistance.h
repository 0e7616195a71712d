#pragma once

#include <vector>

#include "solver/explain/grader.h"

namespace tsumego {

/// A move that can't change the result.
struct Resistance {
  Move move;
  /// The size of the proof after the move.
  double size = 1;
};

/// The mover's likely tries for better than `value`, the most stubborn first, as far as they are on
/// record: a move that the proof could ignore is no resistance. The mover must not be at his best
/// possible value.
std::vector<Resistance> resistances(Grader& grader, const Situation& situation, Value value);

}  // namespace tsumego

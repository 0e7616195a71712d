#pragma once

#include <cstddef>
#include <vector>

#include "solver/explain/grader.h"

namespace tsumego {

/// Play by both sides that keeps one value.
struct Sequence {
  std::vector<Move> moves;
  /// The situation after the last move.
  Situation end;
  /// If play would go on in a circle: how many moves the circle has.
  std::size_t circle = 0;
};

/// How play goes on from a situation of this value, until the result is plain or the ko is taken.
/// It never ends with a pass, nor with a move of a side that loses outright.
Sequence continuation(Grader& grader, const Situation& situation, Value value);

/// Up to `count` moves of a side that loses outright which a player would try and which need an
/// answer, the most stubborn first.
std::vector<Move> sensible_tries(Grader& grader, const Situation& situation, Value value,
                                 std::size_t count);

}  // namespace tsumego

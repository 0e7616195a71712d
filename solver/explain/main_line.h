#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "solver/explain/grader.h"
#include "solver/explain/tries.h"

namespace tsumego {

/// Play by both sides that keeps one value.
struct Sequence {
  std::vector<Move> moves;
  /// The situation after the last move.
  Situation end;
  /// If play would go on in a circle: how many moves the circle has.
  std::size_t circle = 0;
};

/// The move that a book would print after so many. Empty where it would end the line.
std::optional<Move> next_move(Grader& grader, const Situation& situation, Value value,
                              std::size_t played);

/// How play goes on from a situation of this value, until the result is plain or the ko is taken.
/// It never ends with a pass, nor with a move of a side that loses outright.
/// It ends the sooner, the more moves were `played` to get there.
Sequence continuation(Grader& grader, const Situation& situation, Value value,
                      std::size_t played = 1);

/// Whether a book would go on with this try of a side that loses outright, after so many moves.
bool goes_on_with(Grader& grader, const Situation& situation, Value value, const Try& next,
                  std::size_t played);

}  // namespace tsumego

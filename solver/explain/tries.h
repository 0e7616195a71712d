#pragma once

#include <cstddef>
#include <vector>

#include "solver/explain/grader.h"

// The moves that don't work, but that a person would try. The weights are logistic fits to the
// lines of a printed book, which docs/diagrams.md names.
namespace tsumego {

struct Try {
  Move move;
  /// A book is e times as likely to print a move that has 1 more.
  double appeal = 0;
  /// Of the proof after it.
  double size = 1;
  bool captures = false;

  /// Whether a book would still print it after this many moves.
  bool is_worth_printing(std::size_t played) const;
};

/// The mover's likely tries for better than `value` that need an answer, the most appealing first.
/// He must not be at his best possible value.
std::vector<Try> tries(Grader& grader, const Situation& situation, Value value);

/// Up to `count` of those: the best, and others that are not far behind.
std::vector<Move> sensible_tries(Grader& grader, const Situation& situation, Value value,
                                 std::size_t count);

/// The first moves that tempt a student, right or wrong, the likeliest first. Those of the main
/// `line` do, as he may play them in the wrong order.
std::vector<Move> tempting_moves(Grader& grader, const Situation& situation, Value value,
                                 const std::vector<Move>& line);

}  // namespace tsumego

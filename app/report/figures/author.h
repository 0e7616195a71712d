#pragma once

#include <string>
#include <vector>

#include "diagrams/study.h"
#include "problems/problem.h"
#include "solver/verify/book.h"

namespace tsumego {

/// What a problem's file says of its answer, and where that is proved to be at fault.
struct Author {
  /// It must have been read with its answers, if they are to count.
  explicit Author(const Problem& source) : problem(source), book(verify::read_book(source)) {}

  /// Whether a fault is proved in the last move of the line, or for no moves in the problem itself.
  bool is_at_fault(const std::vector<Move>& line) const;
  /// Gives a line that ends where the file's does the author's last word, if that says more than
  /// the result.
  void add_comment(const std::vector<Move>& moves, diagrams::Line& line) const;

  const Problem& problem;
  verify::Book book;
  std::vector<verify::Finding> findings;
};

/// The solver doubts a line that the author calls right, but no fault is proved.
struct Dispute {
  std::vector<Move> line;
};

}  // namespace tsumego

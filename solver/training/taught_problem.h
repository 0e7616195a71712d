#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/frame.h"
#include "solver/verify/book.h"

namespace tsumego {

/// A real problem to learn from, with its book's lines if it has any.
struct TaughtProblem {
  Setting setting;
  verify::Book book;

  bool has_answer() const { return book.start.claim == Claim::right; }
  /// The reader's frame for the likeliest group whose fight holds the book's answer.
  std::optional<Frame> arena() const;
};

}  // namespace tsumego

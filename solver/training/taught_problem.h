#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/frame.h"
#include "solver/verify/book.h"

namespace tsumego {

/// A capture or a link that a problem may mean, in the reader's frame.
struct LikelyTactic {
  Frame arena;
  /// Its part of the odds of all candidates, before any search.
  float share = 0;
};

/// A real problem to learn from, with its book's lines if it has any.
struct TaughtProblem {
  Setting setting;
  verify::Book book;

  bool has_answer() const { return book.start.claim == Claim::right; }
  bool is_answer(Move move) const {
    const verify::Step* step = book.start.find(move);
    return step != nullptr && step->claim == Claim::right;
  }
  /// One in ten of those with an answer is never taught, and tests the reader. Its stones decide,
  /// however they are turned, so that a run which resumes on other books holds it out again.
  bool is_held_out() const;
  /// The reader's frame for the likeliest group whose fight holds the book's answer.
  std::optional<Frame> arena() const;
  std::vector<LikelyTactic> tactics() const;
};

}  // namespace tsumego

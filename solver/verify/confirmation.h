#pragma once

#include "solver/verify/interpretation.h"

namespace tsumego::verify {

/// What is left of a book's mistakes, once the frame and the goal are called into question.
struct Confirmation {
  /// Those that an open frame or a guessed goal may have caused are warnings.
  std::vector<Finding> findings{};
  /// The book gives too little support to the goal that was guessed.
  bool doubts_goal = false;
  /// Its own answer speaks against that goal, so nothing that was found under it counts.
  bool rejects_goal = false;
  /// Time ran out before a mistake was confirmed or cleared.
  bool is_cut_short = false;
  std::uint64_t nodes = 0;
};

/// Whether nothing but the stones and the lines says that the problem has this goal.
bool is_guess(const Request& request, const Book& book, const CheckedHypothesis& checked);

Confirmation confirm(Engine& engine, const Request& request, const Book& book,
                     const Interpretation& meant, const Deadline& deadline);

}  // namespace tsumego::verify

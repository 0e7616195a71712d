#pragma once

#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/verify/book.h"

namespace tsumego::verify {

/// Something that the book may be about.
struct LikelyGoal {
  Hypothesis hypothesis;
  /// From 0 to 1: that its right lines end with this goal reached, and its wrong ones without.
  float fit = 1;
};

/// What the setting allows to be at stake, the best fit first. Only the ends of the lines are
/// judged, where a book takes the result to be plain. All of it is a guess.
std::vector<LikelyGoal> likely_goals(Analysis& analysis, const Book& book);

}  // namespace tsumego::verify

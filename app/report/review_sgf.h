#pragma once

#include <string>

#include "problems/problem.h"
#include "solver/review/review.h"

namespace tsumego {

/// The game as it came, with a comment on each mistake, and its lines as variations.
std::string review_sgf(const Problem& game, const Review& review);

}  // namespace tsumego

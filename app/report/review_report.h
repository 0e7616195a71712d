#pragma once

#include <string>

#include "problems/problem.h"
#include "solver/review/review.h"

namespace tsumego {

/// Such as "Black 159 at Q7".
std::string played_text(const Misplay& mistake);
/// Such as "Black 159 at Q7 misses a kill: White's group at R4, 12 stones."
std::string mistake_title(const Misplay& mistake);
/// What was right, what the move came to, and what both rest on. Each is a line.
std::string mistake_text(const Misplay& mistake);

/// For a single game: each mistake with its board.
std::string review_report(const Problem& problem, const Review& review);
std::string review_heading();
/// A row for each mistake.
std::string review_rows(const Problem& problem, const Review& review);

}  // namespace tsumego

#pragma once

#include "solver/analysis/analysis.h"
#include "solver/verify/book.h"

namespace tsumego::verify {

/// From 0 to 1: that the book's right lines end with this goal reached, and its wrong ones without.
/// Only the ends are judged, where a book takes the result to be plain. It is a guess.
float fit_of_ends(Analysis& analysis, const Hypothesis& hypothesis, const Book& book);

}  // namespace tsumego::verify

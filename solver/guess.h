#pragma once

#include "solver/analysis/choice.h"
#include "solver/solve.h"

namespace tsumego {

/// Where no question is seen, a book still has a move.
void add_hunch(const Hunch& hunch, Solution& declined);

/// Adds to an unknown solution the first moves that are refuted, and the reader's guess.
void add_guess(Analysis& analysis, const Choice& choice, Solution& solution);

}  // namespace tsumego

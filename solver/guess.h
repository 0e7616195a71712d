#pragma once

#include "solver/analysis/choice.h"
#include "solver/solve.h"

namespace tsumego {

/// Adds to an unknown solution the first moves that are refuted, and the reader's guess.
void add_guess(Analysis& analysis, const Choice& choice, Solution& solution);

}  // namespace tsumego

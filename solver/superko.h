#pragma once

#include "solver/analysis/analysis.h"
#include "solver/solve.h"

namespace tsumego::superko {

/// Solves a framed request under superko. `solution` has its task and its frame, and gets all that
/// depends on the game. Throws RequestError.
void solve_framed(Engine& engine, const Request& request, const Frame& frame, Analysis& analysis,
                  const Deadline& deadline, Solution& solution);

}  // namespace tsumego::superko

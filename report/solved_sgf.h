#pragma once

#include <string>

#include "problems/problem.h"
#include "solver/solve.h"

namespace tsumego {

/// The problem with the solver's tree in place of the file's own. docs/solved-sgf.md describes it.
std::string solved_sgf(const Problem& problem, const Solution& solution, Labels labels);

}  // namespace tsumego

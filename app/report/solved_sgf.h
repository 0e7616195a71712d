#pragma once

#include <string>
#include <string_view>

#include "problems/problem.h"
#include "solver/solve.h"

namespace tsumego {

/// The problem's comment without the verdict, which is its first line if it was solved before.
std::string_view own_comment(const Problem& problem);

/// The problem with the solver's tree in place of the file's own. docs/solved-sgf.md describes it.
std::string solved_sgf(const Problem& problem, const Solution& solution, Labels labels);

}  // namespace tsumego

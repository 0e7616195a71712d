#pragma once

#include <vector>

#include "solver/explain/grader.h"
#include "solver/explanation.h"

namespace tsumego {

/// The `solutions` with the defences worth showing, then the tempting failures with their
/// refutations. `line` is the main line, and starts with the first solution.
std::vector<Variation> solution_tree(Grader& grader, const Situation& situation, Value value,
                                     const std::vector<Move>& solutions,
                                     const std::vector<Move>& line);

}  // namespace tsumego

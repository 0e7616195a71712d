#pragma once

#include "diagrams/study.h"
#include "solver/solve.h"

namespace tsumego {

/// Makes the study of an open problem, whose first line is the solution, say what its results rest
/// on. Play that captures only because of the fence is left out. The solution ends before such a
/// move.
void admit_fence(diagrams::Study& study, const Solution& solution);

}  // namespace tsumego

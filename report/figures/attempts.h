#pragma once

#include <vector>

#include "diagrams/study.h"
#include "solver/prover.h"

namespace tsumego {

/// Judges every first move of the prover's task and finds its reply, and does the same after each
/// right move until the result is plain or time is up. The first player must have something to
/// gain. Throws OutOfTime if the first moves can't all be judged.
std::vector<diagrams::Attempt> judge_attempts(Prover& prover, Value value);

}  // namespace tsumego

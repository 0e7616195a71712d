#pragma once

#include "solver/task.h"

namespace tsumego {

/// The horizon from which the pursuer's failure in this situation counts as a result.
int least_horizon(const Task& task, const Situation& situation);

}  // namespace tsumego

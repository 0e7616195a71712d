#pragma once

#include "diagrams/study.h"

namespace tsumego {

/// Leaves a student only the text that sets the task. What tells the answer goes to the solution,
/// web addresses go to the credits, and a title that a program has made up goes.
void prepare_for_students(diagrams::Study& study);

}  // namespace tsumego

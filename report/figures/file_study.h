#pragma once

#include "diagrams/study.h"
#include "problems/problem.h"

namespace tsumego {

/// The position with its texts and marks, and no line.
diagrams::Study bare_study(const Problem& problem, Color to_play);

/// Takes the file's own lines, which must have been read, on trust.
diagrams::Study study_from_file(const Problem& problem);

}  // namespace tsumego

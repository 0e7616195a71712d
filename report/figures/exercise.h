#pragma once

#include <cstdint>

#include "diagrams/study.h"
#include "report/figures/examiner.h"

namespace tsumego {

/// Judges the student's moves on the `shown` points, and after each right one does the same for
/// each real defence, the author's and the main lines first, for about this many nodes. A move or a
/// defence that isn't read out is left out, and if no right move is, the result is empty. Throws
/// Dispute.
diagrams::Turn set_exercise(Examiner& examiner, const PointSet& shown, std::uint64_t nodes);

}  // namespace tsumego

#pragma once

#include <cstdint>

#include "app/report/figures/examiner.h"
#include "diagrams/study.h"

namespace tsumego {

/// Judges the student's moves on the `shown` points, and after each right one does the same for
/// each real defence, the author's and the main lines first, for about this many nodes. A move or a
/// defence that isn't read out is left out, and if no right move is, the result is empty. Throws
/// Dispute.
diagrams::Turn set_exercise(Examiner& examiner, const PointSet& shown, std::uint64_t nodes);

}  // namespace tsumego

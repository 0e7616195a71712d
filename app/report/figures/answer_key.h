#pragma once

#include "app/report/figures/examiner.h"
#include "diagrams/lesson.h"

namespace tsumego {

/// Gives the study its solution, and then the other lines and the grades that are selected. The
/// author's lines come first, and the solver's fill the gaps. `solved` has the solver's main line.
/// Throws Dispute, and OutOfTime, after which the study keeps what is proved.
void write_key(Examiner& examiner, const Explanation& solved, const diagrams::Selection& selection,
               diagrams::Study& study);

/// A line with the plain result for its caption.
diagrams::Line proved_line(const Task& task, diagrams::LineKind kind,
                           const std::vector<Move>& moves, Value value);

}  // namespace tsumego

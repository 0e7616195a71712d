#pragma once

#include "diagrams/lesson.h"
#include "problems/problem.h"
#include "solver/solve.h"

namespace tsumego {

/// A problem made ready for drawing.
struct Studied {
  diagrams::Study study;
  /// False if the answer, or a part that was asked for, is not proved.
  bool complete = true;
  /// With the main line that is drawn. Its nodes don't count the other lines.
  Solution solution;
};

/// Works out, within the request's time, what the selected figures show. With `attempts`, it also
/// works out a reply to every move that a student may try. Throws RequestError.
Studied study_by_solving(Engine& engine, const Problem& problem, const Request& request,
                         const diagrams::Selection& selection, bool attempts);

}  // namespace tsumego

#pragma once

#include "solver/explanation.h"
#include "solver/search/superko/search.h"

namespace tsumego::superko {

/// Explains a course whose value is proved. The game without history suggests the moves and the
/// lines, and each is kept only as far as it is proved under superko.
Explanation explain(Search& search, const Course& course, Value value, Detail detail);

}  // namespace tsumego::superko

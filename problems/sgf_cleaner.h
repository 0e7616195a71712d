#pragma once

#include "problems/sgf_tree.h"

namespace tsumego {

/// Respells what strict readers refuse, and keeps all meaning: the root says UTF-8 and holds the
/// size, repeated properties are joined, and points and colours take their standard form.
void clean(SgfTree& tree);

}  // namespace tsumego

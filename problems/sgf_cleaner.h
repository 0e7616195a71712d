#pragma once

#include <string>

#include "problems/sgf_tree.h"

namespace tsumego {

/// The tree as valid FF[4] in UTF-8, with the same meaning. Repeated properties are joined, a point
/// keeps one mark, a move leaves its set-up's node, and values take their standard form. A book
/// that one game tree can't hold becomes several.
std::string valid_sgf(SgfTree tree);

}  // namespace tsumego

#pragma once

#include <vector>

#include "problems/sgf_tree.h"

namespace tsumego {

/// FF[4] allows root properties in the root alone, and game information in one node of each line.
/// This moves them there, and splits a book whose problems differ in them from its root.
std::vector<SgfTree> as_games(SgfTree tree);

}  // namespace tsumego

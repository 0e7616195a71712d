#pragma once

#include <vector>

#include "problems/parsed_tree.h"

namespace tsumego {

/// Some books are one line of nodes, in which each problem clears the board of the last. This gives
/// each of those a tree of its own, and nothing for any other tree.
std::vector<ParsedTree> pages_of(const ParsedTree& parsed);

}  // namespace tsumego

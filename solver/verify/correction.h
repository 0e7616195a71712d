#pragma once

#include <vector>

#include "problems/problem.h"
#include "solver/verify/finding.h"

namespace tsumego::verify {

/// Mends the problem's part of `tree`, which is a copy of Problem::tree, in the book's own labels.
/// Nodes keep their ids, so other problems of the tree can be mended before and after.
void correct(SgfTree& tree, const Problem& problem, const std::vector<Finding>& findings);

}  // namespace tsumego::verify

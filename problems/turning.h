#pragma once

#include "board/symmetry.h"
#include "problems/problem.h"

namespace tsumego {

/// Another way to print a problem. Only a square board may be transposed.
struct Turning {
  Symmetry view;
  bool swaps_colors = false;
};

/// The problem with a tree of its own, in which lines, marks, and the colours and points that its
/// texts name are all turned.
Problem turned(const Problem& problem, Turning turning);

}  // namespace tsumego

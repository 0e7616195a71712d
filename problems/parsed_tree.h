#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "problems/sgf_tree.h"

namespace tsumego {

/// Broken syntax. It spoils the problems that pass through its node, and no others.
struct Flaw {
  NodeId node = 0;
  std::size_t offset = 0;
  std::string message;
};

/// What a parser makes of one game tree or diagram. It has a root, and its nodes stand in
/// depth-first order.
struct ParsedTree {
  SgfTree tree;
  /// In the order of their nodes, and at most one a node.
  std::vector<Flaw> flaws;
  /// For the user: what the text says and the tree doesn't.
  std::string omission{};
};

}  // namespace tsumego

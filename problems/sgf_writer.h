#pragma once

#include <string>
#include <string_view>

#include "board/board.h"
#include "problems/sgf_tree.h"

namespace tsumego {

/// The tree as SGF text, with a line end after it. Every property is written as it stands.
std::string write_sgf(const SgfTree& tree);

/// A tree whose root holds the position, and says FF[4] and UTF-8.
SgfTree position_tree(const Board& board, Color to_play);
/// Adds each point as a value of the property.
void add_points(SgfNode& node, std::string_view id, const PointSet& points);
/// Adds a node with this move as the last child of `parent`.
NodeId add_move(SgfTree& tree, NodeId parent, Color color, Move move);

}  // namespace tsumego

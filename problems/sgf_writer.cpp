#include "problems/sgf_writer.h"

#include <vector>

#include "problems/point_names.h"

namespace tsumego {

std::string write_sgf(const SgfTree& tree) {
  constexpr NodeId close = no_node;
  std::string out;
  std::vector<NodeId> pending{close, 0};
  while (!pending.empty()) {
    const NodeId id = pending.back();
    pending.pop_back();
    if (id == close) {
      out += ')';
      continue;
    }
    const SgfNode& node = tree[id];
    if (id == 0) {
      out += '(';
    } else if (tree[node.parent].children.size() > 1) {
      out += "\n(";
    }
    out += ';';
    for (const SgfProperty& property : node.properties) {
      out += property.id();
      out += property.spelling();
    }
    for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
      if (node.children.size() > 1) pending.push_back(close);
      pending.push_back(*child);
    }
  }
  out += '\n';
  return out;
}

SgfTree position_tree(const Board& board, Color to_play) {
  SgfTree tree;
  SgfNode& root = tree[tree.add_node()];
  root.add("FF", "4");
  root.add("GM", "1");
  root.add("CA", "UTF-8");
  std::string size = std::to_string(board.width());
  if (board.height() != board.width()) size += ':' + std::to_string(board.height());
  root.add("SZ", size);
  root.add("PL", color_letter(to_play));
  add_points(root, "AB", board.stones(Color::black));
  add_points(root, "AW", board.stones(Color::white));
  return tree;
}

void add_points(SgfNode& node, std::string_view id, const PointSet& points) {
  for (const Point point : points) node.add(id, sgf_name(point));
}

NodeId add_move(SgfTree& tree, NodeId parent, Color color, Move move) {
  const NodeId id = tree.add_node(parent);
  tree[id].add(color_letter(color), move.is_pass() ? "" : sgf_name(move.point()));
  return id;
}

}  // namespace tsumego

#include "problems/sgf_cleaner.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

bool holds_points(std::string_view id) {
  constexpr std::array<std::string_view, 9> ids{"B", "W", "AB", "AW", "AE", "MA", "TR", "SQ", "CR"};
  return std::ranges::find(ids, id) != ids.end();
}

std::string respelled_point(std::string_view value, const Board& board) {
  const std::optional<Point> point = parse_point(value, board);
  if (point && board.contains(*point)) return sgf_name(*point);
  return std::string(lowered(trimmed(value)) == "pass" ? "" : value);
}

std::string respelled(const SgfProperty& property, const Board& board) {
  if (property.is("PL")) {
    const std::optional<Color> color = parse_color(property.value());
    if (color) return color == Color::black ? "[B]" : "[W]";
  }
  if (!holds_points(property.id())) return std::string(property.spelling());
  std::string spelling;
  for (const std::string_view value : property.values()) {
    const std::size_t colon = value.find(':');
    spelling += '[';
    spelling += respelled_point(value.substr(0, colon), board);
    if (colon != std::string_view::npos) {
      spelling += ':';
      spelling += respelled_point(value.substr(colon + 1), board);
    }
    spelling += ']';
  }
  return spelling;
}

void clean_node(SgfNode& node, const Board& board) {
  std::vector<std::string_view> order;
  std::map<std::string_view, std::string> spellings;
  for (const SgfProperty& property : node.properties) {
    std::string& spelling = spellings[property.id()];
    const std::string more = respelled(property, board);
    if (spelling.empty()) {
      order.push_back(property.id());
      spelling = more;
    } else if (property.is("C") || property.is("GC")) {
      // A comment has one value only.
      spelling.back() = '\n';
      spelling.append(more, 1);
    } else if (spelling != more) {
      spelling += more;
    }
  }
  std::vector<SgfProperty> properties;
  properties.reserve(order.size());
  for (const std::string_view id : order) properties.emplace_back(id, spellings[id], 0);
  node.properties = std::move(properties);
}

/// Other readers look for the size in the root alone.
void lift_size(SgfTree& tree) {
  for (NodeId id = 0; !tree[0].has("SZ") && tree[id].children.size() == 1;) {
    id = tree[id].children.front();
    if (const SgfProperty* size = tree[id].find("SZ")) {
      tree[0].properties.push_back(*size);
      tree[id].erase("SZ");
    }
    if (tree[id].move() != nullptr) return;
  }
}

}  // namespace

void clean(SgfTree& tree) {
  lift_size(tree);
  std::vector<const SgfNode*> sized_by(tree.nodes.size());
  const SgfNode* current = nullptr;
  Board board;
  for (NodeId id = 0; id < tree.size(); ++id) {
    SgfNode& node = tree[id];
    sized_by[id] = node.has("SZ") ? &node : id == 0 ? nullptr : sized_by[node.parent];
    if (sized_by[id] != current) {
      current = sized_by[id];
      try {
        board = current == nullptr ? Board() : empty_board(*current->find("SZ"));
      } catch (const ReadError&) {
        // On the largest board, SGF's letters stay as they are.
        board = Board(max_board_size);
      }
    }
    clean_node(node, board);
  }
  SgfNode& root = tree[0];
  if (root.has("CA")) root.set("CA", "UTF-8");
  for (const auto& [id, value] : {std::pair{"CA", "UTF-8"}, {"GM", "1"}, {"FF", "4"}}) {
    if (!root.has(id)) root.properties.emplace(root.properties.begin(), id, value);
  }
}

}  // namespace tsumego

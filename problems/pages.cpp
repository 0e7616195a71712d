#include "problems/pages.h"

#include <algorithm>

#include "problems/position.h"
#include "problems/read_error.h"
#include "problems/sgf_writer.h"

namespace tsumego {
namespace {

struct PageStart {
  NodeId node;
  Board board;
};

/// Whether the node takes most stones away, for new ones.
bool turns_page(const SgfTree& tree, NodeId id, const Board& before, const Board& after) {
  const SgfNode& node = tree[id];
  if (!node.adds_stones() && (node.children.size() != 1 || !tree[id + 1].adds_stones()))
    return false;
  int stones = 0;
  int kept = 0;
  for (const Color color : {Color::black, Color::white}) {
    stones += before.stones(color).size();
    kept += (before.stones(color) & after.stones(color)).size();
  }
  return 2 * kept < stones;
}

/// Any line may lead to the next page, as the lines before it are the last page's answers.
std::vector<PageStart> later_pages(const SgfTree& tree) {
  std::vector<PageStart> pages;
  for (std::vector<PageStart> open{{0, Board()}}; !open.empty();) {
    auto [id, board] = open.back();
    open.pop_back();
    const SgfNode& node = tree[id];
    if (node.has("SZ") && board.empty_points() == board.points())
      board = empty_board(*node.find("SZ"));
    const Board before = board;
    apply_setup(board, node);
    if (node.has("AE") && turns_page(tree, id, before, board)) pages.push_back({id, board});
    if (node.move() != nullptr) apply_move(board, *node.move());
    for (std::size_t i = node.children.size(); i > 0; --i)
      open.push_back({node.children[i - 1], board});
  }
  return pages;
}

}  // namespace

std::vector<ParsedTree> pages_of(const ParsedTree& parsed) {
  const SgfTree& whole = parsed.tree;
  const auto clears = [](const SgfNode& node) { return node.parent != no_node && node.has("AE"); };
  if (!parsed.flaws.empty() || std::ranges::none_of(whole.nodes, clears)) return {};
  std::vector<PageStart> starts;
  try {
    starts = later_pages(whole);
  } catch (const ReadError&) {
    // Whoever sets the problem up reports this.
    return {};
  }
  if (starts.empty()) return {};

  std::vector<ParsedTree> pages(1);
  // For each node: its page, and its number there.
  std::vector<std::pair<std::size_t, NodeId>> copies;
  for (NodeId id = 0; id < whole.size(); ++id) {
    const SgfNode& node = whole[id];
    const bool is_start = pages.size() <= starts.size() && starts[pages.size() - 1].node == id;
    if (is_start) {
      SgfTree page = position_tree(starts[pages.size() - 1].board, Color::black);
      page[0].erase("PL");
      pages.push_back({std::move(page), {}});
      copies.emplace_back(pages.size() - 1, 0);
    } else {
      const auto [page, parent] =
          id == 0 ? std::pair(std::size_t{0}, no_node) : copies[node.parent];
      copies.emplace_back(page, pages[page].tree.add_node(parent));
    }
    SgfNode& copy = pages[copies.back().first].tree[copies.back().second];
    copy.offset = node.offset;
    for (const SgfProperty& property : node.properties) {
      if (!is_start || !(property.is("AB") || property.is("AW") || property.is("AE")))
        copy.properties.push_back(property);
    }
  }
  return pages;
}

}  // namespace tsumego

#include "problems/sgf_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "problems/text.h"

namespace tsumego {
namespace {

bool is_among(const SgfProperty& property, std::string_view ids) {
  return property.id().size() == 2 && contains(ids, std::string(property.id()) + ' ');
}

bool is_of_root(const SgfProperty& property) { return is_among(property, "AP CA FF GM ST SZ "); }

bool is_information(const SgfProperty& property) {
  return is_among(property,
                  "AN BR BT CP DT EV GC GN HA KM ON OT PB PC PW RE RO RU SO TM US WR WT ");
}

bool has_information(const SgfNode& node) {
  return std::ranges::any_of(node.properties, is_information);
}

/// For each node, the first one of its line that has game information.
std::vector<NodeId> informers(const SgfTree& tree) {
  std::vector<NodeId> first(tree.size(), no_node);
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (tree[id].parent != no_node) first[id] = first[tree[id].parent];
    if (first[id] == no_node && has_information(tree[id])) first[id] = id;
  }
  return first;
}

bool is_one_game(const SgfTree& tree) {
  const std::vector<NodeId> first = informers(tree);
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (first[id] != id && has_information(tree[id])) return false;
    for (const auto& [name, usual] : {std::pair{"SZ", "19"}, {"GM", "1"}}) {
      const std::string common = tree[0].has(name) ? tree[0].text(name) : usual;
      if (tree[id].has(name) && tree[id].text(name) != common) return false;
    }
  }
  return true;
}

/// The tops of the problems: the variations of nodes that come before any stone.
std::vector<NodeId> problem_tops(const SgfTree& tree) {
  std::vector<NodeId> tops;
  for (std::vector<NodeId> open{0}; !open.empty();) {
    const NodeId id = open.back();
    open.pop_back();
    const SgfNode& node = tree[id];
    if (node.adds_stones() || node.move() != nullptr || node.children.empty()) {
      tops.push_back(id);
    } else {
      open.insert(open.end(), node.children.rbegin(), node.children.rend());
    }
  }
  return tops;
}

/// Before the first branch or move, the later word holds, as it does for the reader. The other
/// becomes a comment.
void lift(SgfTree& tree) {
  const std::vector<NodeId> first = informers(tree);
  bool overrides = true;
  for (NodeId id = 1; id < tree.size(); ++id) {
    SgfNode& node = tree[id];
    overrides = overrides && node.parent == id - 1 && tree[id - 1].children.size() == 1 &&
                tree[id - 1].move() == nullptr;
    for (SgfProperty& property : std::exchange(node.properties, {})) {
      const NodeId home = is_of_root(property) ? 0 : is_information(property) ? first[id] : id;
      std::vector<SgfProperty>& there = tree[home].properties;
      const auto rival =
          home == id ? there.end() : std::ranges::find(there, property.id(), &SgfProperty::id);
      if (rival == there.end()) {
        there.push_back(std::move(property));
      } else if (*rival != property) {
        if (overrides) std::swap(*rival, property);
        if (!is_information(property)) continue;
        const std::string remark = fmt::format("{}: {}", property.id(), property.text());
        overrides ? there.emplace_back("GC", remark) : node.properties.emplace_back("C", remark);
      }
    }
  }
}

}  // namespace

std::vector<SgfTree> as_games(SgfTree tree) {
  std::vector<SgfTree> games;
  if (!is_one_game(tree)) {
    for (const NodeId top : problem_tops(tree)) games.push_back(line_through(tree, top));
  } else {
    games.push_back(std::move(tree));
  }
  for (SgfTree& game : games) lift(game);
  return games;
}

}  // namespace tsumego

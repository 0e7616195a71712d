#include "problems/sgf_tree.h"

#include <algorithm>

namespace tsumego {
namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

void append_unescaped(std::string& out, std::string_view value) {
  if (std::ranges::none_of(value, [](char c) { return c == '\\' || c == '\r'; })) {
    out += value;
    return;
  }
  for (std::size_t i = 0; i < value.size(); ++i) {
    const bool escaped = value[i] == '\\';
    if (escaped) ++i;
    if (!is_line_end(value[i])) {
      out += value[i];
      continue;
    }
    if (i + 1 < value.size() && is_line_end(value[i + 1]) && value[i + 1] != value[i]) ++i;
    // An escaped line end is a soft break, which is no part of the text.
    if (!escaped) out += '\n';
  }
}

}  // namespace

std::size_t value_end(std::string_view text, std::size_t from) {
  for (std::size_t i = from; i < text.size(); ++i) {
    if (text[i] == ']') return i;
    if (text[i] == '\\') ++i;
  }
  return std::string_view::npos;
}

SgfProperty::Values SgfProperty::values() const {
  Values result;
  for (std::size_t start = id_size_ + 1; start < whole_.size();) {
    const std::size_t end =
        is_point_value(whole_, start - 1) ? start + 2 : value_end(whole_, start);
    result.emplace_back(whole_.data() + start, end - start);
    start = end + 2;
  }
  return result;
}

std::string_view SgfProperty::value() const {
  return spelling().substr(1, value_end(spelling(), 1) - 1);
}

std::string SgfProperty::text() const {
  std::string result;
  for (std::size_t start = id_size_ + 1; start < whole_.size();) {
    const std::size_t end = value_end(whole_, start);
    if (!result.empty()) result += '\n';
    append_unescaped(result, std::string_view(whole_).substr(start, end - start));
    start = end + 2;
  }
  return result;
}

void SgfProperty::add(std::string_view text) {
  whole_ += '[';
  // The parser takes "(;AB[" inside a value for the start of the next problem.
  const bool quotes_sgf = text.find(';') != std::string_view::npos;
  for (const char c : text) {
    if (c == ']' || c == '\\' || (c == '[' && quotes_sgf)) whole_ += '\\';
    whole_ += c;
  }
  whole_ += ']';
}

std::string SgfNode::text(std::string_view id) const {
  std::string result;
  for (const SgfProperty& property : properties) {
    if (!property.is(id)) continue;
    if (!result.empty()) result += '\n';
    result += property.text();
  }
  return result;
}

const SgfProperty* SgfNode::move() const {
  const SgfProperty* black = find("B");
  return black != nullptr ? black : find("W");
}

void SgfNode::set(std::string_view id, std::string_view text) {
  const auto place = std::ranges::find(properties, id, &SgfProperty::id) - properties.begin();
  SgfProperty property(id, text);
  erase(property.id());
  properties.insert(properties.begin() + place, std::move(property));
}

void SgfNode::add(std::string_view id, std::string_view text) {
  const auto found = std::ranges::find(properties, id, &SgfProperty::id);
  if (found == properties.end()) {
    properties.emplace_back(id, text);
  } else {
    found->add(text);
  }
}

void SgfNode::erase(std::string_view id) {
  std::erase_if(properties, [id](const SgfProperty& property) { return property.is(id); });
}

static_assert(std::is_nothrow_move_constructible_v<SgfNode>, "growing would copy the nodes");

NodeId SgfTree::add_node(NodeId parent) {
  const NodeId id = size();
  nodes.emplace_back().parent = parent;
  if (parent != no_node) nodes[parent].children.push_back(id);
  return id;
}

SgfTree line_through(const SgfTree& tree, NodeId node) {
  std::vector<NodeId> above;
  for (NodeId id = tree[node].parent; id != no_node; id = tree[id].parent) above.push_back(id);
  SgfTree part;
  const auto copy = [&](NodeId id, NodeId parent) {
    const NodeId added = part.add_node(parent);
    part[added].properties = tree[id].properties;
    return added;
  };
  for (; !above.empty(); above.pop_back()) copy(above.back(), part.size() - 1);
  for (std::vector<std::pair<NodeId, NodeId>> open{{node, part.size() - 1}}; !open.empty();) {
    const auto [id, parent] = open.back();
    open.pop_back();
    const NodeId added = copy(id, parent);
    for (std::size_t i = tree[id].children.size(); i > 0; --i)
      open.emplace_back(tree[id].children[i - 1], added);
  }
  return part;
}

}  // namespace tsumego

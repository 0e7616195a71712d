#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tsumego {

/// An SGF property. It keeps its values as the file spelled them, so that writing loses nothing.
class SgfProperty {
 public:
  using Values = boost::container::small_vector<std::string_view, 32>;

  /// With one value, which may be any text.
  SgfProperty(std::string_view id, std::string_view text) : SgfProperty(id, std::string_view(), 0) {
    add(text);
  }
  /// From a parser: `spelling` is one or more whole values, bracketed and escaped.
  SgfProperty(std::string_view id, std::string_view spelling, std::size_t offset)
      : SgfProperty(std::string(id).append(spelling), id.size(), offset) {}
  /// The same, where the file has both in one piece.
  SgfProperty(std::string whole, std::size_t id_size, std::size_t offset)
      : whole_(std::move(whole)),
        id_size_(static_cast<std::uint32_t>(id_size)),
        offset_(static_cast<std::uint32_t>(offset)) {}

  std::string_view id() const { return {whole_.data(), id_size_}; }
  /// Ids are so short that a loop is quicker than a call of memcmp.
  bool is(std::string_view id) const {
    return id_size_ == id.size() &&
           std::mismatch(id.begin(), id.end(), whole_.data()).first == id.end();
  }
  /// Such as "[aa][bb]".
  std::string_view spelling() const { return {whole_.data() + id_size_, whole_.size() - id_size_}; }
  /// Where it stood in the decoded text.
  std::size_t offset() const { return offset_; }

  /// The values, still escaped.
  Values values() const;
  /// The first value, still escaped.
  std::string_view value() const;
  /// The values as plain text, one a line.
  std::string text() const;
  void add(std::string_view text);

  friend bool operator==(const SgfProperty& a, const SgfProperty& b) {
    return a.whole_ == b.whole_;
  }

 private:
  /// The id and the spelling. A book under one root holds millions of these at once.
  std::string whole_;
  std::uint32_t id_size_;
  std::uint32_t offset_;
};

/// An index into SgfTree::nodes.
using NodeId = int;
inline constexpr NodeId no_node = -1;

struct SgfNode {
  /// In the file's order. An id may be repeated.
  std::vector<SgfProperty> properties;
  NodeId parent = no_node;
  /// The first is the main line.
  boost::container::small_vector<NodeId, 2> children;
  std::size_t offset = 0;

  const SgfProperty* find(std::string_view id) const {
    for (const SgfProperty& property : properties) {
      if (property.is(id)) return &property;
    }
    return nullptr;
  }
  bool has(std::string_view id) const { return find(id) != nullptr; }
  /// The text of every property with this id, one a line.
  std::string text(std::string_view id) const;
  /// The property B or W.
  const SgfProperty* move() const;
  /// Whether it has AB or AW.
  bool adds_stones() const { return has("AB") || has("AW"); }

  /// Gives the property this one value, in its old place if it has one.
  void set(std::string_view id, std::string_view text);
  /// Gives the property one more value.
  void add(std::string_view id, std::string_view text);
  void erase(std::string_view id);

  friend bool operator==(const SgfNode& a, const SgfNode& b) {
    return a.properties == b.properties && a.children == b.children;
  }
};

/// One game tree, stored flat so that nothing has to recurse. The root is node 0, and a parent
/// comes before its children.
struct SgfTree {
  std::vector<SgfNode> nodes;

  /// Adds an empty node as the last child of `parent`, or as the root.
  NodeId add_node(NodeId parent = no_node);
  SgfNode& operator[](NodeId id) { return nodes[id]; }
  const SgfNode& operator[](NodeId id) const { return nodes[id]; }
  NodeId size() const { return static_cast<NodeId>(nodes.size()); }

  friend bool operator==(const SgfTree&, const SgfTree&) = default;
};

/// The node with all that leads to it and all that follows it, in depth-first order.
SgfTree line_through(const SgfTree& tree, NodeId node);

/// Whether a value such as "[bc]" starts here. Most values are of this kind.
constexpr bool is_point_value(std::string_view text, std::size_t at) {
  return at + 3 < text.size() && text[at] == '[' && text[at + 1] >= 'a' && text[at + 2] >= 'a' &&
         text[at + 3] == ']';
}
/// The index of the `]` that closes the value which starts at `from`, or npos.
std::size_t value_end(std::string_view text, std::size_t from);

}  // namespace tsumego

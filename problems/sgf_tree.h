#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>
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
  SgfProperty(std::string_view id, std::string_view text) : id_(id) { add(text); }
  /// From a parser: `spelling` is one or more whole values, bracketed and escaped.
  SgfProperty(std::string_view id, std::string_view spelling, std::size_t offset)
      : id_(id), spelling_(spelling), offset_(offset) {}

  std::string_view id() const { return id_; }
  /// Ids are so short that the last letter is quicker to compare than the whole.
  bool is(std::string_view id) const {
    return id_.size() == id.size() && id_.back() == id.back() && id_ == id;
  }
  /// Such as "[aa][bb]".
  std::string_view spelling() const { return spelling_; }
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
    return a.id_ == b.id_ && a.spelling_ == b.spelling_;
  }

 private:
  std::string id_;
  std::string spelling_;
  std::size_t offset_ = 0;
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

/// Whether a value such as "[bc]" starts here. Most values are of this kind.
constexpr bool is_point_value(std::string_view text, std::size_t at) {
  return at + 3 < text.size() && text[at] == '[' && text[at + 1] >= 'a' && text[at + 2] >= 'a' &&
         text[at + 3] == ']';
}
/// The index of the `]` that closes the value which starts at `from`, or npos.
std::size_t value_end(std::string_view text, std::size_t from);

}  // namespace tsumego

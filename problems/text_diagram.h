#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <vector>
#include "problems/parsed_tree.h"
#include "problems/problem.h"

// The "$$" diagrams of Sensei's Library and of forums.
namespace tsumego {

/// Whether a line starts with "$$".
bool has_diagram(std::string_view text);

/// Removes the first diagram from the text, with the prose before it, and returns what follows the
/// "$$" of its lines. If `is_bare`, they have none.
std::vector<std::string_view> take_diagram(std::string_view& text, bool is_bare);
bool is_edge_row(std::string_view line);

/// Reads the diagrams of a UTF-8 text one by one, each as the game tree that says the same.
class DiagramParser {
 public:
  /// The text must outlive the parser.
  explicit DiagramParser(std::string_view text)
      : text_(text), rest_(text), is_bare_(!has_diagram(text)) {}

  std::optional<ParsedTree> next();

 private:
  std::string_view text_;
  std::string_view rest_;
  bool is_bare_;
};

/// The position, who plays, the marked stones, and the name or else the first line of the comment,
/// cropped to the nearest corner.
std::string write_diagram(const Problem& problem);

}  // namespace tsumego

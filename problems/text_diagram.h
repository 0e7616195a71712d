#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "problems/parsed_tree.h"
#include "problems/problem.h"

// The "$$" diagrams of Sensei's Library and of forums.
namespace tsumego {

/// Where the first diagram at or after `from` starts, or npos. Prose is passed over.
std::size_t find_diagram(std::string_view text, std::size_t from = 0);

/// Reads the diagrams of a UTF-8 text one by one, each as the game tree that says the same.
class DiagramParser {
 public:
  /// The text must outlive the parser.
  explicit DiagramParser(std::string_view text) : text_(text) {}

  std::optional<ParsedTree> next();

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

/// The position, who plays, the marked stones, and the name or else the first line of the comment,
/// cropped to the nearest corner.
std::string write_diagram(const Problem& problem);

}  // namespace tsumego

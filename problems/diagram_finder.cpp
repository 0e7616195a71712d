// Finds the lines of diagrams among prose.

#include <algorithm>

#include "problems/text.h"
#include "problems/text_diagram.h"

namespace tsumego {
namespace {

/// What follows "$$", if the line belongs to a diagram. Quotes and a forum's tag may come first.
std::optional<std::string_view> diagram_line(std::string_view line) {
  const std::size_t at = line.find("$$");
  if (at == std::string_view::npos) return std::nullopt;
  const std::string before = with_plain_blanks(std::string(line.substr(0, at)));
  if (before.find_first_not_of(" \t>") != std::string_view::npos &&
      !lowered(trimmed(before)).ends_with("[go]")) {
    return std::nullopt;
  }
  line.remove_prefix(at + 2);
  return line.substr(0, std::min(line.find("[/go]"), line.find("[/GO]")));
}

/// Where the first line with "$$" starts, or npos.
std::size_t find_marked_line(std::string_view text) {
  for (std::size_t at = text.find("$$"); at != std::string_view::npos;) {
    const std::size_t start = text.find_last_of("\r\n", at) + 1;
    std::string_view rest = text.substr(start);
    if (diagram_line(take_line(rest))) return start;
    at = text.find("$$", text.size() - rest.size());
  }
  return std::string_view::npos;
}

std::vector<std::string_view> take_marked_lines(std::string_view& text) {
  std::vector<std::string_view> lines;
  // Blank lines end a diagram, unless a mail program has put them between all its lines.
  int usual_gap = 0;
  int gap = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view whole = take_line(rest);
    if (trimmed(whole).empty()) {
      ++gap;
      continue;
    }
    const std::optional<std::string_view> line = diagram_line(whole);
    if (!line) break;
    if (lines.size() == 1) usual_gap = gap;
    const bool is_header = line->find_first_of("BWbwcm") == 0 && line->find('.') > 2;
    const bool is_inner_row = trimmed(*line).starts_with('|') || trimmed(*line).ends_with('|');
    if (lines.size() > 1 && (is_header || (gap > usual_gap && !is_inner_row))) break;
    // No board has this many rows, so memory need not grow with the rest.
    if (lines.size() < 4 * std::size_t{max_board_size}) lines.push_back(*line);
    text = rest;
    gap = 0;
  }
  return lines;
}

/// Loosely, so that a row with a slip in it gets a message and is not left out.
bool is_bare_row(std::string_view line) {
  const auto is_point = [](char c) { return contains(".,XOxo", {&c, 1}); };
  const auto signs = std::ssize(line) - std::ranges::count_if(line, is_space);
  return is_edge_row(line) || (signs >= 3 && 2 * std::ranges::count_if(line, is_point) >= signs);
}

std::vector<std::string_view> take_bare_lines(std::string_view& text) {
  while (!text.empty()) {
    std::vector<std::string_view> lines;
    int rows = 0;
    bool has_stones = false;
    for (std::string_view line = take_line(text); is_bare_row(line); line = take_line(text)) {
      if (lines.size() < 4 * std::size_t{max_board_size}) lines.push_back(line);
      rows += is_edge_row(line) ? 0 : 1;
      has_stones = has_stones || line.find_first_of("XOxo") != std::string_view::npos;
    }
    if (rows >= 2 && has_stones) return lines;
  }
  return {};
}

}  // namespace

bool is_edge_row(std::string_view line) {
  line = trimmed(line);
  return line.size() > 1 && line.find_first_not_of("|-+ \t") == std::string_view::npos;
}

bool has_diagram(std::string_view text) { return find_marked_line(text) != std::string_view::npos; }

std::vector<std::string_view> take_diagram(std::string_view& text, bool is_bare) {
  if (is_bare) return take_bare_lines(text);
  text.remove_prefix(std::min(find_marked_line(text), text.size()));
  return take_marked_lines(text);
}

}  // namespace tsumego

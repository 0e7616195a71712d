#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "problems/text_diagram.h"

namespace tsumego {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr int usual_size = 19;

struct Symbol {
  char letter;
  std::string_view stone;
  std::string_view mark;
};

constexpr std::array<Symbol, 17> symbols{{{'.', "", ""},
                                          {',', "", ""},
                                          {'X', "AB", ""},
                                          {'O', "AW", ""},
                                          {'B', "AB", "CR"},
                                          {'W', "AW", "CR"},
                                          {'#', "AB", "SQ"},
                                          {'@', "AW", "SQ"},
                                          {'Y', "AB", "TR"},
                                          {'Q', "AW", "TR"},
                                          {'Z', "AB", "MA"},
                                          {'P', "AW", "MA"},
                                          {'C', "", "CR"},
                                          {'S', "", "SQ"},
                                          {'T', "", "TR"},
                                          {'M', "", "MA"},
                                          {'*', "", "SQ"}}};

bool is_edge(char c) { return c == '|' || c == '-' || c == '+'; }

/// What follows "$$", if the line belongs to a diagram. Quotes and a forum's tag may come first.
std::optional<std::string_view> diagram_line(std::string_view line) {
  const std::size_t at = line.find("$$");
  if (at == npos) return std::nullopt;
  const std::string before = with_plain_blanks(std::string(line.substr(0, at)));
  if (before.find_first_not_of(" \t>") != npos && !lowered(trimmed(before)).ends_with("[go]")) {
    return std::nullopt;
  }
  line.remove_prefix(at + 2);
  return line.substr(0, std::min(line.find("[/go]"), line.find("[/GO]")));
}

bool is_edge_row(std::string_view line) {
  line = trimmed(line);
  return line.size() > 1 && line.find_first_not_of("|-+ \t") == npos;
}

/// Whether a first line is a row of the board, as opposed to a title.
bool is_board_row(std::string_view line) {
  if (!line.starts_with(' ')) return false;
  return is_edge_row(line) || (line.find_first_not_of("|.,XO \t") == npos && contains(line, "."));
}

/// One direction of the diagram.
struct Axis {
  int length = 0;
  bool near_edge = false;
  bool far_edge = false;

  bool closed() const { return near_edge && far_edge; }
  /// An open side needs a line beyond it.
  int least_size() const { return length + (near_edge ? 0 : 1) + (far_edge ? 0 : 1); }
  int origin(int size) const {
    if (near_edge) return 0;
    return far_edge ? size - length : (size - length) / 2;
  }
};

class TextDiagram {
 public:
  explicit TextDiagram(std::string_view text) : text_(text) {}

  void read_header(std::string_view line) {
    const std::string_view whole = line;
    std::string_view flags = take_until(line, " \t");
    const auto take_flag = [&](char flag) {
      const bool found = !flags.empty() && to_lower(flags.front()) == flag;
      if (found) flags.remove_prefix(1);
      return found;
    };
    const auto take_number = [&] {
      const std::string_view digits = flags.substr(0, flags.find_first_not_of("0123456789"));
      flags.remove_prefix(digits.size());
      return digits.empty() ? std::nullopt : std::optional(parse_number(digits).value_or(0));
    };
    if (take_flag('b')) {
      player_ = Color::black;
    } else if (take_flag('w')) {
      player_ = Color::white;
    }
    take_flag('c');
    size_ = take_number();
    if (take_flag('m')) take_number();
    title_ = trimmed(line);
    if (flags.empty()) return;
    // "$$Black to live" has no flags.
    player_.reset();
    size_.reset();
    title_ = trimmed(whole);
  }

  void read_row(std::string_view line) {
    line = trimmed(line);
    // Links and arrows stand in brackets and braces below the board.
    if (line.empty() || line.front() == '[' || line.front() == '{') return;
    if (is_edge_row(line)) {
      (rows_.empty() ? down_.near_edge : down_.far_edge) = true;
      return;
    }
    if (down_.far_edge) refuse(line, "this row lies below the diagram's lower edge");
    std::string row;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      if (is_space(c) || c == '_') continue;
      if (is_edge(c) && (i == 0 || i + 1 == line.size())) {
        (i == 0 ? across_.near_edge : across_.far_edge) = true;
      } else if (c == '+' || is_letter(c) || is_digit(c) || find_symbol(c) != nullptr) {
        row += c == '+' ? ',' : c;
      } else {
        std::string_view rest = line.substr(i);
        take_character(rest);
        const std::string_view stray = line.substr(i, line.size() - i - rest.size());
        refuse(stray, fmt::format("'{}' has no meaning in a diagram", excerpt(stray)));
      }
    }
    if (rows_.size() == max_board_size || row.size() > max_board_size) {
      refuse(line, fmt::format("the diagram has more than {} lines", max_board_size));
    }
    if (!rows_.empty() && row.size() != rows_.front().size()) {
      refuse(line, fmt::format("this row has {} points, and the first row has {}", row.size(),
                               rows_.front().size()));
    }
    rows_.push_back(std::move(row));
  }

  SgfTree tree() {
    if (rows_.empty()) throw ReadError("the diagram has no rows");
    across_.length = static_cast<int>(rows_.front().size());
    down_.length = static_cast<int>(rows_.size());
    restore_case();
    const Board board = choose_board();
    SgfTree tree = position_tree(board, player_.value_or(Color::black));
    if (!player_) tree[0].erase("PL");
    if (!title_.empty()) tree[0].add("GN", title_);
    std::array<std::optional<Point>, 10> moves;
    for (int y = 0; y < down_.length; ++y) {
      for (int x = 0; x < across_.length; ++x) {
        const Point point{across_.origin(board.width()) + x, down_.origin(board.height()) + y};
        const char c = rows_[y][x];
        if (const Symbol* symbol = find_symbol(c)) {
          if (!symbol->stone.empty()) tree[0].add(symbol->stone, sgf_name(point));
          if (!symbol->mark.empty()) tree[0].add(symbol->mark, sgf_name(point));
        } else if (is_letter(c)) {
          tree[0].add("LB", sgf_name(point) + ':' + c);
        } else if (std::exchange(moves[c == '0' ? 9 : c - '1'], point)) {
          throw ReadError(fmt::format("the move {} stands twice in the diagram", c));
        }
      }
    }
    add_line(tree, moves);
    return tree;
  }

 private:
  static const Symbol* find_symbol(char letter) {
    const auto* found = std::ranges::find(symbols, letter, &Symbol::letter);
    return found == symbols.end() ? nullptr : found;
  }

  [[noreturn]] void refuse(std::string_view part, const std::string& message) const {
    throw ReadError(message, part.data() - text_.data());
  }

  /// With no capital anywhere, x and o are stones rather than labels.
  void restore_case() {
    const auto has_capital = [](const std::string& row) {
      return std::ranges::any_of(row, is_upper);
    };
    if (std::ranges::any_of(rows_, has_capital)) return;
    for (std::string& row : rows_) {
      for (char& c : row) c = contains("xozpyq", {&c, 1}) ? to_upper(c) : c;
    }
  }

  Board choose_board() const {
    const auto side = [&](const Axis& axis, const Axis& other) {
      if (axis.closed()) return axis.length;
      if (size_) return *size_;
      if (other.closed() && other.length >= axis.length) return other.length;
      if (std::max(axis.length, other.length) <= usual_size) return usual_size;
      return std::min(max_board_size, std::max(axis.least_size(), other.least_size()));
    };
    const int width = side(across_, down_);
    const int height = side(down_, across_);
    if (std::min(width, height) < min_board_size || std::max(width, height) > max_board_size) {
      throw ReadError(fmt::format("a board has {} to {} lines, and this one is {}x{}",
                                  min_board_size, max_board_size, width, height));
    }
    if (across_.length > width || down_.length > height) {
      throw ReadError(fmt::format("the diagram doesn't fit on a {}x{} board", width, height));
    }
    return {width, height};
  }

  /// The line stops at a missing number, whose move only the caption knows.
  void add_line(SgfTree& tree, const std::array<std::optional<Point>, 10>& moves) const {
    Color color = player_.value_or(Color::black);
    NodeId last = 0;
    for (std::size_t i = 0; i < moves.size(); ++i, color = opponent(color)) {
      if (!moves[i]) continue;
      if (static_cast<std::size_t>(last) == i) {
        last = add_move(tree, last, color, *moves[i]);
      } else {
        tree[last].add("LB", fmt::format("{}:{}", sgf_name(*moves[i]), i + 1));
      }
    }
  }

  std::string_view text_;
  std::optional<Color> player_;
  std::optional<int> size_;
  std::string_view title_;
  std::vector<std::string> rows_;
  Axis across_;
  Axis down_;
};

/// Removes the lines of the first diagram from the text, and returns what follows their "$$".
std::vector<std::string_view> take_diagram(std::string_view& text) {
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

}  // namespace

std::size_t find_diagram(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find("$$", from); at != npos; at = text.find("$$", from)) {
    const std::size_t start = std::max(from, text.find_last_of("\r\n", at) + 1);
    std::string_view rest = text.substr(start);
    if (diagram_line(take_line(rest))) return start;
    from = text.size() - rest.size();
  }
  return npos;
}

std::optional<ParsedTree> DiagramParser::next() {
  const std::size_t start = find_diagram(text_, at_);
  if (start == npos) return std::nullopt;
  std::string_view rest = text_.substr(start);
  const std::vector<std::string_view> lines = take_diagram(rest);
  at_ = text_.size() - rest.size();

  ParsedTree parsed;
  try {
    TextDiagram diagram(text_);
    const bool has_header = !is_board_row(lines.front());
    if (has_header) diagram.read_header(lines.front());
    for (std::size_t i = has_header ? 1 : 0; i < lines.size(); ++i) diagram.read_row(lines[i]);
    parsed.tree = diagram.tree();
  } catch (const ReadError& error) {
    parsed.tree.add_node();
    parsed.flaws.push_back({0, std::max(start, error.offset()), error.what()});
  }
  parsed.tree[0].offset = start;
  return parsed;
}

}  // namespace tsumego

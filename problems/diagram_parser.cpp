#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include <map>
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

constexpr std::array<Symbol, 19> symbols{{{'_', "", ""},
                                          {'?', "", ""},
                                          {'.', "", ""},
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

/// Whether a first line is a row of the board, as opposed to a title.
bool is_board_row(std::string_view line) {
  if (!line.starts_with(' ')) return false;
  return is_edge_row(line) || (line.find_first_not_of("|.,XO_? \t") == npos && contains(line, "."));
}

/// Underscores are blank room: beyond an edge, and in rows of their own.
std::string_view without_margins(std::string_view line) {
  const std::size_t first = line.find_first_not_of("_ \t");
  if (first == npos || (contains(line, "_") && line.find_first_not_of("_| \t") == npos)) return {};
  const std::size_t last = line.find_last_not_of("_ \t");
  const std::string_view core = line.substr(first, last + 1 - first);
  if (is_edge_row(core)) return core;
  if (line[last] == '|') line = line.substr(0, last + 1);
  return trimmed(line[first] == '|' ? line.substr(first) : line);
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

using Moves = std::array<std::optional<Move>, 10>;

class TextDiagram {
 public:
  explicit TextDiagram(std::string_view text) : text_(text) {}

  void read_header(std::string_view line) {
    const std::string_view whole = line;
    std::string_view flags = line.substr(0, line.find_first_of(" \t["));
    line.remove_prefix(flags.size());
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
    if (take_flag('m')) first_number_ = take_number().value_or(1);
    title_ = trimmed(line);
    if (flags.empty()) return;
    // "$$Black to live" has no flags.
    player_.reset();
    size_.reset();
    title_ = trimmed(whole);
  }

  void read_row(std::string_view line) {
    line = without_margins(line);
    // Links and arrows stand in brackets and braces below the board.
    if (line.empty() || line.front() == '[' || line.front() == '{') return;
    if (is_edge_row(line)) {
      (rows_.empty() ? down_.near_edge : down_.far_edge) = true;
      return;
    }
    if (down_.far_edge) refuse(line, "this row lies below the diagram's lower edge");
    // Where a forum drops blanks, people put underscores in their place.
    const bool is_spaced = contains(line, " ");
    std::string row;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      if (is_space(c) || (c == '_' && !is_spaced)) continue;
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
    Moves moves;
    for (int y = 0; y < down_.length; ++y) {
      for (int x = 0; x < across_.length; ++x) {
        const Point point{across_.origin(board.width()) + x, down_.origin(board.height()) + y};
        const char c = rows_[y][x];
        places_[c].push_back(point);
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
    add_told_moves(moves);
    add_line(tree, moves);
    return tree;
  }

  std::string omission;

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

  /// A move is named by its number in the game, or by its digit, and perhaps with its colour.
  std::optional<std::size_t> index_of(std::string_view word) const {
    if (word.starts_with('b') || word.starts_with('w')) word.remove_prefix(1);
    const int number = parse_number(word).value_or(-1);
    for (const int first : {first_number_, 1}) {
      if (number >= first && number - first < 10) return number - first;
    }
    return std::nullopt;
  }

  /// The one point that has this letter or mark.
  std::optional<Move> place_named(std::string_view word) {
    const std::string_view letters = word == "□" || word.starts_with("square")     ? "#@S"
                                     : word == "○" || word.starts_with("circle")   ? "BWC"
                                     : word == "△" || word.starts_with("triangle") ? "YQT"
                                     : word.size() == 1                            ? word
                                                                                   : "";
    std::vector<Point> found;
    for (const char c : letters) found.insert(found.end(), places_[c].begin(), places_[c].end());
    return found.size() == 1 ? std::optional<Move>(found.front()) : std::nullopt;
  }

  /// Such as "3 at 1", "5 at a" and "4 elsewhere".
  void add_told_moves(Moves& moves) {
    const std::string title = lowered(title_);
    std::vector<std::string_view> words;
    for (std::string_view rest = title; !rest.empty();) {
      const std::string_view word = take_until(rest, " \t,.;:()");
      if (!word.empty() && word != "the" && word != "black" && word != "white")
        words.push_back(word);
    }
    words.resize(words.size() + 2);
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
      const std::optional<std::size_t> index = index_of(words[i]);
      if (!index || moves[*index]) continue;
      const std::string_view verb = words[i + 1];
      if (verb == "elsewhere" || verb == "tenuki" || verb == "pass" || verb == "passes")
        moves[*index] = Move::pass();
      if (verb != "at" && verb != "@" && verb != "=") continue;
      const std::optional<std::size_t> other = index_of(words[i + 2]);
      moves[*index] = other ? moves[*other] : place_named(words[i + 2]);
    }
  }

  /// The line stops at a missing number.
  void add_line(SgfTree& tree, const Moves& moves) {
    Color color = player_.value_or(Color::black);
    NodeId last = 0;
    for (std::size_t i = 0; i < moves.size(); ++i, color = opponent(color)) {
      if (!moves[i]) continue;
      if (static_cast<std::size_t>(last) == i) {
        last = add_move(tree, last, color, *moves[i]);
        continue;
      }
      omission = fmt::format(
          "the diagram doesn't say where move {} is, so the later ones are only labels", last + 1);
      if (!moves[i]->is_pass())
        tree[last].add("LB", fmt::format("{}:{}", sgf_name(moves[i]->point()), i + 1));
    }
  }

  std::string_view text_;
  std::optional<Color> player_;
  std::optional<int> size_;
  int first_number_ = 1;
  std::string_view title_;
  std::map<char, std::vector<Point>> places_;
  std::vector<std::string> rows_;
  Axis across_;
  Axis down_;
};

}  // namespace

std::optional<ParsedTree> DiagramParser::next() {
  const std::vector<std::string_view> lines = take_diagram(rest_, is_bare_);
  if (lines.empty()) return std::nullopt;
  const std::size_t start =
      text_.substr(0, lines.front().data() - text_.data()).find_last_of("\r\n") + 1;

  ParsedTree parsed;
  try {
    TextDiagram diagram(text_);
    const bool has_header = !is_bare_ && !is_board_row(lines.front());
    if (has_header) diagram.read_header(lines.front());
    for (std::size_t i = has_header ? 1 : 0; i < lines.size(); ++i) diagram.read_row(lines[i]);
    parsed.tree = diagram.tree();
    parsed.omission = diagram.omission;
  } catch (const ReadError& error) {
    parsed.tree.add_node();
    parsed.flaws.push_back({0, std::max(start, error.offset()), error.what()});
  }
  parsed.tree[0].offset = start;
  return parsed;
}

}  // namespace tsumego

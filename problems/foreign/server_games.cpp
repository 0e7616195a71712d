#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include <span>
#include "board/handicap.h"
#include "board/scoring.h"
#include "problems/foreign/foreign.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using Lines = std::vector<std::string_view>;

Lines split(std::string_view text, std::string_view separators) {
  Lines parts;
  while (!text.empty()) parts.push_back(trimmed(take_until(text, separators)));
  return parts;
}

Lines words_of(std::string_view line) {
  Lines words = split(line, " \t");
  std::erase(words, "");
  return words;
}

/// Builds the tree of one game. What it throws names a place in the text.
class GameWriter {
 public:
  explicit GameWriter(std::string_view text) : text_(text) {
    tree.add_node();
    tell("FF", "4");
    tell("GM", "1");
  }

  [[noreturn]] void refuse(std::string_view part, std::string_view cause) const {
    throw ReadError(fmt::format("'{}' {}", excerpt(part), cause), part.data() - text_.data());
  }
  [[noreturn]] void refuse_as_short() const {
    throw ReadError("the file ends before the game does. Is it cut short?", text_.size());
  }

  int number(std::string_view word) const {
    const std::optional<int> parsed = parse_number(word);
    if (!parsed) refuse(word, "is not a number");
    return *parsed;
  }

  void tell(std::string_view id, std::string_view value) {
    if (!trimmed(value).empty()) tree[0].set(id, trimmed(value));
  }

  /// As in "name (3K)" and "name   3K".
  void tell_player(Color color, std::string_view text) {
    const std::size_t gap = text.find_last_of(" (");
    std::string_view rank = gap == std::string_view::npos ? "" : text.substr(gap + 1);
    if (!rank.empty() && is_digit(rank.front())) {
      tell(fmt::format("{}R", color_letter(color)), take_until(rank, ")"));
      text = text.substr(0, gap);
    }
    tell(fmt::format("P{}", color_letter(color)), text);
  }

  void set_size(std::string_view word) {
    size = number(word);
    if (size < min_board_size || size > max_board_size) refuse(word, "is not a board size");
  }

  void place_handicap(std::string_view word) {
    const int stones = number(word);
    if (stones < 2) return;
    if (stones > max_fixed_handicap(Board(size))) refuse(word, "is more handicap than fits");
    tell("HA", word);
    add_points(tree[0], "AB", fixed_handicap(Board(size), stones));
  }

  void play(Color color, Move move) { last_ = add_move(tree, last_, color, move); }

  Point point(std::string_view line, int x, int y) const {
    if (std::min(x, y) < 0 || std::max(x, y) >= size) refuse(line, "is off the board");
    return {x, y};
  }

  Color next_color() const {
    if (last_ == 0) return tree[0].has("HA") ? Color::white : Color::black;
    return tree[last_].has("B") ? Color::white : Color::black;
  }

  Color color(std::string_view line, std::string_view word) const {
    const std::optional<Color> parsed = parse_color(word);
    if (!parsed) refuse(line, "names no player");
    return *parsed;
  }

  SgfTree tree;
  int size = 19;

 private:
  std::string_view text_;
  NodeId last_ = 0;
};

void read_gib_information(GameWriter& game, std::string_view fields) {
  int ending = -1;
  double margin = 0;
  for (std::string_view value : split(fields, ",")) {
    const std::string_view key = take_until(value, ":");
    if (key == "LINE") game.set_size(value);
    if (key == "GONGJE") game.tell("KM", points_text(game.number(value) / 10.0));
    if (key == "GRLT") ending = game.number(value);
    if (key == "ZIPSU") margin = game.number(value) / 10.0;
  }
  if (ending == 0 || ending == 1)
    game.tell("RE", (ending == 0 ? "B+" : "W+") + points_text(margin));
  if (ending == 3 || ending == 4) game.tell("RE", ending == 3 ? "B+R" : "W+R");
  if (ending == 7 || ending == 8) game.tell("RE", ending == 7 ? "B+T" : "W+T");
}

void read_gib(GameWriter& game, const Lines& lines) {
  for (const std::string_view line : lines) {
    if (line.starts_with("\\GE")) return;
    if (line.starts_with("\\[")) {
      std::string_view value = line.substr(2, line.rfind("\\]") - 2);
      const std::string_view key = take_until(value, "=");
      if (key == "GAMEBLACKNAME") game.tell_player(Color::black, value);
      if (key == "GAMEWHITENAME") game.tell_player(Color::white, value);
      if (key == "GAMENAME") game.tell("GN", value);
      if (key == "GAMEPLACE") game.tell("PC", value);
      if (key == "GAMEINFOMAIN") read_gib_information(game, value);
      continue;
    }
    const Lines words = words_of(line);
    if (words.empty()) continue;
    if (words.size() < (words[0] == "STO" ? 6U : words[0] == "INI" ? 4U : 0U))
      game.refuse(line, "has too few numbers");
    if (words[0] == "INI") game.place_handicap(words[3]);
    if (words[0] == "SKI") game.play(game.next_color(), Move::pass());
    if (words[0] != "STO") continue;
    game.play(game.color(line, words[3]),
              game.point(line, game.number(words[4]), game.number(words[5])));
  }
  game.refuse_as_short();
}

/// Its header is a fixed row of lines.
enum NgfLine : std::uint8_t {
  ngf_title,
  ngf_size,
  ngf_white,
  ngf_black,
  ngf_place,
  ngf_handicap,
  ngf_komi = 7,
  ngf_date,
  ngf_result = 10,
  ngf_moves,
  ngf_first_move
};

void read_ngf(GameWriter& game, const Lines& lines) {
  game.set_size(lines[ngf_size]);
  game.tell("GN", lines[ngf_title]);
  game.tell_player(Color::white, lines[ngf_white]);
  game.tell_player(Color::black, lines[ngf_black]);
  game.tell("PC", lines[ngf_place]);
  game.place_handicap(lines[ngf_handicap]);
  // An even game's half point is left out.
  const std::optional<int> whole = parse_number(lines[ngf_komi]);
  const bool is_even = game.number(lines[ngf_handicap]) == 0;
  game.tell("KM", whole && is_even ? points_text(*whole + 0.5) : std::string(lines[ngf_komi]));
  if (const std::string_view day = lines[ngf_date].substr(0, 8); parse_number(day) > 19'000'000)
    game.tell("DT", fmt::format("{}-{}-{}", day.substr(0, 4), day.substr(4, 2), day.substr(6)));
  game.tell("GC", lines[ngf_result]);
  int moves = 0;
  for (const std::string_view line : std::span(lines).subspan(ngf_first_move)) {
    if (!line.starts_with("PM")) continue;
    if (line.size() < 7) game.refuse(line, "is not a move");
    const bool passes = line.substr(5, 2) == "AA";
    game.play(game.color(line, line.substr(4, 1)),
              passes ? Move::pass() : game.point(line, line[5] - 'B', line[6] - 'B'));
    ++moves;
  }
  if (moves < parse_number(lines[ngf_moves])) game.refuse_as_short();
}

void read_ugf_header(GameWriter& game, std::string_view key, std::string_view value) {
  Lines parts = split(value, ",");
  parts.resize(std::max<std::size_t>(parts.size(), 2), value.substr(value.size()));
  if (key == "Size") game.set_size(value);
  if (key == "Title") game.tell("GN", parts[1].empty() ? parts[0] : parts[1]);
  if (key == "Place") game.tell("PC", value);
  if (key == "Rule")
    game.tell("RU", value == "JPN" ? "Japanese" : value == "CHN" ? "Chinese" : value);
  if (key == "Hdcp" && game.number(parts[0]) >= 2) game.tell("HA", parts[0]);
  if (key == "Hdcp") {
    std::string_view komi = parts[1];
    while (contains(komi, ".") && (komi.ends_with('0') || komi.ends_with('.')))
      komi.remove_suffix(1);
    game.tell("KM", komi);
  }
  if (key == "Winner" && (parts[0] == "B" || parts[0] == "W"))
    game.tell("RE", fmt::format("{}+{}", parts[0], parts[1] == "C" ? "R" : parts[1]));
  if (key == "PlayerB" || key == "PlayerW") {
    game.tell(fmt::format("P{}", key.back()), parts[0]);
    game.tell(fmt::format("{}R", key.back()), parts[1]);
  }
}

void read_ugf(GameWriter& game, const Lines& lines) {
  std::string_view section;
  bool counts_from_below = true;
  for (const std::string_view line : lines) {
    if (line.starts_with('[')) section = line;
    if (line.empty() || line.starts_with('[')) continue;
    if (section == "[Header]") {
      std::string_view value = line;
      const std::string_view key = take_until(value, "=");
      if (key == "CoordinateType") counts_from_below = value == "IGS";
      read_ugf_header(game, key, value);
    }
    if (section != "[Data]") continue;
    const Lines parts = split(line, ",");
    if (parts.size() < 3 || parts[0].size() != 2) game.refuse(line, "is not a move");
    const Color color = game.color(line, parts[1].substr(0, 1));
    if (parts[0].starts_with('Y') && game.size < 25) {
      game.play(color, Move::pass());
      continue;
    }
    const int row = line[1] - 'A';
    const Point point =
        game.point(line, line[0] - 'A', counts_from_below ? game.size - 1 - row : row);
    // Handicap stones have the number 0.
    if (game.number(parts[2]) == 0) {
      game.tree[0].add(color == Color::black ? "AB" : "AW", sgf_name(point));
    } else {
      game.play(color, point);
    }
  }
}

using ReadGame = void (*)(GameWriter&, const Lines&);

ReadGame format_of(std::string_view text) {
  if (trimmed(text).starts_with("\\HS")) return read_gib;
  if (trimmed(text).starts_with("[Header]")) return read_ugf;
  for (int line = 0; line < ngf_first_move; ++line) {
    if (!parse_number(take_line(text)) && (line == ngf_size || line == ngf_handicap))
      return nullptr;
  }
  return trimmed(text).starts_with("PM") ? read_ngf : nullptr;
}

}  // namespace

std::vector<ParsedTree> read_server_game(std::string_view text) {
  const ReadGame read = format_of(text);
  if (read == nullptr) return {};
  Lines lines;
  for (std::string_view rest = text; !rest.empty();) lines.push_back(trimmed(take_line(rest)));
  GameWriter game(text);
  std::vector<ParsedTree> trees(1);
  try {
    read(game, lines);
  } catch (const ReadError& error) {
    trees[0].flaws.push_back({0, error.offset(), error.what()});
  }
  game.tell("SZ", std::to_string(game.size));
  trees[0].tree = std::move(game.tree);
  return trees;
}

}  // namespace tsumego

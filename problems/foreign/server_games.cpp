#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>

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

  /// For what another line may say better.
  void mention(std::string_view id, std::string_view value) {
    if (!tree[0].has(id)) tell(id, value);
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
  std::string omission;

 private:
  std::string_view text_;
  NodeId last_ = 0;
};

std::string gib_result(int ending, int tenths) {
  if (ending == 0 || ending == 1) return (ending == 0 ? "B+" : "W+") + points_text(tenths / 10.0);
  if (ending == 3 || ending == 4) return ending == 3 ? "B+R" : "W+R";
  return ending == 7 ? "B+T" : ending == 8 ? "W+T" : "";
}

/// Fields such as "GONGJE:65", which tell of the game or of a player.
void read_gib_information(GameWriter& game, std::string_view fields) {
  int ending = -1;
  int margin = 0;
  for (std::string_view value : split(fields, ",")) {
    const std::string_view key = take_until(value, ":");
    if (key == "LINE") game.set_size(value);
    if (key == "GONGJE") game.tell("KM", points_text(game.number(value) / 10.0));
    if (key == "GRLT") ending = game.number(value);
    if (key == "ZIPSU") margin = game.number(value);
    if (key == "BID" || key == "WID" || key == "BNICK" || key == "WNICK")
      game.mention(fmt::format("P{}", key.front()), value);
  }
  game.tell("RE", gib_result(ending, margin));
}

/// Fields of one letter, such as "G65". They repeat the information, where a file has that.
void read_gib_tag(GameWriter& game, std::string_view fields) {
  int ending = -1;
  int margin = 0;
  for (const std::string_view field : split(fields, ",")) {
    if (field.starts_with('C') && field.size() >= 11 && field[5] == ':')
      game.mention("DT", fmt::format("{}-{}-{}", field.substr(1, 4), field.substr(6, 2),
                                     field.substr(9, 2)));
    const std::optional<int> number = field.empty() ? std::nullopt : parse_number(field.substr(1));
    if (!number) continue;
    if (field.front() == 'G') game.mention("KM", points_text(*number / 10.0));
    if (field.front() == 'W') ending = *number;
    if (field.front() == 'Z') margin = *number;
  }
  game.mention("RE", gib_result(ending, margin));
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
      if (key == "GAMETAG") read_gib_tag(game, value);
      if (key == "GAMEGONGJE" && parse_number(value))
        game.mention("KM", points_text(game.number(value) / 10.0));
      if (key == "GAMEINFOMAIN" || key == "BUSERINFO" || key == "WUSERINFO")
        read_gib_information(game, value);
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

/// Where the header, a fixed row of lines, has each of its parts. The title comes first.
struct NgfHeader {
  int size, white, black, place, handicap, komi, date, result, moves;
};
constexpr NgfHeader usual_header{1, 2, 3, 4, 5, 7, 8, 10, 11};
/// Each of its lines starts with GI.
constexpr NgfHeader old_header{6, 1, 2, 3, 7, 9, 5, 4, 10};

/// From a sentence such as "White wins by resign!" or 黒2目半勝ち. Empty if it names no winner.
std::string ngf_result(std::string_view sentence) {
  const std::string text = lowered(sentence.substr(0, sentence.find(">>")));
  const auto first_of = [&](std::initializer_list<std::string_view> words) {
    std::size_t first = std::string::npos;
    for (const std::string_view word : words) first = std::min(first, text.find(word));
    return first;
  };
  const auto says = [&](std::initializer_list<std::string_view> words) {
    return first_of(words) != std::string::npos;
  };
  const std::size_t black = first_of({"black", "黒", "黑", "흑", "ดำ"});
  const std::size_t white = first_of({"white", "白", "백", "ขาว"});
  if (black == white) return {};
  const std::string winner = (black < white) != says({"lose", "负", "負", "패"}) ? "B+" : "W+";
  if (says({"resign", "中押", "中盘", "中盤", "불계"})) return winner + 'R';
  if (says({"time", "時間", "时间", "超时", "시간"})) return winner + 'T';
  const std::size_t start =
      std::min(text.size(), text.find_first_of("0123456789", std::min(black, white)));
  const std::string margin =
      text.substr(start, text.find_first_not_of("0123456789.", start) - start);
  if (says({"半", "반"}) && !contains(margin, "."))
    return winner + (margin.empty() ? "0" : margin) + ".5";
  return winner + (margin.ends_with('.') ? margin.substr(0, margin.size() - 1) : margin);
}

/// From "20200102 [03:04]" or "2006-1-2". Empty for anything else.
std::string ngf_date(std::string_view text) {
  const std::string_view day = take_until(text, " ");
  const Lines parts = contains(day, "-") || day.size() != 8
                          ? split(day, "-")
                          : Lines{day.substr(0, 4), day.substr(4, 2), day.substr(6)};
  if (parts.size() != 3 ||
      !std::ranges::all_of(parts, [](std::string_view part) { return parse_number(part) > 0; }))
    return {};
  return fmt::format("{}-{:0>2}-{:0>2}", parts[0], parts[1], parts[2]);
}

void read_ngf(GameWriter& game, const Lines& lines) {
  const bool is_old = lines.front().starts_with("GI") && lines[1].starts_with("GI");
  const NgfHeader& at = is_old ? old_header : usual_header;
  const auto part = [&](int line) {
    return lines[line].substr(is_old && lines[line].starts_with("GI") ? 2 : 0);
  };
  game.set_size(part(at.size));
  game.tell("GN", part(0));
  game.tell_player(Color::white, part(at.white));
  game.tell_player(Color::black, part(at.black));
  game.tell("PC", part(at.place));
  game.place_handicap(part(at.handicap));
  // An even game's half point is left out.
  const std::optional<int> whole = parse_number(part(at.komi));
  const bool is_even = game.number(part(at.handicap)) == 0;
  game.tell("KM", whole && is_even ? points_text(*whole + 0.5) : std::string(part(at.komi)));
  game.tell("DT", ngf_date(part(at.date)));
  game.tell("RE", ngf_result(part(at.result)));
  game.tell("GC", part(at.result));
  int moves = 0;
  for (const std::string_view line : std::span(lines).subspan(at.moves + 1)) {
    if (!line.starts_with("PM")) continue;
    if (line.size() < 7) game.refuse(line, "is not a move");
    const bool passes = line.substr(5, 2) == "AA";
    game.play(game.color(line, line.substr(4, 1)),
              passes ? Move::pass() : game.point(line, line[5] - 'B', line[6] - 'B'));
    ++moves;
  }
  // Whole records count one too many at times.
  const int announced = parse_number(part(at.moves)).value_or(0);
  if (announced > moves + 1) game.refuse_as_short();
  if (announced > moves)
    game.omission = fmt::format(
        "the header announces {} moves, and the file has {}. Is it cut short?", announced, moves);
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
  // The move that the present text is about.
  constexpr int none = -1;
  int commented = none;
  for (const std::string_view line : lines) {
    if (line.starts_with(".Text,"))
      commented = parse_number(line.substr(6, line.find(',', 6) - 6)).value_or(none);
    if (line.starts_with(".End")) commented = none;
    if (line.empty() || line.starts_with('.')) continue;
    if (commented > none) {
      if (commented < game.tree.size()) game.tree[commented].add("C", line);
      continue;
    }
    if (line.starts_with('[')) section = line;
    if (line.starts_with('[') || line.starts_with('#')) continue;
    if (section == "[Header]") {
      std::string_view value = line;
      const std::string_view key = take_until(value, "=");
      if (key == "CoordinateType") counts_from_below = value == "IGS";
      read_ugf_header(game, key, value);
    }
    if (section != "[Data]") continue;
    const Lines parts = split(line, ",");
    if (parts.size() < 3 || parts[0].size() != 2) game.refuse(line, "is not a move");
    if (parts[1] == "MK") continue;
    const Color color = game.color(line, parts[1].substr(0, 1));
    if (parts[0].front() >= 'Y' && game.size < 25) {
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
  std::string_view body = trimmed(text);
  for (; body.starts_with('#'); body = trimmed(body)) take_line(body);
  if (body.starts_with("[Header]")) return read_ugf;
  Lines head;
  while (std::ssize(head) <= usual_header.moves + 1 && !text.empty())
    head.push_back(trimmed(take_line(text)));
  const auto fits = [&](const NgfHeader& at, std::string_view prefix) {
    const auto is_number = [&](int line) {
      return head[line].starts_with(prefix) && parse_number(head[line].substr(prefix.size()));
    };
    return std::ssize(head) > at.moves + 1 && is_number(at.size) && is_number(at.handicap) &&
           (head[at.moves + 1].starts_with("PM") || trimmed(text).starts_with("PM"));
  };
  return fits(usual_header, "") || fits(old_header, "GI") ? read_ngf : nullptr;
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
  trees[0].omission = std::move(game.omission);
  return trees;
}

}  // namespace tsumego

#include "problems/point_names.h"

#include <algorithm>

#include "problems/text.h"

namespace tsumego {
namespace {

constexpr std::string_view column_letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
constexpr int column_count = column_letters.size();
constexpr int alphabet = 26;

char sgf_letter(int index) {
  return static_cast<char>(index < alphabet ? 'a' + index : 'A' + index - alphabet);
}

int longer_side(const Board& board) { return std::max(board.width(), board.height()); }

int sgf_index(char letter, const Board& board) {
  if (is_lower(letter)) return letter - 'a';
  return letter - 'A' + (longer_side(board) > alphabet ? alphabet : 0);
}

std::optional<Point> parse_coordinates(std::string_view text, const Board& board) {
  const auto letters = std::ranges::find_if_not(text, is_letter) - text.begin();
  const std::optional<int> row = parse_number(text.substr(letters));
  if (letters < 1 || letters > 2 || !row || *row < 0) return std::nullopt;
  int column = 0;
  for (const char letter : text.substr(0, letters)) {
    const std::size_t index = column_letters.find(to_upper(letter));
    if (index == std::string_view::npos) return std::nullopt;
    column = column * column_count + static_cast<int>(index) + 1;
  }
  return Point{column - 1, board.height() - *row};
}

}  // namespace

std::string_view color_name(Color color) { return color == Color::black ? "Black" : "White"; }

std::string_view color_letter(Color color) { return color_name(color).substr(0, 1); }

std::optional<Color> parse_color(std::string_view text) {
  const std::string word = lowered(trimmed(text));
  if (word == "b" || word == "black" || word == "1") return Color::black;
  if (word == "w" || word == "white" || word == "2") return Color::white;
  return std::nullopt;
}

std::string column_name(int x) {
  const char last = column_letters[x % column_count];
  if (x < column_count) return {last};
  return {column_letters[x / column_count - 1], last};
}

std::string move_name(Move move, const Board& board) {
  if (move.is_pass()) return "pass";
  return column_name(move.point().x) + std::to_string(board.height() - move.point().y);
}

std::string sgf_name(Point point) { return {sgf_letter(point.x), sgf_letter(point.y)}; }

std::string sgf_names(const PointSet& points) {
  std::string names;
  for (const Point point : points) names += sgf_name(point);
  return names;
}

std::optional<Point> parse_point(std::string_view text, const Board& board) {
  if (text.size() != 2) text = trimmed(text);
  // Mail may wrap a line between the two letters.
  if (text.size() >= 2 && is_letter(text.front()) && is_letter(text.back()) &&
      text.find_first_not_of("\r\n", 1) == text.size() - 1) {
    return Point{sgf_index(text.front(), board), sgf_index(text.back(), board)};
  }
  return parse_coordinates(text, board);
}

std::optional<Move> parse_move(std::string_view text, const Board& board) {
  const std::string word = lowered(trimmed(text));
  if (word.empty() || word == "pass" || (word == "tt" && longer_side(board) <= 19)) {
    return Move::pass();
  }
  return parse_point(text, board);
}

std::string moves_text(std::span<const Move> moves, const Board& board,
                       std::string_view separator) {
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) text += separator;
    text += move_name(move, board);
  }
  return text;
}

}  // namespace tsumego

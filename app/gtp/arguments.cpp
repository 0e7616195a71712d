#include "app/gtp/arguments.h"

#include <fmt/format.h>

#include "app/gtp/protocol.h"
#include "problems/point_names.h"
#include "problems/text.h"

namespace tsumego::gtp {

int read_number(std::string_view word) {
  const std::optional<int> number = parse_number(word);
  if (!number || *number < 0) {
    throw Rejection("syntax error",
                    fmt::format("'{}' is not a whole number from 0 up", excerpt(word)));
  }
  return *number;
}

Color read_color(std::string_view word, const char* failure) {
  const std::optional<Color> color = parse_color(word);
  if (!color || !is_letter(word.front())) {
    throw Rejection(failure, fmt::format("'{}' is not black, white, b or w", excerpt(word)));
  }
  return *color;
}

Move read_vertex(std::string_view word, const Board& board, const char* failure) {
  if (lowered(word) == "pass") return Move::pass();
  return read_point(word, board, failure);
}

Point read_point(std::string_view word, const Board& board, const char* failure) {
  // Letters alone would be taken for SGF's.
  const bool has_row = !word.empty() && is_digit(word.back());
  const std::optional<Point> point = has_row ? parse_point(word, board) : std::nullopt;
  if (!point) {
    throw Rejection(
        failure,
        fmt::format("'{}' is not a point, such as B18. Columns have no letter I", excerpt(word)));
  }
  if (!board.contains(*point)) {
    throw Rejection(failure, fmt::format("{} is off the {}x{} board", excerpt(word), board.width(),
                                         board.height()));
  }
  return *point;
}

Point read_stone(std::string_view word, const Board& board) {
  const Point point = read_point(word, board);
  if (!board.at(point)) throw Rejection("vertex must not be empty");
  return point;
}

std::string_view color_text(Color color) { return color == Color::black ? "black" : "white"; }

std::string vertex_text(Move move, const Board& board) {
  return move.is_pass() ? "PASS" : move_name(move, board);
}

std::string vertices_text(const PointSet& points, const Board& board) {
  std::string text;
  for (const Point point : points) text += (text.empty() ? "" : " ") + move_name(point, board);
  return text;
}

}  // namespace tsumego::gtp

#include "problems/position.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "board/game.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

[[noreturn]] void refuse(const SgfProperty& property, std::string_view value,
                         std::string_view cause) {
  throw ReadError(fmt::format("{}[{}] {}", property.id(), excerpt(value), cause),
                  property.offset());
}

std::string off_board(const Board& board) {
  return fmt::format("is off the {}x{} board. Is SZ wrong?", board.width(), board.height());
}

/// A point, or a range such as "aa:cc".
struct Rectangle {
  Point first;
  Point last;

  bool lies_on(const Board& board) const { return board.contains(first) && board.contains(last); }
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Point{x, y});
    }
  }
};

std::optional<Rectangle> parse_rectangle(std::string_view value, const Board& board) {
  const std::size_t colon = value.find(':');
  const std::optional<Point> a = parse_point(value.substr(0, colon), board);
  const std::optional<Point> b =
      colon == std::string_view::npos ? a : parse_point(value.substr(colon + 1), board);
  if (!a || !b) return std::nullopt;
  return Rectangle{{std::min(a->x, b->x), std::min(a->y, b->y)},
                   {std::max(a->x, b->x), std::max(a->y, b->y)}};
}

void set_stones(Board& board, const SgfProperty& property, std::optional<Color> stone,
                PointSet& added) {
  const std::string_view spelling = property.spelling();
  for (std::size_t at = 0; at < spelling.size();) {
    const bool is_plain = is_point_value(spelling, at);
    const std::size_t end = is_plain ? at + 3 : value_end(spelling, at + 1);
    const std::string_view value(spelling.data() + at + 1, end - at - 1);
    at = end + 1;
    const auto set = [&](Point point) {
      if (!board.contains(point)) refuse(property, value, off_board(board));
      if (added.contains(point) && board.at(point) != stone) {
        refuse(property, value, "puts a black and a white stone on one point");
      }
      board.set(point, stone);
      if (stone) added.insert(point);
    };
    if (is_plain && is_lower(value[0]) && is_lower(value[1])) {
      set({value[0] - 'a', value[1] - 'a'});
    } else if (const std::optional<Rectangle> points = parse_rectangle(value, board)) {
      points->for_each(set);
    } else if (!trimmed(value).empty()) {
      refuse(property, value, "is not a point");
    }
  }
}

/// Whether each stone has a liberty, or touches one of its colour that has. It goes by rows, and
/// passes over the empty ones that make up most of a problem's board.
bool plainly_has_liberties(const Board& board) {
  const PointSet& black = board.stones(Color::black);
  const PointSet& white = board.stones(Color::white);
  const std::uint64_t whole_row = (std::uint64_t{1} << board.width()) - 1;
  const auto beside = [&](int y, const auto& row) {
    const std::uint64_t own = row(y);
    return own << 1U | own >> 1U | (y > 0 ? row(y - 1) : 0) |
           (y + 1 < board.height() ? row(y + 1) : 0);
  };
  const auto empty = [&](int y) { return whole_row & ~(black.row(y) | white.row(y)); };
  for (int y = 0; y < board.height(); ++y) {
    if (empty(y) == whole_row) continue;
    for (const PointSet* stones : {&black, &white}) {
      const auto breathing = [&](int row) { return stones->row(row) & beside(row, empty); };
      const std::uint64_t choked = stones->row(y) & ~breathing(y);
      if (choked != 0 && (choked & ~beside(y, breathing)) != 0) return false;
    }
  }
  return true;
}

}  // namespace

Board empty_board(const SgfProperty& size) {
  std::string_view rest = size.value();
  const std::optional<int> width = parse_number(take_until(rest, ":xX"));
  const std::optional<int> height = rest.empty() ? width : parse_number(rest);
  if (!width || !height || std::min(*width, *height) < min_board_size ||
      std::max(*width, *height) > max_board_size) {
    refuse(size, size.value(),
           fmt::format("is not a board size from {} to {}", min_board_size, max_board_size));
  }
  return {*width, *height};
}

void apply_setup(Board& board, const SgfNode& node) {
  PointSet added;
  // A node's properties have no order, and editors clear the points that they fill again.
  for (const SgfProperty& property : node.properties) {
    if (property.is("AE")) set_stones(board, property, std::nullopt, added);
  }
  for (const SgfProperty& property : node.properties) {
    if (property.is("AB")) set_stones(board, property, Color::black, added);
    if (property.is("AW")) set_stones(board, property, Color::white, added);
  }
}

PointSet marked_points(const Board& board, const SgfNode& node, std::string_view id) {
  PointSet marked;
  for (const SgfProperty& property : node.properties) {
    if (!property.is(id)) continue;
    for (const std::string_view value : property.values()) {
      const std::optional<Rectangle> points = parse_rectangle(value, board);
      if (points && points->lies_on(board)) points->for_each([&](Point p) { marked.insert(p); });
    }
  }
  return marked;
}

void check_liberties(const Board& board, std::size_t offset) {
  if (plainly_has_liberties(board)) return;
  const PointSet beside_empty = board.empty_points().grown();
  for (const Color color : {Color::black, Color::white}) {
    const PointSet& stones = board.stones(color);
    // Flooding only the few stones without a liberty of their own saves most of the work.
    PointSet choked = stones - beside_empty;
    if (choked.empty()) continue;
    choked -= (stones - choked).grown().flooded(choked);
    if (choked.empty()) continue;
    throw ReadError(fmt::format("{}'s stone at {} has no liberty", color_name(color),
                                move_name(*choked.begin(), board)),
                    offset);
  }
}

Color mover(const SgfProperty& move) { return move.id() == "B" ? Color::black : Color::white; }

Move read_move(const Board& board, const SgfProperty& move) {
  const std::optional<Move> parsed = parse_move(move.value(), board);
  if (!parsed) refuse(move, move.value(), "is not a move");
  return *parsed;
}

Move read_move_on_board(const Board& board, const SgfProperty& move) {
  const Move parsed = read_move(board, move);
  if (!parsed.is_pass() && !board.contains(parsed.point())) {
    refuse(move, move.value(), off_board(board));
  }
  return parsed;
}

void apply_move(Board& board, const SgfProperty& move) {
  force_move(board, mover(move), read_move_on_board(board, move));
}

}  // namespace tsumego

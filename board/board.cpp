#include "board/board.h"

#include <algorithm>
#include <stdexcept>

namespace tsumego {
namespace {

Neighbours on_board(const Board& board, std::initializer_list<Point> points) {
  Neighbours result;
  for (const Point point : points) {
    if (board.contains(point)) result.push_back(point);
  }
  return result;
}

}  // namespace

Board::Board(int width, int height) : width_(width), height_(height) {
  if (std::min(width, height) < min_board_size || std::max(width, height) > max_board_size) {
    throw std::invalid_argument("a board has 2 to 52 lines each way");
  }
}

Neighbours Board::neighbours(Point point) const {
  const auto [x, y] = point;
  return on_board(*this, {{x, y - 1}, {x - 1, y}, {x + 1, y}, {x, y + 1}});
}

Neighbours Board::diagonals(Point point) const {
  const auto [x, y] = point;
  return on_board(*this, {{x - 1, y - 1}, {x + 1, y - 1}, {x - 1, y + 1}, {x + 1, y + 1}});
}

std::optional<Color> Board::at(Point point) const {
  if (stones(Color::black).contains(point)) return Color::black;
  if (stones(Color::white).contains(point)) return Color::white;
  return std::nullopt;
}

void Board::set(Point point, std::optional<Color> stone) {
  if (!contains(point)) throw std::invalid_argument("the point is off the board");
  for (PointSet& stones : stones_) stones.erase(point);
  if (stone) stones_[static_cast<int>(*stone)].insert(point);
  lift_ko();
}

PointSet Board::chain(Point point) const {
  const std::optional<Color> color = at(point);
  return color ? PointSet{point}.flooded(stones(*color)) : PointSet{};
}

Legality Board::legality(Color color, Move move, const PointSet& safe) const {
  if (move.is_pass()) return Legality::legal;
  PointSet captured;
  return Board(*this).place(color, move.point(), safe, captured);
}

PointSet Board::play(Color color, Move move, const PointSet& safe) {
  PointSet captured;
  if (move.is_pass()) {
    lift_ko();
  } else if (place(color, move.point(), safe, captured) != Legality::legal) {
    throw std::invalid_argument("the move is illegal");
  }
  return captured;
}

bool Board::is_banned(Color color, Point point) const {
  // The ko point is ringed by the stones of the side that took, and that side may fill it.
  return ko_point_ == point && at(neighbours(point).front()) != color;
}

Legality Board::place(Color color, Point point, const PointSet& safe, PointSet& captured) {
  if (!contains(point)) return Legality::off_board;
  if (at(point)) return Legality::occupied;
  if (is_banned(color, point)) return Legality::ko;

  PointSet empty = empty_points();
  empty.erase(point);
  for (const Point next : neighbours(point)) {
    if (at(next) != opponent(color)) continue;
    const PointSet other = chain(next);
    if (!other.grown().intersects(empty) && !other.intersects(safe)) captured |= other;
  }

  PointSet own = stones(color);
  own.insert(point);
  const PointSet joined = PointSet{point}.flooded(own);
  const bool breathes = joined.grown().intersects(empty) || joined.intersects(safe);
  if (!breathes && captured.empty()) return Legality::suicide;

  stones_[static_cast<int>(color)] = own;
  stones_[static_cast<int>(opponent(color))] -= captured;
  lift_ko();
  if (!breathes && captured.size() == 1 && joined.size() == 1) ko_point_ = *captured.begin();
  return Legality::legal;
}

}  // namespace tsumego

#include "tests/support/printers.h"

#include <algorithm>
#include <ostream>
#include <string>

namespace tsumego {

std::ostream& operator<<(std::ostream& out, Point point) {
  if (point.x >= 19 || point.y >= 19) return out << '(' << point.x << ", " << point.y << ')';
  return out << static_cast<char>(point.x + (point.x < 8 ? 'A' : 'B')) << 19 - point.y;
}

std::ostream& operator<<(std::ostream& out, Move move) {
  return move.is_pass() ? out << "pass" : out << move.point();
}

std::ostream& operator<<(std::ostream& out, const PointSet& points) {
  out << '{';
  for (const Point point : points) out << ' ' << point;
  return out << " }";
}

std::ostream& operator<<(std::ostream& out, Color color) {
  return out << (color == Color::black ? "Black" : "White");
}

std::ostream& operator<<(std::ostream& out, Side side) {
  return out << (side == Side::attacker ? "attacker" : "defender");
}

std::ostream& operator<<(std::ostream& out, Question question) {
  return out << (question.full_life ? "full life" : "survival") << " at threats "
             << question.threats;
}

std::ostream& operator<<(std::ostream& out, Value value) {
  if (value.outcome() == Outcome::ko) {
    return out << "ko, " << value.needs() << " needs " << value.threats();
  }
  if (value == Value::dead()) return out << "dead";
  return out << (value == Value::seki() ? "seki" : "alive");
}

std::ostream& operator<<(std::ostream& out, Bounds bounds) {
  return out << '[' << bounds.least << " to " << bounds.most << ']';
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
  int width = 1;
  int height = 1;
  for (const Point point : board.points() - board.empty_points()) {
    width = std::max(width, std::min(point.x + 2, board.width()));
    height = std::max(height, std::min(point.y + 2, board.height()));
  }
  const bool right_edge = width == board.width();
  const std::string edge =
      '+' + std::string(static_cast<std::size_t>(width) * 2 + 1, '-') + (right_edge ? "+" : "");
  out << '\n' << edge << '\n';
  for (int y = 0; y < height; ++y) {
    out << '|';
    for (int x = 0; x < width; ++x) {
      const std::optional<Color> stone = board.at({x, y});
      if (stone) out << (stone == Color::black ? " X" : " O");
      if (!stone) out << " .";
    }
    out << (right_edge ? " |\n" : "\n");
  }
  return height == board.height() ? out << edge << '\n' : out;
}

std::ostream& operator<<(std::ostream& out, const Situation& situation) {
  out << situation.board << situation.mover << " to play, targets " << situation.targets;
  if (const std::optional<Point> ko = situation.board.ko_point()) out << ", ko at " << *ko;
  return out << (situation.after_quiet_pass ? ", after a quiet pass\n" : "\n");
}

std::ostream& operator<<(std::ostream& out, const Task& task) {
  return out << task.start << task.defender << " defends, region " << task.region << '\n';
}

}  // namespace tsumego

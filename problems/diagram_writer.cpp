#include <fmt/format.h>

#include <algorithm>

#include "problems/point_names.h"
#include "problems/text.h"
#include "problems/text_diagram.h"

namespace tsumego {
namespace {

/// The lines that are shown. They reach one edge at least, which keeps the stones in their place.
struct Span {
  int first = 0;
  int last = 0;

  Span(int lowest, int highest, int size) : last(size - 1) {
    constexpr int margin = 1;
    if (lowest <= size - 1 - highest) {
      last = std::min(last, highest + margin);
    } else {
      first = std::max(0, lowest - margin);
    }
  }
};

char symbol(const Problem& problem, Point point) {
  const std::optional<Color> stone = problem.board.at(point);
  if (!stone) return '.';
  const bool black = stone == Color::black;
  if (problem.marked.contains(point)) return black ? 'Z' : 'P';
  if (problem.hinted.contains(point)) return black ? 'Y' : 'Q';
  return black ? 'X' : 'O';
}

}  // namespace

std::string write_diagram(const Problem& problem) {
  const Board& board = problem.board;
  const PointSet stones = board.stones(Color::black) | board.stones(Color::white);
  Point low{0, 0};
  Point high{board.width() - 1, board.height() - 1};
  // The header has room for one size only, so a rectangle is shown whole.
  const bool square = board.width() == board.height();
  if (square && !stones.empty()) {
    std::swap(low, high);
    for (const Point stone : stones) {
      low = {std::min(low.x, stone.x), std::min(low.y, stone.y)};
      high = {std::max(high.x, stone.x), std::max(high.y, stone.y)};
    }
  }
  const Span across(low.x, high.x, board.width());
  const Span down(low.y, high.y, board.height());
  const bool left = across.first == 0;
  const bool right = across.last == board.width() - 1;

  std::string out = fmt::format("$${}", color_letter(problem.to_play));
  if (square && board.width() != 19) out += std::to_string(board.width());
  std::string_view comment = trimmed(problem.comment);
  const std::string_view title = problem.name.empty() ? take_line(comment) : problem.name;
  if (!title.empty()) out.append(" ").append(printable(title));
  out += '\n';
  const std::string edge =
      fmt::format("$$ {}{}{}\n", left ? "+-" : "",
                  std::string(2 * (across.last - across.first) + 1, '-'), right ? "-+" : "");
  if (down.first == 0) out += edge;
  for (int y = down.first; y <= down.last; ++y) {
    out += left ? "$$ |" : "$$";
    for (int x = across.first; x <= across.last; ++x) out += {' ', symbol(problem, {x, y})};
    out += right ? " |\n" : "\n";
  }
  if (down.last == board.height() - 1) out += edge;
  return out;
}

}  // namespace tsumego

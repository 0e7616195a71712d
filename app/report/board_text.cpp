#include "app/report/board_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "problems/point_names.h"

namespace tsumego {

std::string board_text(const Board& board, const PointSet& shown,
                       const std::function<char(Point)>& symbol) {
  Point low{board.width(), board.height()};
  Point high{0, 0};
  for (const Point point : shown.grown() & board.points()) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  // An edge one line away matters to the fight.
  low = {low.x <= 1 ? 0 : low.x, low.y <= 1 ? 0 : low.y};
  if (high.x == board.width() - 2) ++high.x;
  if (high.y == board.height() - 2) ++high.y;
  const bool left = low.x == 0;
  const bool right = high.x == board.width() - 1;
  const std::size_t cell = column_name(high.x).size() + 1;

  std::string text = "    ";
  for (int x = low.x; x <= high.x; ++x) text += fmt::format("{:>{}}", column_name(x), cell);
  text += '\n';
  const std::string edge =
      fmt::format("   {}{}{}\n", left ? '+' : ' ',
                  std::string(cell * std::max(0, high.x - low.x + 1), '-'), right ? "-+" : "");
  if (low.y == 0) text += edge;
  for (int y = low.y; y <= high.y; ++y) {
    text += fmt::format("{:>2} {}", board.height() - y, left ? '|' : ' ');
    for (int x = low.x; x <= high.x; ++x) {
      text.append(cell - 1, ' ') += symbol({x, y});
    }
    text += right ? " |\n" : "\n";
  }
  if (high.y == board.height() - 1) text += edge;
  return text;
}

}  // namespace tsumego

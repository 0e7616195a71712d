#include "tests/support/symmetry.h"

namespace tsumego {

Task transformed(const Task& task, int symmetry) {
  const Board& board = task.start.board;
  const bool transposes = symmetry >= 4;
  const auto image = [&](const PointSet& points) {
    PointSet result;
    for (auto [x, y] : points) {
      if (symmetry % 2 == 1) x = board.width() - 1 - x;
      if (symmetry % 4 >= 2) y = board.height() - 1 - y;
      result.insert(transposes ? Point{y, x} : Point{x, y});
    }
    return result;
  };

  Task result = task;
  result.start.board =
      transposes ? Board(board.height(), board.width()) : Board(board.width(), board.height());
  for (const Color color : {Color::black, Color::white}) {
    for (const Point point : image(board.stones(color))) result.start.board.set(point, color);
  }
  result.start.targets = image(task.start.targets);
  result.region = image(task.region);
  result.safe = image(task.safe);
  return result;
}

Task with_colors_swapped(const Task& task) {
  Task result = task;
  for (const Color color : {Color::black, Color::white}) {
    for (const Point point : task.start.board.stones(color)) {
      result.start.board.set(point, opponent(color));
    }
  }
  result.start.mover = opponent(task.start.mover);
  result.defender = opponent(task.defender);
  return result;
}

}  // namespace tsumego

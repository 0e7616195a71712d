#include "tests/support/symmetry.h"

#include "board/symmetry.h"

namespace tsumego {

Task transformed(const Task& task, int symmetry) {
  const Board& board = task.start.board;
  const bool transposes = symmetry >= 4;
  const Symmetry view{symmetry % 2 == 1, symmetry % 4 >= 2, transposes};
  const auto image = [&](const PointSet& points) { return view.image(board, points); };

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

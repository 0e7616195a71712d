#include "tests/support/drawing.h"

#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace tsumego {
namespace {

/// How a drawing lies on the board in one direction.
struct DrawnSpan {
  bool first_edge = false;
  bool last_edge = false;
  int length = 0;

  int board_size() const { return first_edge && last_edge ? length : 19; }
  int offset() const {
    if (first_edge) return 0;
    return last_edge ? board_size() - length : 3;
  }
};

struct DrawnBoard {
  Board board;
  PointSet drawn;
  PointSet not_targets;
};

DrawnBoard read(std::string_view text) {
  DrawnSpan across;
  DrawnSpan down;
  std::vector<std::string> rows;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    std::erase(line, ' ');
    if (line.empty()) continue;
    if (line.find('-') != std::string::npos) {
      (rows.empty() ? down.first_edge : down.last_edge) = true;
      continue;
    }
    across = {line.front() == '|', line.back() == '|'};
    std::erase(line, '|');
    if (line.find_first_not_of(".XxO") != std::string::npos ||
        (!rows.empty() && line.size() != rows.front().size())) {
      throw std::invalid_argument("a bad row in a drawing: " + line);
    }
    rows.push_back(line);
  }
  across.length = static_cast<int>(rows.at(0).size());
  down.length = static_cast<int>(rows.size());

  DrawnBoard drawing{Board(across.board_size(), down.board_size()), {}, {}};
  for (const Point at : PointSet::rectangle(across.length, down.length)) {
    const Point point{at.x + across.offset(), at.y + down.offset()};
    const char symbol = rows[at.y][at.x];
    drawing.drawn.insert(point);
    if (symbol != '.') drawing.board.set(point, symbol == 'O' ? Color::white : Color::black);
    if (symbol == 'x') drawing.not_targets.insert(point);
  }
  return drawing;
}

}  // namespace

Board board_from(std::string_view drawing) { return read(drawing).board; }

Task task_from(Side mover, std::string_view drawing) {
  const auto [board, drawn, not_targets] = read(drawing);
  const PointSet open = (board.points() - drawn).flooded(board.empty_points()).grown();

  Task task;
  task.safe = open.flooded(board.stones(Color::black)) | open.flooded(board.stones(Color::white));
  task.start = {board, task.color(mover), board.stones(Color::black) - task.safe - not_targets};
  task.region = drawn - open - task.safe;
  if (task.start.targets.empty()) throw std::invalid_argument("the drawing encloses no target");
  return task;
}

}  // namespace tsumego

#pragma once

#include <iosfwd>

#include "board/board.h"
#include "solver/task.h"
#include "solver/value.h"

namespace tsumego {

/// Points are named as on the 19 x 19 board, like "B19"_point.
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Move move);
std::ostream& operator<<(std::ostream& out, const PointSet& points);
std::ostream& operator<<(std::ostream& out, Color color);
std::ostream& operator<<(std::ostream& out, Side side);
std::ostream& operator<<(std::ostream& out, Question question);
std::ostream& operator<<(std::ostream& out, Value value);
std::ostream& operator<<(std::ostream& out, Bounds bounds);
/// In the form that board_from reads, cropped to the stones.
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const Situation& situation);
std::ostream& operator<<(std::ostream& out, const Task& task);

}  // namespace tsumego

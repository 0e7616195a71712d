#pragma once

#include <cstddef>
#include <string_view>

#include "board/board.h"
#include "solver/task.h"

namespace tsumego {

/// Reads a position drawn with X for Black, O for White and `.`, and with `|` and `+---` for the
/// edges. The board has 19 lines unless two opposite edges are drawn. A drawing with neither of two
/// opposite edges starts on the fourth line: at column D, or at row 16.
Board board_from(std::string_view drawing);

/// Reads a task in which Black defends. A chain of either colour that touches the open board is
/// safe. The other X stones are the targets, and x is a black stone that is no target.
Task task_from(Side mover, std::string_view drawing);

/// A point of the 19 x 19 board, as people write it: "B19"_point.
constexpr Point operator""_point(const char* text, std::size_t length) {
  int row = 0;
  for (const char digit : std::string_view(text, length).substr(1)) row = 10 * row + (digit - '0');
  return {*text - (*text > 'I' ? 'B' : 'A'), 19 - row};
}

}  // namespace tsumego

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "solver/explanation.h"
#include "solver/task.h"

namespace tsumego {

/// Where a line has led: in a task, which has stones on its fence, and on the user's own board.
struct LinePosition {
  Situation situation;
  Board shown;
  std::vector<Move> line;
};

/// Nothing if the move does something else in the task than on the real board. A ko may be taken
/// straight back. A move well outside the region counts as playing elsewhere.
std::optional<LinePosition> follow(const Task& task, const LinePosition& position, Move move);
/// Goes as far as the moves do the same on both.
LinePosition follow(const Task& task, LinePosition position, const std::vector<Move>& moves);

/// Ends the moves where the fence would change what they do, but keeps the first `least`.
void cut_to_real_board(const Task& task, const LinePosition& start, std::vector<Move>& moves,
                       std::size_t least = 0);
/// The same for the main line and the tree. First moves stay, as their values are proved.
void cut_to_real_board(const Task& task, const LinePosition& start, Explanation& explanation);

}  // namespace tsumego

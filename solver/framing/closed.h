#pragma once

#include <optional>

#include "solver/task.h"

namespace tsumego {

/// The stones of the colour that a wall of the other shuts off from the open board, if any.
PointSet enclosed_stones(const Board& board);

/// The task behind a wall with no gap. Nothing if the targets can reach the open board.
std::optional<Task> closed_task(const Board& board, Color to_play, const PointSet& targets);

}  // namespace tsumego

#pragma once

#include "board/board.h"

namespace tsumego {

/// The stones of `color` that can't be captured even if their owner always passes (Benson, 1976).
/// A chain that holds a stone of `safe` is alive as it stands, and an area in which the opponent
/// has such a stone is no eye.
PointSet unconditionally_alive(const Board& board, Color color, const PointSet& safe = {});

}  // namespace tsumego

#pragma once

#include "board/board.h"

namespace tsumego {

/// The stones of `color` that can't be captured even if their owner always passes (Benson, 1976).
/// A chain that holds a stone of `safe` is alive as it stands, and an area in which the opponent
/// has such a stone is no eye.
PointSet unconditionally_alive(const Board& board, Color color, const PointSet& safe = {});

/// The same, but only what is joined to `near` by stones and eyes is looked at.
PointSet unconditionally_alive_near(const Board& board, Color color, const PointSet& near);

}  // namespace tsumego

#pragma once

#include "board/board.h"

namespace tsumego {

/// The living stones with which some programs fill the board round a problem, so that an engine
/// plays nowhere else. Empty on any other board.
PointSet filler_of(const Board& board);

Board without(Board board, const PointSet& stones);

}  // namespace tsumego

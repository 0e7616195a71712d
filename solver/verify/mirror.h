#pragma once

#include "solver/explain/real_board.h"
#include "solver/verify/book.h"

namespace tsumego::verify {

/// Whether the stones round the targets are symmetrical, and the move is the image of one that the
/// book calls right after `step`. An edge counts only where the stones come near it.
bool mirrors_right_move(const Step& step, const LinePosition& position, Move move);

}  // namespace tsumego::verify

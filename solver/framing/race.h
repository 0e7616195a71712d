#pragma once

#include "solver/framing/frame.h"

namespace tsumego {

/// The frame of a capturing race between the reading's targets, which are of both colours. The
/// stones round the two chains are safe, unless they lie inside or are short of liberties.
Frame race_frame(const Board& board, const Reading& reading);

}  // namespace tsumego

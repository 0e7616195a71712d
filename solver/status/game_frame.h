#pragma once

#include <optional>

#include "solver/analysis/frame.h"
#include "solver/status/ownership.h"

namespace tsumego {

/// The stone's chain, and those that can't be cut from it.
PointSet linked_with(const Board& board, Point stone);

/// A frame for the reader to judge a group in the middle of a game, where it may run or link up.
/// Random games tell which stones round it are safe, and where it is out: the mover gets what is
/// contested. Empty if the group is too large.
std::optional<Frame> frame_in_game(const Board& board, PointSet group, Color mover,
                                   const Ownership& ownership, const Deadline& deadline);

}  // namespace tsumego

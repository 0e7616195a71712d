#pragma once

#include "solver/analysis/frame.h"

namespace tsumego {

/// The frame that a hypothesis starts in. The user's region and a race's have only one fit.
Frame first_frame(const Setting& setting, const Hypothesis& hypothesis, Fit fit);

/// For stones on a whole board. It reaches `steps` from them, and ends early at the chains in
/// `firm`. These are safe, except for the `fragile` ones, which come in with their liberties.
Frame frame_between(const Board& board, const PointSet& targets, int steps, const PointSet& firm,
                    const PointSet& fragile = {});

/// Of a tactical frame on a board of over 19 lines, where a node takes 40 times as long: 19 lines
/// round the targets, with the rest in the hands of the side that is pursued. Else the same frame.
Frame near_part_of(const Frame& frame);

}  // namespace tsumego

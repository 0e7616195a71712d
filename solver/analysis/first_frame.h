#pragma once

#include "solver/analysis/frame.h"

namespace tsumego {

/// The frame that a hypothesis starts in. The user's region and a race's have only one fit.
Frame first_frame(const Setting& setting, const Hypothesis& hypothesis, Fit fit);

/// For stones on a whole board. It reaches `steps` from them, and ends early at the chains in
/// `firm`. These are safe, except for the `fragile` ones, which come in with their liberties.
Frame frame_between(const Board& board, const PointSet& targets, int steps, const PointSet& firm,
                    const PointSet& fragile = {});

/// A square of so many lines round the targets of a tactical frame. It is the same frame if they
/// don't fit, or if the board is no larger.
Frame near_part_of(const Frame& frame, int lines);

}  // namespace tsumego

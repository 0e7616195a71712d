#pragma once

#include <optional>
#include <vector>

#include "board/board.h"

namespace tsumego {

/// One way to take a position as a problem: whose stones are at stake, and which.
struct Reading {
  Color defender = Color::black;
  /// The stones round which the fight turns. They include the targets.
  PointSet group;
  /// In a capturing race, stones of both colours.
  PointSet targets;
};

/// The stone's chain, and the chains of its colour that stand close with no enemy between.
PointSet group_of(const Board& board, const PointSet& stones);

/// The group's stones without the strays that a player would give up or look past.
Reading read_group(const Board& board, const PointSet& group);

/// The colour that the open board sees less of.
Color likely_defender(const Board& board);

/// The groups of this colour that may be the subject of a problem, the likeliest first.
std::vector<Reading> readings(const Board& board, Color defender);

/// The reading's chains one by one, the largest first, for when only a part is at stake.
std::vector<Reading> parts_of(const Board& board, const Reading& reading);

}  // namespace tsumego

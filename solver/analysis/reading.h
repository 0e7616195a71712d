#pragma once

#include <vector>

#include "solver/setting.h"

namespace tsumego {

/// One way to take a position as a problem: whose stones are at stake, and which.
struct Reading {
  Color defender = Color::black;
  /// The stones round which the fight turns. They include the targets.
  PointSet group;
  /// In a capturing race, stones of both colours.
  PointSet targets;
  /// The targets are only some stones of a group.
  bool is_part = false;
  /// It is tried only if the reader takes it for a problem.
  bool is_remote = false;
  Goal goal{};

  /// Whether it has targets of both colours. Its frames have the goal that says so.
  bool is_race(const Board& board) const {
    return targets.intersects(board.stones(opponent(defender)));
  }
};

/// The chains of stones of one colour, the largest first, and in one order however the board is
/// turned.
std::vector<PointSet> chains_of(const Board& board, const PointSet& stones);

/// The group's stones without the strays that a player would give up or look past.
Reading read_group(const Board& board, const PointSet& group);

/// The readings that the setting allows, the likeliest first. Throws RequestError.
std::vector<Reading> readings(const Setting& setting);

}  // namespace tsumego

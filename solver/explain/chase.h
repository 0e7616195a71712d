#pragma once

#include <vector>

#include "solver/task.h"

namespace tsumego {

/// The moves that keep a ladder running, in a task about capture: the extension of a target that is
/// in atari, or the ataris on one with two liberties, first that which leaves it the fewest. Some
/// may lose.
std::vector<Point> chasing_moves(const Task& task, const Situation& situation);

/// Whether the ladder goes on after this atari, or has run and ends with it.
bool is_step_of_ladder(const Task& task, const Situation& situation, Point atari);

}  // namespace tsumego

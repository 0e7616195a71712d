#pragma once

#include <cstdint>
#include <vector>

#include "solver/task.h"

namespace tsumego {

/// A small task in a corner, on a side or in the centre, with either colour defending and either
/// side to move. The same seed gives the same task on every machine. About `free_points` points
/// (5 or more) can change hands while a target stands, which bounds the oracle's work.
Task random_task(std::uint32_t seed, int free_points = 7);

/// The same for capture, the capture of any target, or connection, with a horizon near the start.
Task random_tactic(std::uint32_t seed, int free_points = 7);

/// The task's start and the situations along a random game, with passes and retaken kos. The game
/// stops early when the last target is captured, and that situation is left out.
std::vector<Situation> random_game(const Task& task, std::uint32_t seed, int moves);

}  // namespace tsumego

#pragma once

#include "solver/task.h"

namespace tsumego {

inline constexpr int symmetry_count = 8;

/// The task mirrored and turned; symmetry 0 leaves it as it is. Its start must have no ko ban.
Task transformed(const Task& task, int symmetry);
/// The same fight with Black and White exchanged. Its start must have no ko ban.
Task with_colors_swapped(const Task& task);

}  // namespace tsumego

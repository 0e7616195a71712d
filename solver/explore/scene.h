#pragma once

#include "solver/task.h"

namespace tsumego {

/// The points that a player sees as part of the fight: the region. A tactical goal has the whole
/// board, so there they are those round the targets and their weak neighbours.
PointSet scene_of_fight(const Task& task, const Situation& situation);

}  // namespace tsumego

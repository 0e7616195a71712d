#pragma once

#include <optional>
#include <vector>

#include "solver/explain/grader.h"
#include "solver/explain/main_line.h"
#include "solver/explanation.h"

namespace tsumego {

/// Where the mover can take a ko without a threat.
std::vector<Point> ko_captures(const Task& task, const Situation& situation);

/// Whether a ko was just taken, and the mover would gain by taking it back for nothing.
bool ko_decides(Grader& grader, const Situation& situation, Value value);

/// Tells the ko at the end of a main line. Empty if no ko stands there.
std::optional<KoStory> tell_ko(Grader& grader, const Situation& end, Value value);

/// How a group with the value `seki` survives at the end of its main line.
Survival tell_survival(Grader& grader, const Sequence& line);

}  // namespace tsumego

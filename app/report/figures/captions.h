#pragma once

#include <string>

#include "solver/explain/grader.h"

namespace tsumego {

/// Such as "Black to kill." It doesn't give a ko or a seki away.
std::string goal_caption(const Task& task, Value value, bool needs_move);

/// Such as "White dies.", from the value alone.
std::string value_caption(const Task& task, Value value);

/// The same for a situation, with the kind of ko or seki. Throws OutOfTime.
std::string result_caption(Grader& grader, const Situation& situation, Value value);

/// Whether a player would call the two results the same. He doesn't count ko threats, but he
/// minds who has to find the first. Results that differ never have the same caption.
bool is_same_result(Value a, Value b);

}  // namespace tsumego

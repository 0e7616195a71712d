#pragma once

#include <string>

#include "solver/explain/grader.h"
#include "solver/explain/real_board.h"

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

/// Why a life or a death is one, such as "White has two eyes, and lives." Empty if the stones don't
/// show that.
std::string reason_caption(const Task& task, const LinePosition& end, Value value);
/// What answers the move with this number, such as "After 1, White takes the vital point at 2."
/// `answer` is the move that the student should have played.
std::string refutation_caption(const Task& task, const LinePosition& before,
                               const LinePosition& after, std::optional<Move> answer);

}  // namespace tsumego

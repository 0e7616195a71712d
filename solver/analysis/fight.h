#pragma once

#include "solver/analysis/choice.h"

namespace tsumego {

/// Chooses the goal, and then the reading: by the user's word, else the goal text, else the marks,
/// else the stones. Throws RequestError.
Choice choose_fight(Analysis& analysis, std::uint64_t nodes,
                    Persistence persistence = Persistence::on_values_and_doubts);

/// The tactical goal that the user or the text asks for, if any.
std::optional<GoalKind> stated_tactic(const Setting& setting);

}  // namespace tsumego

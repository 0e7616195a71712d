#pragma once

#include "solver/status/survey.h"

namespace tsumego {

/// Lets each side's opponent fill the neutral points one by one, and searches after each whether
/// he threatens to capture stones, or to make a ko or a seki. Open groups and borders are left out.
Reinforcements find_reinforcements(Engine& engine, const Board& board, Survey& survey,
                                   const Deadline& deadline);

}  // namespace tsumego

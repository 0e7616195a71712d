#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/scheduler.h"

namespace tsumego {

/// A kill or a capture may leave strays or a neighbouring group alive. If another move is proved to
/// kill those too, that is what the author meant. This is its question, with the smaller one's
/// odds.
std::optional<Entrant> larger_kill(Analysis& analysis, const Entrant& smaller,
                                   const std::vector<Entrant>& entrants);

}  // namespace tsumego

#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/scheduler.h"

namespace tsumego {

/// A kill, a capture or a cut may leave some of the shut-in stones alive. If another move is proved
/// to kill those too, that is what the author meant. This is its question, with the smaller one's
/// odds.
std::optional<Entrant> larger_kill(Analysis& analysis, const Entrant& smaller,
                                   const std::vector<Entrant>& entrants);

}  // namespace tsumego

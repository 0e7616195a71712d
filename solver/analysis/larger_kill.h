#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/scheduler.h"

namespace tsumego {

/// A kill, a capture or a cut may leave some of the shut-in stones alive. This is the question
/// about them all, with the smaller one's odds, if another move is proved to kill them or still
/// may.
std::optional<Entrant> larger_kill(Analysis& analysis, const Entrant& smaller,
                                   const std::vector<Entrant>& entrants);

}  // namespace tsumego

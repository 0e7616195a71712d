#pragma once

#include <vector>

#include "solver/analysis/scheduler.h"

namespace tsumego {

/// Several questions can have one answer. This is the one that a book would tell it by: `chosen`,
/// or another problem of the same stones and move.
const Entrant& best_telling(const Setting& setting, const Entrant& chosen,
                            const std::vector<Entrant>& entrants);

}  // namespace tsumego

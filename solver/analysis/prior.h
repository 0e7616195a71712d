#pragma once

#include "solver/analysis/candidates.h"
#include "solver/clues.h"

namespace tsumego {

/// What the stones and the file's words tell of whether the author meant this question. `rank` is
/// its place among the candidates.
Clues clues_of(const Setting& setting, const Candidate& candidate, std::size_t rank);
/// The odds that those give, against 1 for a question that is no candidate.
float prior_weight_of(const Clues& clues);

}  // namespace tsumego

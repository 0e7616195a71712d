#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/scheduler.h"

namespace tsumego {

/// The move that has most of the odds behind it, when every question and the hunch have their say.
struct Vote {
  Move move;
  /// Its part of the odds.
  float share = 0;
  /// The question that gives it the most. Null if only the hunch does.
  const Entrant* backer = nullptr;
};

/// The hunch speaks for the questions that are no candidates, which have the odds `unlisted`.
std::optional<Vote> vote_of(const std::vector<Entrant>& entrants, const Hunch& hunch,
                            float unlisted);

}  // namespace tsumego

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/analysis/quarry.h"

namespace tsumego {

/// What is proved of a tactical reading.
struct Tactic {
  /// With the setting's player to move.
  Evidence evidence;
  /// Whether moving first matters. Empty if that is not read out.
  std::optional<bool> is_problem;
  /// The quarry's worth, and less of it for a ko.
  float worth = 0;
};

/// The budget for one question, out of the nodes for a whole problem.
Budget tactical_budget(std::uint64_t nodes, bool insists = true);

/// Reads the quarry with each side moving first.
Tactic read_tactic(Analysis& analysis, const Quarry& quarry, Budget budget);

/// The problem of most worth that these nodes find among the quarries, which are in that order. If
/// there is none, the first that is not read out, if any.
std::optional<Tactic> best_tactic(Analysis& analysis, const std::vector<Quarry>& quarries,
                                  std::uint64_t nodes);

}  // namespace tsumego

#pragma once

#include <optional>

#include "solver/analysis/analysis.h"

namespace tsumego::verify {

/// The side that a narrow frame hampers, so that its wins there are wins on the whole board: the
/// defender within a fence, and the pursuer within a horizon.
Side hampered_side(const Frame& frame);

/// What a look at wider frames has shown of one of that side's positions.
struct Room {
  /// The least frame that was found in which he wins it.
  std::optional<Frame> needed{};
  /// He loses it in all that were tried, or the reader gives him no chance in those left open.
  bool is_lost = false;
};

/// Tries frames that are wider than the probe's, with about `nodes` each. `is_lost_here` if he is
/// proved to lose in the probe's own.
Room look_for_room(Analysis& analysis, const Probe& probe, std::vector<Waypoint> plan,
                   std::uint64_t nodes, bool is_lost_here);

}  // namespace tsumego::verify

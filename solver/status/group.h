#pragma once

#include <optional>
#include <vector>

#include "solver/solve.h"
#include "solver/status/status.h"

namespace tsumego {

/// What comes of one side's moving first.
struct FirstMove {
  Solution solution;
  /// The moves that keep the value and are no delays, the one of `solution` first. Empty if the
  /// side loses outright, or gets as much by passing.
  std::vector<Point> vital;
};

/// A group's two values, with the same defender and targets.
struct GroupStatus {
  /// Empty if time ran out, or if the position has no frame: the solutions then have no task.
  std::optional<Status> status;
  FirstMove attack;
  FirstMove defence;
  /// The weaker of the two solutions' frames.
  FrameKind frame = FrameKind::closed;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// The less certain of the two.
  const Solution& weaker() const {
    const auto rank = [](const Solution& any) { return std::pair(any.certainty, -any.odds); };
    return rank(attack.solution) >= rank(defence.solution) ? attack.solution : defence.solution;
  }
  const FirstMove& of(Color mover) const {
    return attack.solution.situation.mover == mover ? attack : defence;
  }
};

enum class VitalPoints : std::uint8_t { one, all };

/// Solves the request as `solve` does, and then for the other side, by the deadline. The request
/// must have no moves and no detail. Throws RequestError.
GroupStatus group_status(Engine& engine, const Request& request, const Deadline& deadline,
                         VitalPoints wanted = VitalPoints::all);

}  // namespace tsumego

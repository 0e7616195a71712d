#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/frame.h"

namespace tsumego {

/// A way along the second line, from the fence to where the wall above it ends or comes down, or
/// into a corner.
struct Corridor {
  PointSet points;
  /// Where the wall ends: the point beyond those from which the defender has the open side ahead.
  std::optional<Point> exit;
};

std::vector<Corridor> corridors_of(const Frame& frame);

}  // namespace tsumego

#pragma once

#include <optional>
#include <vector>

#include "solver/framing/frame.h"

namespace tsumego {

/// A way along the second line, from the fence to where the wall above it ends or comes down.
struct Corridor {
  PointSet points;
  /// Where the wall ends: the point beyond those from which the defender has the open side ahead.
  std::optional<Point> exit;
};

std::vector<Corridor> corridors_of(const Frame& frame);

/// The frame with a few points of room under each third-line wall, and an exit where that ends.
/// It takes away the first-line posts that the attacker could link up with, and costs far less than
/// the whole corridors.
Frame with_short_corridors(Frame frame);

}  // namespace tsumego

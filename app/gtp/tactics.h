#pragma once

#include <optional>

#include "app/gtp/adviser.h"
#include "solver/engine.h"

namespace tsumego::gtp {

/// What comes of the mover's play for or against the capture or the link of these stones, by the
/// same analysis as `solve --goal`. Nothing if time runs out.
std::optional<OwlResult> read_stones(Engine& engine, const Board& board, GoalKind goal,
                                     const PointSet& stones, Color mover, double seconds);

}  // namespace tsumego::gtp

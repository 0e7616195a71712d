#pragma once

#include <optional>

#include "gtp/adviser.h"
#include "solver/engine.h"

namespace tsumego::gtp {

/// What comes of the mover's attacking or defending the stone's group, by the same analysis as
/// `solve --target`. Nothing if time runs out, or if it rests on a doubt that GTP can't show.
std::optional<OwlResult> read_owl(Engine& engine, const Board& board, Point stone, Color mover,
                                  double seconds, Deadline deadline);

}  // namespace tsumego::gtp

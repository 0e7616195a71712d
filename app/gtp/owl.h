#pragma once

#include <optional>

#include "app/gtp/adviser.h"
#include "solver/engine.h"

namespace tsumego::gtp {

/// What comes of the mover's attacking or defending the stone's group, by the same analysis as
/// `solve --target`. Where that proves nothing firm, it is the reader's guess, if there is one.
std::optional<OwlResult> read_owl(Engine& engine, const Board& board, Point stone, Color mover,
                                  double seconds, const Deadline& deadline);

}  // namespace tsumego::gtp

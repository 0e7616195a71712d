#pragma once

#include <optional>

#include "gtp/adviser.h"
#include "solver/engine.h"

namespace tsumego::gtp {

/// The proved move in the fight that the last move belongs to, or else in the nearest one. Nothing
/// if no legal move is proved to be better than a pass.
std::optional<Move> local_move(Engine& engine, const Game& game, Color mover, const Hints& hints,
                               double seconds);

}  // namespace tsumego::gtp

#pragma once

#include <optional>

#include "app/gtp/adviser.h"
#include "solver/solve.h"

namespace tsumego::gtp {

/// The proved move in the fight that the last move belongs to, or else in the nearest one. Nothing
/// if no legal move is proved to be better than a pass. `solution` is that of the game's position.
std::optional<Move> local_move(Engine& engine, const Game& game, const Solution& solution,
                               const Hints& hints, double seconds, const Deadline& deadline);

}  // namespace tsumego::gtp

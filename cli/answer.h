#pragma once

#include "solver/solve.h"

namespace tsumego::cli {

/// Solves, and ends each line where the fence would change what a move captures, so that all of
/// them can be played on the user's board. Throws RequestError.
Solution answer(Engine& engine, const Request& request);

/// Turns the request into the one for the other player, about the same stones.
void hand_over(Request& request, const Solution& solution);

}  // namespace tsumego::cli

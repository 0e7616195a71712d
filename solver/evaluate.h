#pragma once

#include "solver/prover.h"

namespace tsumego {

/// Narrows what is `known` until the value is exact, or time runs out.
Bounds evaluate(Prover& prover, const Situation& situation, Bounds known = {});

/// The mover's proved move towards `aim`, or else the one that the search has stayed with longest.
/// Only a guess, and empty if he is proved to fail.
std::optional<Move> favourite_move(Prover& prover, const Situation& situation, Question aim);

}  // namespace tsumego

#pragma once

#include "solver/prover.h"

namespace tsumego {

/// Narrows what is `known` until the value is exact, or time runs out.
Bounds evaluate(Prover& prover, const Situation& situation, Bounds known = {});

}  // namespace tsumego

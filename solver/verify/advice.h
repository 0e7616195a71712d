#pragma once

#include <cstdint>
#include <vector>

#include "solver/verify/claims.h"

namespace tsumego::verify {

/// What the sound part of a book leaves out, as far as about this many more `nodes` show it.
std::vector<Finding> advise(Prover& prover, const Board& shown, const std::vector<Visit>& visits,
                            std::uint64_t nodes);

}  // namespace tsumego::verify

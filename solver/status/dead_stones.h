#pragma once

#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/status/ownership.h"
#include "solver/status/survey.h"

namespace tsumego {

/// Takes the playouts' guess of which stones are dead, and proves or overturns it as far as the
/// allowance goes. The groups of the `granted` stones live. Every stone is in one group, but
/// those that belong together are not yet joined. The `reserve` of nodes is for the stones in a
/// territory whose death is then still unproved.
std::vector<Group> find_dead_stones(const Board& board, const Ownership& ownership,
                                    const PointSet& granted, Analysis& analysis,
                                    std::uint64_t reserve);

}  // namespace tsumego

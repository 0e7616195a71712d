#pragma once

#include <random>
#include <vector>

#include "solver/search/parallel_search.h"
#include "solver/training/sample.h"

namespace tsumego {

/// Walks down the task's proofs as a search would, and notes what is proved in each position met.
std::vector<Sample> sample_task(ParallelSearch& parallel, std::mt19937& random);

}  // namespace tsumego

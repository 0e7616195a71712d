#pragma once

#include <random>
#include <vector>

#include "solver/reader/network.h"
#include "solver/task.h"
#include "solver/training/sample.h"

namespace tsumego {

/// Lets the reader search a position near the task's start, and takes what it comes to think of the
/// positions that it visits most. Without a network, the small one reads.
std::vector<Sample> sample_reading(const Task& task, const ReaderNetwork* network,
                                   std::mt19937& random);

}  // namespace tsumego

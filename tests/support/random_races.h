#pragma once

#include <random>

#include "solver/task.h"

namespace tsumego {

/// A race between two chains, with eyes, outside liberties and shared ones.
Task random_race(std::mt19937& random);

}  // namespace tsumego

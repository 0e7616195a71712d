#pragma once

#include <random>

#include "solver/task.h"

namespace tsumego {

/// A made-up enclosed group of about the size of a problem, in a corner, on a side or in the
/// centre.
Task random_enclosure(std::mt19937& random);

/// Stones of both colours, strewn over a small board.
Board random_brawl(std::mt19937& random);

/// The same fight with the other side to move, or with a stone more or less.
Task varied(Task task, std::mt19937& random);

}  // namespace tsumego

#pragma once

#include <random>
#include <vector>

#include "solver/reader/network.h"
#include "solver/task.h"
#include "solver/training/sample.h"
#include "solver/training/taught_problem.h"

namespace tsumego {

/// Lets the reader search a position near the task's start, and takes what it comes to think of the
/// positions that it visits most. Without a network, the small one reads.
std::vector<Sample> sample_reading(const Task& task, const ReaderNetwork* network,
                                   std::mt19937& random);

/// The same at a position of the book, whose further moves are tried first. Only the search labels.
std::vector<Sample> sample_book(const TaughtProblem& problem, const Frame& arena,
                                const ReaderNetwork& network, std::mt19937& random);

/// Whether the reader names the book's move after a few visits. Empty if it can't read the problem.
std::optional<bool> sees_answer(const TaughtProblem& problem, const ReaderNetwork& network);
/// The same for the capture or link that it takes for the question. Empty if that is unlikely.
std::optional<bool> sees_tactic(const TaughtProblem& problem, const ReaderNetwork& network);

}  // namespace tsumego

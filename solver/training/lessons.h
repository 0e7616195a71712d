#pragma once

#include <random>
#include <vector>

#include "solver/reader/network.h"
#include "solver/search/parallel_search.h"
#include "solver/training/sample.h"
#include "solver/training/taught_problem.h"

namespace tsumego {

/// The searches that make samples.
struct Teachers {
  /// Its deadline ends the lesson.
  SearchOptions solver;
  const ReaderNetwork* reader = nullptr;
  /// Of the time. The reader has the rest.
  double solver_share = 1;
  /// Of the time, for tasks with tactical goals.
  double tactical_share = 0;
};

/// Searches variations of the problems, and returns the samples.
std::vector<Sample> make_lesson(const std::vector<TaughtProblem>& problems,
                                const Teachers& teachers, std::mt19937& random);

}  // namespace tsumego

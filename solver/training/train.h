#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "solver/parallel.h"
#include "solver/reader/network.h"
#include "solver/training/taught_problem.h"

namespace tsumego {

/// The small network that orders the moves of a proof, the same for tactical goals, or the
/// reader's.
enum class Pupil : std::uint8_t { order, tactics, reader };

struct TrainingOptions {
  Pupil pupil = Pupil::order;
  double seconds = 1800;
  /// Each round searches with the weights so far, while the learner goes on.
  int rounds = 6;
  /// One of them learns, and the others search. One alone takes turns with itself.
  int threads = core_count();
  int seed = 1;
  /// Goes on from the built-in weights, and not from noise.
  bool resumes = false;
  /// Of the reader. One that resumes may gain blocks, which do nothing until it has learned.
  int blocks = static_cast<int>(built_in_reader().blocks.size());
  /// Real problems, which are varied and mixed with made-up ones. There need be none.
  std::vector<TaughtProblem> problems;
  /// Keeps the lessons, and offers those of earlier runs. If empty, a temporary one serves.
  std::filesystem::path folder;
  /// Hears the weights file after each round, and a line about it.
  std::function<void(std::string_view, std::string_view)> report;
};

/// Throws std::runtime_error if the learner fails, as it does without Python and PyTorch.
void train(const TrainingOptions& options);

}  // namespace tsumego

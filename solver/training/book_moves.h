#pragma once

#include <optional>
#include <random>
#include <vector>

#include "solver/reader/network.h"
#include "solver/training/sample.h"
#include "solver/training/taught_problem.h"

namespace tsumego {

/// The moves that the book prints along one of its lines, for the hunch. They label no value.
std::vector<Sample> sample_book_moves(const TaughtProblem& problem, std::mt19937& random);

/// Whether the hunch's first idea is the book's answer. Empty if it has none.
std::optional<bool> has_right_hunch(const TaughtProblem& problem, const ReaderNetwork& network);

}  // namespace tsumego

#pragma once

#include <optional>
#include <vector>

#include "solver/solve.h"
#include "verify/examination.h"

namespace tsumego::verify {

/// A book's claims, checked under one reading of its position.
struct Hearing {
  Setting setting;
  /// Empty if the position could not be framed.
  std::optional<Frame> frame;
  Solution solution;
  Examination examination;
  std::vector<Finding> advice;
};

/// Frames, solves and examines with one table, and leaves no prover open. Throws RequestError.
Hearing hear(Engine& engine, const Setting& setting, const Book& book, bool corrects,
             Deadline deadline);

}  // namespace tsumego::verify

#pragma once

#include <vector>

#include "solver/verify/checking.h"

namespace tsumego::verify {

/// The hypothesis under which a book makes most sense.
struct Interpretation {
  CheckedHypothesis checked;
  /// If time ran out on its lines: as far as they were proved from their ends.
  std::optional<std::vector<CheckedLine>> proved{};
  /// Whether time ran out on another hypothesis that the book may well mean.
  bool has_open_rival = false;
  std::uint64_t nodes = 0;
};

/// Takes the hypothesis and the frame that `solve` would, if the book agrees with them and that is
/// soon proved. Else the book's lines choose both. Throws RequestError.
Interpretation interpret(Engine& engine, const Request& request, const Book& book, bool corrects,
                         const Deadline& deadline);

}  // namespace tsumego::verify

#pragma once

#include <vector>

#include "solver/compose/draft.h"

namespace tsumego::compose {

/// A mended position, with its answer.
struct Offer {
  std::vector<Change> changes;
  Solution solution;
};

struct Repair {
  /// Of the problem as it stands, with all moves graded.
  Solution before;
  /// The best first. All have the same number of changes.
  std::vector<Offer> offers;
  /// False if time ran out before every change was tried.
  bool is_exhausted = false;

  bool is_needed() const { return solutions_of(before).size() != 1; }
};

/// Looks for the fewest changes of stones, at most two, that leave one solution. It prefers those
/// that keep the `authors` line, which may be empty. Throws RequestError.
Repair repair(Engine& engine, const Request& request, const std::vector<Move>& authors, int count);

}  // namespace tsumego::compose

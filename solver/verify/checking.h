#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/solve.h"
#include "solver/verify/claims.h"

namespace tsumego::verify {

/// A book's claims, checked under one hypothesis of its position.
struct CheckedHypothesis {
  Setting setting;
  /// Empty if the position could not be framed.
  std::optional<Evidence> evidence;
  Solution solution;
  ClaimCheck claims;
  std::vector<Finding> advice;
  /// Whether the frame comes from the book's lines, and may be tighter than that of `solve`.
  bool is_fitted = false;

  const Hypothesis& hypothesis() const { return evidence->frame.hypothesis(); }
  bool is_closed() const {
    return evidence && claims.is_complete && solution.frame == FrameKind::closed;
  }
};

/// Finishes the proof of the value, and checks the claims in its frame. With endless_nodes nodes,
/// all threads help.
CheckedHypothesis check_hypothesis(Analysis& analysis, std::optional<Evidence> evidence,
                                   const Book& book, bool corrects, std::uint64_t nodes);

}  // namespace tsumego::verify

#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/frame.h"

namespace tsumego {

/// A question that a position may be meant to ask, in the frame that it starts in.
struct Candidate {
  Frame frame;
  /// About how many stones hang on it.
  float stake = 0;

  const Hypothesis& hypothesis() const { return frame.hypothesis(); }
};

/// Every question that the user's word and the file's leave possible. Throws RequestError.
std::vector<Candidate> candidates(const Setting& setting);

/// Whether the flags and the goal text allow this question. They bind.
bool allows(const Setting& setting, const Hypothesis& hypothesis);

/// The tactical goal that the user or the text asks for, if any.
std::optional<GoalKind> stated_tactic(const Setting& setting);

/// The questions of life, without those in which no group is shut in, unless the setting says what
/// is at stake.
std::vector<Hypothesis> shut_in_hypotheses(const Setting& setting);

}  // namespace tsumego

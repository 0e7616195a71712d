#include "solver/training/taught_problem.h"

#include <algorithm>

#include "solver/analysis/arena.h"
#include "solver/analysis/candidates.h"

namespace tsumego {

std::optional<Frame> TaughtProblem::arena() const {
  for (const Hypothesis& hypothesis : shut_in_hypotheses(setting)) {
    std::optional<Frame> arena = arena_of(setting, hypothesis);
    const auto is_inside = [&](const verify::Step& step) {
      return step.claim == Claim::right && !step.move.is_pass() &&
             arena->region().contains(step.move.point());
    };
    if (arena && std::ranges::any_of(book.start.next, is_inside)) return arena;
  }
  return std::nullopt;
}

}  // namespace tsumego

#include "solver/verdict.h"

#include <algorithm>
#include <cmath>

#include "solver/analysis/odds.h"

namespace tsumego {
namespace {

/// With lower odds, some question that is no candidate is likely.
constexpr double least_odds_of_proved = 0.9;

double in_percent(double odds) { return std::clamp(std::round(odds * 100), 1.0, 99.0) / 100; }

}  // namespace

bool Verdict::shares_fence() const {
  return fence_holder == Fence::defender &&
         fence.intersects(task->start.board.stones(opponent(task->defender)));
}

bool Verdict::needs_no_fence() const {
  const bool favours_attacker = task->goal.is_tactical() ? task->goal.pursuer() == Side::defender
                                                         : fence_holder == Fence::attacker;
  const Value sure = favours_attacker ? Value::alive() : Value::dead();
  return bounds == Bounds{sure, sure} && !shares_fence();
}

void Verdict::forget_outside(Bounds later) {
  bounds = later;
  other_bounds = {};
  if (!fence.empty() || task->goal.is_tactical())
    frame = needs_no_fence() ? FrameKind::independent : FrameKind::assumed;
}

void Verdict::assess() {
  const auto has = [&](std::string_view name) {
    return std::ranges::count(clues, name, &Clue::name) > 0;
  };
  if (unknown) {
    certainty = Certainty::guess;
    odds = !promising ? 0
                      : in_percent(has("answer")  ? odds_of_answer(clues)
                                   : has("guess") ? odds_of_guess(clues)
                                                  : odds_of_guess(guess_clues(0, {})));
    if (likely) likely->odds = odds;
    return;
  }
  const double by_premises = odds_of_answer(premise_clues(frame, !doubts.empty(), bounds.least));
  odds = in_percent(has("answer") ? std::min(by_premises, odds_of_answer(clues)) : by_premises);
  const bool is_close_choice =
      !rival.empty() || (has("question chosen") && odds_of_solving(clues) < least_odds_of_proved);
  certainty = is_provisional() || is_close_choice ? Certainty::probable : Certainty::proved;
}

}  // namespace tsumego

#include "solver/framing/bounding.h"

#include <algorithm>
#include <utility>

namespace tsumego {
namespace {

/// Whether the defender gets a better outcome than `value`. Threat counts don't matter here.
Question better_outcome(Value value) {
  if (value == Value::dead()) return value.above().question();
  return (value < Value::seki() ? Value::seki() : Value::alive()).question();
}

/// A check may cost some times what the value did.
Budget budget_for_check(const Trial& trial) {
  return {std::min<std::uint64_t>(100'000 + 20 * trial.nodes(), 1'500'000), 0.3};
}

void adopt(Trial& trial, Trial& better) {
  std::swap(trial, better);
  better.close();
}

}  // namespace

Bounding bound_from_above(Workshop& workshop, Trial& trial, int most_widenings) {
  Bounding result{FrameKind::independent, trial.frame(), {}};
  const Value value = trial.bounds().least;
  if (value == Value::alive()) return result;

  const Question question = better_outcome(value);
  const std::optional<Move> move = trial.defends() ? std::nullopt : trial.move();
  Budget budget = budget_for_check(trial);
  for (int widenings = 0;; ++widenings) {
    Trial check(workshop, result.widest, Fence::defender, budget);
    PointSet leaned_on;
    std::optional<Side> winner = check.ask(question, move, &leaned_on);
    const bool move_fails = move && winner == Side::defender;
    if (move_fails) winner = check.ask(question, std::nullopt, &leaned_on);
    if (winner == Side::attacker && move_fails && check.evaluate()) {
      if (check.bounds().least.outcome() == value.outcome()) {
        adopt(trial, check);
        return result;
      }
    }
    if (winner == Side::defender) result.other = check.bounds();
    budget.nodes -= std::min(budget.nodes, check.nodes());
    check.close();
    if (winner == Side::attacker && !move_fails) return result;
    if (winner != Side::defender || widenings == most_widenings || !result.widest.widen(leaned_on))
      break;
  }
  result.kind = FrameKind::assumed;
  return result;
}

void challenge(Workshop& workshop, Trial& trial, const Frame& doubtful) {
  const Value value = trial.bounds().least;
  if (value == Value::alive()) return;
  Trial check(workshop, doubtful, Fence::attacker, budget_for_check(trial));
  const std::optional<Move> move = trial.defends() ? std::nullopt : trial.move();
  if (check.ask(better_outcome(value), move) == Side::defender) {
    check.allow({Budget().nodes, 0.5});
    if (check.evaluate() && check.matters()) return adopt(trial, check);
  }
  check.close();
}

}  // namespace tsumego

#include "solver/analysis/tactics.h"

#include <algorithm>

#include "solver/analysis/candidate.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/horizon.h"

namespace tsumego {
namespace {

constexpr std::uint64_t first_tactical_round = 1000;
constexpr std::uint64_t tactical_growth = 4;
constexpr float share_of_a_ko = 0.45F;

/// The pursuer's win, at a horizon at which his other moves can be judged too.
Evidence at_least_horizon(Analysis& analysis, const Evidence& won, std::uint64_t nodes) {
  const Task task = won.frame.task(won.mover, Fence::attacker);
  const int horizon = least_horizon(task, task.start);
  if (task.goal.horizon >= horizon) return won;
  const bool attacks = task.goal.pursuer() == Side::attacker;
  const Value aim = attacks ? Value::dead().above() : Value::alive();
  std::optional<Move> move = won.attack;
  if (!move) {
    move = analysis.ask({won.frame, Fence::attacker, won.mover, {}, aim}, nodes)
               .verdict.value_or(Verdict())
               .move;
  }
  const Lead lead = move && !move->is_pass() ? Lead{{{{*move}}}, aim} : Lead();
  Evidence wider =
      analysis.prove_value({won.frame.with_horizon(horizon), won.mover}, {nodes}, lead);
  wider.attack = won.attack;
  wider.outside = won.outside;
  return wider.bounds == won.bounds ? wider : won;
}

}  // namespace

Budget tactical_budget(std::uint64_t nodes, bool insists) {
  return {.value = share(nodes, 30), .insists = insists, .doubts = share(nodes, 10)};
}

Tactic read_tactic(Analysis& analysis, const Quarry& quarry, Budget budget) {
  const Reading& reading = quarry.reading;
  const Side pursuer = reading.goal.pursuer();
  const Color chaser = pursuer == Side::defender ? reading.defender : opponent(reading.defender);
  const bool pursues = analysis.setting().to_play == chaser;
  const Frame frame = first_frame(analysis.setting(), reading, Fit::usual);
  Budget aside = budget;
  aside.insists = false;
  aside.doubts = 0;
  const Evidence chase = analysis.establish({frame, chaser}, pursues ? budget : aside);
  const bool gains = chase.bounds.exact() && !loses_outright(pursuer, chase.bounds.least);
  if (pursues && !gains)
    return {chase, chase.bounds.exact() ? std::optional(false) : std::nullopt, quarry.worth};

  const Evidence flight =
      analysis.establish({gains ? chase.frame : frame, opponent(chaser)}, pursues ? aside : budget);
  Tactic tactic{pursues ? chase : flight, std::nullopt, quarry.worth};
  if (chase.bounds.exact() && flight.bounds.exact())
    tactic.is_problem = gains && chase.bounds != flight.bounds;
  if (tactic.evidence.bounds.least.outcome() == Outcome::ko) tactic.worth *= share_of_a_ko;
  if (pursues && chase.outside == Evidence::Outside::irrelevant)
    tactic.evidence = at_least_horizon(analysis, chase, budget.value);
  return tactic;
}

std::optional<Tactic> best_tactic(Analysis& analysis, const std::vector<Quarry>& quarries,
                                  std::uint64_t nodes) {
  const std::uint64_t end = analysis.spent() + nodes;
  std::optional<Tactic> best;
  std::optional<Tactic> open;
  for (std::uint64_t round = first_tactical_round; round <= nodes / 2; round *= tactical_growth) {
    std::optional<Tactic> found;
    std::optional<Tactic> unread;
    for (const Quarry& quarry : quarries) {
      if (found && quarry.worth <= found->worth) break;
      if (analysis.spent() >= end || analysis.is_late()) return found ? found : best ? best : open;
      const Tactic tactic = read_tactic(analysis, quarry, {.value = round, .doubts = round});
      if (!tactic.is_problem && !unread) unread = tactic;
      if (tactic.is_problem == true && (!found || tactic.worth > found->worth)) found = tactic;
    }
    // A wider horizon may undo the find, so it has to stand for two rounds.
    const bool stands =
        found && best &&
        found->evidence.frame.reading().targets == best->evidence.frame.reading().targets;
    best = found;
    open = unread;
    if (stands && (!open || open->worth <= best->worth)) break;
  }
  return best ? best : open;
}

}  // namespace tsumego

// A tactical goal has the whole board, so it is the horizon that widens.

#include "solver/analysis/horizon.h"

#include <algorithm>

#include "solver/analysis/analysis.h"
#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

/// Beyond the least horizon, this many more are tried while the nodes last.
constexpr int further_horizons = 2;
/// On a larger board, a node takes 40 times as long.
constexpr int fast_lines = 19;

}  // namespace

int least_horizon(const Task& task, const Situation& situation) {
  const int distance = task.goal.distance(situation.board, situation.targets, task.safe);
  // Any stone that is put into a gap widens it by two at once.
  return std::min(most_horizon, task.goal.kind == GoalKind::connect ? std::max(4, distance + 3)
                                                                    : std::max(5, distance + 2));
}

Evidence Analysis::prove_at_horizon(const Query& query, Budget budget) {
  const Hypothesis& hypothesis = query.frame.hypothesis();
  if (!setting_.region.empty() ||
      std::max(setting_.board.width(), setting_.board.height()) <= fast_lines)
    return prove_value(query, budget);
  Query whole = query;
  whole.frame = first_frame(setting_, hypothesis, Fit::usual);
  Query near = query;
  const Side pursued = opponent(hypothesis.goal.pursuer());
  near.frame = near_part_of(whole.frame, fast_lines);
  if (pursued == Side::defender) near.frame = near.frame.with_exits(near.frame.fence());
  const Evidence evidence = prove_value(near, budget);
  const Value value = evidence.bounds.least;
  if (!evidence.follows_line) return prove_value(whole, budget);
  if (budget.is_aside || !evidence.bounds.exact() || loses_outright(pursued, value))
    return evidence;
  const Probe probe{near.frame, Fence::attacker, query.mover, query.line,
                    pursued == Side::defender ? value : value.above()};
  const ProbeResult result = ask(probe, budget.value);
  const bool stays_near = result.decision && !result.zone.grown().intersects(near.frame.fence());
  return stays_near ? evidence : prove_value(whole, budget);
}

Evidence Analysis::deepen(const Query& query, Budget budget) {
  const Goal& goal = query.frame.hypothesis().goal;
  const std::optional<Situation> start =
      Probe{query.frame, Fence::attacker, query.mover, query.line}.start();
  if (!start) return prove_value(query, budget);
  const int least =
      std::max(goal.horizon, least_horizon(query.frame.task(query.mover, Fence::attacker), *start));
  const bool attacker_pursues = goal.pursuer() == Side::attacker;
  const Value won = attacker_pursues ? query.range.least : query.range.most;
  std::optional<Evidence> nearer;
  for (int horizon = goal.horizon;; ++horizon) {
    Query asked = query;
    asked.frame = query.frame.with_horizon(horizon);
    const std::uint64_t before = spent();
    Budget share = horizon <= least ? budget : Budget{.value = budget.doubts, .doubts = 1};
    share.is_aside = budget.is_aside || horizon < least;
    Evidence evidence = prove_at_horizon(asked, share);
    if (horizon > least) budget.doubts -= std::min(budget.doubts, spent() - before);
    Bounds& bounds = evidence.bounds;
    if (!bounds.exact()) {
      if (horizon > least) return *nearer;
      // Only what the pursuer has gained holds at every horizon.
      const Bounds gained = nearer ? nearer->bounds : query.range;
      bounds = attacker_pursues ? Bounds{query.range.least, std::min(bounds.most, gained.most)}
                                : Bounds{std::max(bounds.least, gained.least), query.range.most};
      return evidence;
    }
    if (bounds.least == won) evidence.outside = Evidence::Outside::irrelevant;
    if (bounds.least == won || horizon == std::min(least + further_horizons, most_horizon))
      return evidence;
    nearer = evidence;
  }
}

}  // namespace tsumego

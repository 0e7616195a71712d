#include "solver/verify/room.h"

#include <algorithm>

#include "solver/analysis/first_frame.h"

namespace tsumego::verify {
namespace {

/// A frame that lacks just one thing shows that soon.
constexpr std::uint64_t most_nodes_for_doubts = 8000;
/// With this many nodes, odds as low as these count as none.
constexpr std::uint64_t nodes_to_give_up = 32'000;
constexpr float no_chance = 0.1F;

Probe moved(Probe probe, const Frame& frame) {
  probe.frame = frame;
  return probe;
}

Room look_past_horizon(Analysis& analysis, const Probe& probe, const std::vector<Waypoint>& plan,
                       std::uint64_t nodes) {
  const Goal& goal = probe.frame.hypothesis().goal;
  for (int horizon = goal.horizon + 1; horizon <= std::min(goal.horizon + 2, most_horizon);
       ++horizon) {
    const Frame wider = probe.frame.with_horizon(horizon);
    const ProbeResult result = analysis.ask(moved(probe, wider), nodes, plan);
    if (result.is_won_by(goal.pursuer())) return {wider};
    if (!result.decision) return {.is_lost = nodes >= nodes_to_give_up / 4};
  }
  return {.is_lost = true};
}

}  // namespace

Side hampered_side(const Frame& frame) {
  const Goal& goal = frame.hypothesis().goal;
  return goal.is_tactical() ? goal.pursuer() : Side::defender;
}

Room look_for_room(Analysis& analysis, const Probe& probe, std::vector<Waypoint> plan,
                   std::uint64_t nodes, bool is_lost_here) {
  const Frame& frame = probe.frame;
  const Hypothesis& hypothesis = frame.hypothesis();
  if (hypothesis.goal.is_tactical())
    return is_lost_here ? look_past_horizon(analysis, probe, plan, nodes) : Room();

  std::vector<std::pair<Frame, std::uint64_t>> tries;
  if (is_lost_here && nodes <= most_nodes_for_doubts) {
    for (const WiderFrame& doubt : doubts_of(analysis.setting(), frame))
      tries.emplace_back(doubt.frame, nodes / 2);
  }
  const Frame arena = analysis.predictor()
                          .arena(hypothesis)
                          .value_or(first_frame(analysis.setting(), hypothesis, Fit::usual));
  if (frame.holds(arena) && tries.empty()) return {.is_lost = is_lost_here};
  const std::optional<Prediction> prediction =
      analysis.predictor().consult(moved(probe, arena), nodes / 2);
  const float chance = prediction ? probe.chance_for(Side::defender, prediction->chance) : 0.5F;
  Frame lanes = frame;
  if (chance > 0.5F) {
    plan.insert(plan.end(), prediction->plan.begin(), prediction->plan.end());
    lanes.take_in(arena, prediction->needs);
    tries.emplace_back(lanes, nodes);
  }
  tries.emplace_back(lanes.joined_by_lanes(arena), nodes);

  bool is_lost = is_lost_here;
  for (const auto& [wider, effort] : tries) {
    if (frame.holds(wider)) continue;
    const Probe asked = moved(probe, wider);
    // The fence can also do harm from outside the zone, by the liberties that it takes.
    if (const std::optional<Frame> needed = analysis.widened(frame, asked, effort, plan))
      return {frame.holds(*needed) ? wider : *needed};
    is_lost = is_lost && analysis.ask(asked, 0).decision;
  }
  return {.is_lost = is_lost || (is_lost_here && chance < no_chance && nodes >= nodes_to_give_up)};
}

}  // namespace tsumego::verify

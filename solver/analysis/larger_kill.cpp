#include "solver/analysis/larger_kill.h"

#include <algorithm>
#include <array>

#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

constexpr std::array<std::uint64_t, 3> looks_at_strays{1000, 4000, 16'000};
constexpr std::uint64_t longest_look = 150'000;
/// Below these odds, the reader's word is taken that no stone lives, or that no move kills all.
constexpr float slight_chance = 0.25F;
/// With these, the same move is taken to kill all.
constexpr float good_chance = 0.7F;

const Entrant* group_round(const Hypothesis& smaller, const std::vector<Entrant>& entrants) {
  const auto group = std::ranges::find_if(entrants, [&](const Entrant& any) {
    const Hypothesis& life = any.hypothesis();
    return life.is_life_of_group() && life.defender == smaller.defender &&
           life.group.intersects(smaller.targets);
  });
  return group == entrants.end() ? nullptr : &*group;
}

bool leaves_life(Analysis& analysis, const Hypothesis& all, Move attack) {
  const std::optional<Frame>& arena = analysis.predictor().arena(all);
  if (!arena) return false;
  const Probe after{
      *arena, Fence::attacker, opponent(all.defender), {attack}, Value::dead().above()};
  return std::ranges::all_of(looks_at_strays, [&](std::uint64_t nodes) {
    const std::optional<Prediction> seen = analysis.predictor().consult(after, nodes);
    return seen && seen->chance > slight_chance;
  });
}

/// That its first move kills outright.
float chance_to_kill(const Inquiry& inquiry) {
  if (inquiry.is_problem()) return inquiry.evidence().bounds.most == Value::dead() ? 1 : 0;
  const std::optional<Forecast>& seen = inquiry.forecast();
  const bool is_read = inquiry.stage() == Inquiry::Stage::open && seen && !inquiry.moves().empty();
  return is_read && seen->outcome == Outcome::dead ? seen->prediction.chance : 0;
}

}  // namespace

std::optional<Entrant> larger_kill(Analysis& analysis, const Entrant& smaller,
                                   const std::vector<Entrant>& entrants) {
  const Setting& setting = analysis.setting();
  const Hypothesis& asked = smaller.hypothesis();
  const std::vector<Move>& solutions = smaller.inquiry->moves();
  const bool is_kill = smaller.inquiry->is_problem() && !solutions.empty() &&
                       asked.defender != setting.to_play && asked.exits == Exits::as_found &&
                       !stated_tactic(setting);
  const Entrant* const group = is_kill ? group_round(asked, entrants) : nullptr;
  if (group == nullptr) return std::nullopt;
  const Hypothesis all =
      with_neighbours(setting.board, group->hypothesis(), group->candidate.frame.region());
  const bool is_all = all.targets == asked.targets && asked.goal.kind != GoalKind::connect;
  if (is_all || !leaves_life(analysis, all, solutions.front())) return std::nullopt;

  const Candidate candidate{first_frame(setting, all, Fit::usual),
                            static_cast<float>(all.targets.size())};
  Entrant larger{candidate, group->prior, Inquiry::of(analysis, candidate)};
  while (larger.inquiry->stage() != Inquiry::Stage::confirmed) {
    // Only a move that is seen by then gets one more turn for its proof.
    const bool has_other_move = !larger.agrees_with(smaller);
    if (analysis.is_late() || larger.next_turn > (has_other_move ? 3 : 1) * longest_look) break;
    larger.take_turn({larger.next_turn});
    const float chance = chance_to_kill(*larger.inquiry);
    if (chance < slight_chance || (chance > good_chance && larger.agrees_with(smaller)))
      return std::nullopt;
  }
  if (larger.agrees_with(smaller)) return std::nullopt;
  larger.weight = smaller.weight;
  return larger;
}

}  // namespace tsumego

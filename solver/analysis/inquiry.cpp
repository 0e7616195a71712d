#include "solver/analysis/inquiry.h"

#include <algorithm>
#include <cmath>

#include "solver/explain/grader.h"

namespace tsumego {
namespace {

/// A win is found far sooner than a refutation, so a short look at the likeliest moves suffices.
constexpr std::size_t moves_looked_at = 6;
constexpr std::uint64_t most_nodes_for_move = 1500;
/// A move that looks more like a book's than the proof's own gets about as long as that took.
constexpr std::uint64_t most_nodes_for_hunch = 100'000;
constexpr std::uint64_t most_nodes_for_forecast = 4'000'000;
/// Whether the mover could as well wait is mostly plain.
constexpr std::uint64_t most_nodes_for_waiting = 100'000;
/// That a fight which is too large for the reader is a problem.
constexpr float unread_chance = 0.4F;

}  // namespace

std::unique_ptr<Inquiry> Inquiry::of(Analysis& analysis, const Candidate& candidate) {
  return (candidate.hypothesis().goal.is_tactical() ? tactical_inquiry : life_inquiry)(
      analysis, candidate.frame);
}

Evidence inquire(Analysis& analysis, const Frame& frame, std::uint64_t nodes) {
  const std::unique_ptr<Inquiry> inquiry = Inquiry::of(analysis, {frame});
  const Budget budget = usual_budget(nodes);
  for (std::uint64_t turn = first_turn; !analysis.is_late(); turn = turn_after(turn)) {
    inquiry->advance({.nodes = std::min(turn, budget.value), .most_to_confirm = budget.doubts});
    const Inquiry::Stage stage = inquiry->stage();
    if (turn >= budget.value || stage == Inquiry::Stage::confirmed ||
        stage == Inquiry::Stage::dismissed)
      break;
  }
  return inquiry->conclude();
}

bool Inquiry::is_overruled() const {
  return is_problem() && evidence_.is_suspect() && forecast_ &&
         !forecast_->prediction.line.empty() && forecast_->prediction.chance > 0.5F &&
         std::ranges::count(moves_, forecast_->prediction.line.front()) == 0;
}

Side Inquiry::mover() const {
  return evidence_.mover == evidence_.frame.hypothesis().defender ? Side::defender : Side::attacker;
}

void Inquiry::find_solutions() {
  stage_ = Stage::found;
  chance_ = 1;
  // A second look would find more, with all that was proved since, and weigh the question less.
  // A tactic looks again at each turn in any case.
  std::vector<Move>& seen = analysis_.solutions_seen(evidence_.frame, evidence_.mover);
  moves_ = evidence_.frame.hypothesis().goal.is_tactical() ? std::vector<Move>() : seen;
  if (!moves_.empty()) return;
  if (evidence_.attack) moves_.push_back(*evidence_.attack);
  const Value value = evidence_.bounds.least;
  const std::uint64_t nodes = std::min(100 + evidence_.cost / 2, most_nodes_for_move);
  const Hunch& hunch = analysis_.hunch();
  const auto is_printable = [&](Move move) {
    const float share = hunch.share_of(move);
    return share > Hunch::likely && (moves_.empty() || share > hunch.share_of(moves_.front()));
  };
  const std::uint64_t nodes_for_hunch = nodes + std::min(evidence_.cost, most_nodes_for_hunch);
  const bool alone = evidence_.cost != endless_nodes;
  Grader grader(analysis_.prover(evidence_.frame, evidence_.mover, alone),
                moves_looked_at * nodes + nodes_for_hunch + (alone ? 2 * evidence_.cost : 0));
  const Situation& start = grader.task().start;
  try {
    if (moves_.empty()) moves_.push_back(grader.proved_move(start, value));
    std::vector<Move> others = grader.candidates(start, value);
    std::stable_partition(others.begin(), others.end(), is_printable);
    others.resize(std::min(others.size(), moves_looked_at), Move::pass());
    for (const Move move : others) {
      const std::uint64_t effort = is_printable(move) ? nodes_for_hunch : nodes;
      if (move != moves_.front() && grader.glance(start, move, value, effort).value_or(false))
        moves_.push_back(move);
    }
  } catch (const OutOfTime&) {
    // Those found so far will do.
  }
  if (!analysis_.is_overdue()) seen = moves_;
}

float Inquiry::read(std::uint64_t nodes) {
  Predictor& predictor = analysis_.predictor();
  nodes = std::min(nodes, most_nodes_for_forecast);
  forecast_ = predictor.forecast(hypothesis_, evidence_.mover, nodes);
  if (!forecast_) return unread_chance;
  return predictor.chance_of_problem(*forecast_, std::min(nodes / 4, most_nodes_for_waiting));
}

void Inquiry::ask_reader(std::uint64_t nodes) {
  chance_ = read(nodes);
  moves_.clear();
  if (forecast_ && !forecast_->prediction.line.empty())
    moves_.push_back(forecast_->prediction.line.front());
}

Clues Inquiry::hunch_clues() const {
  const Hunch& hunch = analysis_.hunch();
  if (hunch.ideas().empty()) return {};
  const bool is_tactical = hypothesis_.goal.is_tactical();
  const PointSet fight = hypothesis_.targets.squared().grown();
  Clues clues{{is_tactical ? "hunch near a tactic" : "hunch near a life",
               std::log(hunch.share_in(fight) + 0.05F)}};
  if (moves_.empty()) return clues;
  clues.push_back({is_tactical ? "hunch for a tactic" : "hunch for a life",
                   std::log(2 * hunch.share_of(moves_) + 0.05F)});
  return clues;
}

Clues Inquiry::clues() const {
  const bool is_tactical = hypothesis_.goal.is_tactical();
  const bool is_link = hypothesis_.goal.kind == GoalKind::connect;
  Clues clues = hunch_clues();
  if (stage_ == Stage::unseen) {
    clues.push_back({is_tactical ? "unseen tactic" : "unseen life"});
    return clues;
  }
  clues.push_back(
      {is_tactical ? "chance of a tactic" : "chance of life", std::log(chance_ + 0.005F)});
  if (is_problem()) {
    const float solutions = std::log(static_cast<float>(std::max<std::size_t>(1, moves_.size())));
    const auto cost = static_cast<float>(std::min<std::uint64_t>(evidence_.cost, 20'000));
    const float effort = std::log10((cost + 10) / 1000);
    clues.push_back({is_tactical ? "solutions of a tactic" : "solutions of life", solutions});
    clues.push_back({is_tactical ? "effort of a tactic" : "effort of life", effort});
    if (!is_tactical) clues.push_back({"chance of it outside", std::log(readers_chance_ + 0.02F)});
    if (is_link) clues.push_back({"effort of a link", effort});
    if (is_waiting_unread_)
      clues.push_back({is_link ? "open waiting in a link" : "open waiting in a chase"});
    if (evidence_.bounds.least.outcome() == Outcome::ko) clues.push_back({"proved ko"});
    return clues;
  }
  if (stage_ == Stage::open) {
    clues.push_back({is_link ? "open link" : is_tactical ? "open chase" : "open life"});
  } else {
    clues.push_back({is_tactical ? "idle tactic" : "idle life"});
  }
  if (forecast_) {
    clues.push_back({is_tactical ? "one clear move in a tactic" : "one clear move",
                     static_cast<float>(forecast_->prediction.odds()) - 0.5F});
    if (forecast_->outcome == Outcome::ko) clues.push_back({"guessed ko"});
  }
  return clues;
}

}  // namespace tsumego

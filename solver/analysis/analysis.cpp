#include "solver/analysis/analysis.h"

#include <algorithm>
#include <utility>

#include "solver/evaluate.h"
#include "solver/explain/best_moves.h"
#include "solver/explain/grader.h"

namespace tsumego {
namespace {

constexpr double nodes_per_second = 400'000;
constexpr double seconds_without_limit = 600;
/// Most values are proved before the reader would have helped.
constexpr std::uint64_t nodes_without_reader = 40'000;
constexpr std::uint64_t most_nodes_for_lead = 2'000'000;
constexpr double share_before_last_probe = 0.85;

/// Proves what it can of the plan with these nodes, and lets the prover have the rest of them.
void follow_lead(Prover& prover, const Situation& start, const Lead& lead, std::uint64_t nodes) {
  const Task& task = prover.task();
  const Question question = lead.aim.question();
  const std::uint64_t before = prover.nodes();
  const auto left = [&] { return nodes - std::min(nodes, prover.nodes() - before); };
  for (const auto& [line, share] : lead.plan) {
    std::vector<Situation> path{start};
    // Taking a ko back is not allowed here, as it would change the question.
    for (const Move move : line) {
      if (prover.recall(path.back(), question) || !task.allows(path.back(), move)) break;
      path.push_back(task.after(path.back(), move));
    }
    if (path.size() <= line.size()) continue;
    prover.allow_nodes(
        std::min(left(), static_cast<std::uint64_t>(static_cast<double>(nodes) * share / 2)));
    if (prover.prove(path.back(), question))
      prover.adopt(path[line.size() - 1], question, line.back().point());
  }
  prover.allow_nodes(left());
}

}  // namespace

std::uint64_t nodes_in(double seconds) {
  return static_cast<std::uint64_t>(nodes_per_second *
                                    (seconds > 0 ? seconds : seconds_without_limit));
}

Analysis::Analysis(Engine& engine, const Setting& setting, const Deadline& deadline)
    : engine_(engine),
      setting_(setting),
      deadline_(deadline),
      last_probe_(deadline.part(share_before_last_probe)),
      predictor_(engine, setting, last_probe_) {}

void Analysis::resume(const Deadline& deadline) {
  deadline_ = deadline;
  last_probe_ = deadline.part(share_before_last_probe);
  predictor_.allow_until(last_probe_);
  for (KnownProbe& known : probes_) known.nodes = 0;
  for (KnownValue& known : values_) {
    if (!known.evidence.bounds.exact()) known.evidence.cost = 0;
  }
  if (kept_ && engine_.threads() == 1) kept_->is_alone = true;
}

std::uint64_t Analysis::nodes() const {
  return closed_nodes_ + (kept_ ? kept_->prover->nodes() : 0) +
         (probing_ ? probing_->prover->nodes() : 0);
}

const Hunch& Analysis::hunch() {
  if (!hunch_) hunch_ = setting_.names_fight() ? Hunch() : Hunch(setting_.board, setting_.to_play);
  return *hunch_;
}

void Analysis::close(std::optional<OpenProver>& slot) {
  if (slot) closed_nodes_ += slot->prover->nodes();
  slot.reset();
}

Prover& Analysis::open(std::optional<OpenProver>& slot, const Frame& frame, Fence holder,
                       Color mover) {
  close(slot);
  const Task task = frame.task(mover, holder);
  slot = OpenProver{
      frame, holder, true,
      engine_.open_alone(task, deadline_, Symmetry::upright(frame.board(), task.defender))};
  return *slot->prover;
}

Prover& Analysis::keep(const Frame& frame, Color mover, bool alone) {
  const auto serves = [&](const std::optional<OpenProver>& slot) {
    return slot && slot->frame == frame && slot->holder == Fence::attacker &&
           slot->prover->task().start.mover == mover && (slot->is_alone || !alone);
  };
  if (!serves(kept_)) {
    // A value that was put off may be taken up again.
    std::swap(kept_, probing_);
    if (!serves(kept_)) open(kept_, frame, Fence::attacker, mover);
  }
  Prover& prover = *kept_->prover;
  if (!alone) prover.welcome_help();
  kept_->is_alone = alone;
  prover.allow_until(deadline_);
  prover.allow_nodes(endless_nodes);
  return prover;
}

Prover& Analysis::prover(const Frame& frame, Color mover, bool alone) {
  Prover& kept = keep(frame, mover, alone);
  close(probing_);
  // A new prover would have to find the move again.
  for (const KnownValue& known : values_) {
    const Evidence& evidence = known.evidence;
    if (evidence.bounds.exact() && evidence.frame == frame && evidence.mover == mover &&
        known.query.line.empty())
      follow_lead(kept, kept.task().start, evidence.lead,
                  std::min(evidence.cost, most_nodes_for_lead));
  }
  kept.allow_nodes(endless_nodes);
  return kept;
}

ProbeResult Analysis::ask(const Probe& probe, std::uint64_t nodes,
                          const std::vector<Waypoint>& plan) {
  if (nodes > 0) nodes = std::clamp<std::uint64_t>(nodes_left(), 1, nodes);
  auto known = std::ranges::find(probes_, probe, &KnownProbe::probe);
  if (known == probes_.end()) known = probes_.insert(known, {probe, {}, 0});
  ProbeResult& result = known->result;
  if (result.decision || known->nodes >= nodes) return result;
  known->nodes = nodes;

  const std::optional<Situation> situation = probe.start();
  if (!situation) return result;
  if (situation->targets.empty()) {
    result.decision = {Side::attacker, {Value::dead(), Value::dead()}, std::nullopt};
    return result;
  }
  const auto serves = [&](const std::optional<OpenProver>& slot) {
    return slot && slot->is_alone && slot->holder == probe.holder && slot->frame == probe.frame;
  };
  if (!kept_ && !serves(probing_)) std::swap(kept_, probing_);
  Prover& prover = serves(kept_)      ? *kept_->prover
                   : serves(probing_) ? *probing_->prover
                                      : open(probing_, probe.frame, probe.holder, probe.mover);
  prover.allow_until(last_probe_);
  const std::uint64_t before = prover.nodes();
  const std::uint64_t weight = probe.frame.node_weight();
  follow_lead(prover, *situation, {plan, probe.value}, nodes / weight);
  result.decision = prover.prove(*situation, probe.value.question());
  spent_ += weight * (prover.nodes() - before);
  if (result.is_won_by(Side::defender) || (result.decision && prover.task().goal.is_tactical())) {
    result.zone = prover.zone(*situation, probe.value.question());
    for (const Move move : probe.line) {
      if (!move.is_pass()) result.zone.insert(move.point());
    }
  }
  return result;
}

ProbeResult Analysis::ask_with_reader(const Probe& probe, Side side, std::uint64_t nodes) {
  constexpr float odds_not_worth_proving = 0.1F;
  const ProbeResult quick = ask(probe, std::min(nodes, nodes_without_reader));
  nodes = std::min(nodes, nodes_left());
  if (quick.decision || nodes <= nodes_without_reader) return quick;
  const std::optional<Prediction> prediction = predictor_.consult(probe, nodes / 8);
  if (!prediction) return ask(probe, nodes);
  const float chance = probe.chance_for(side, prediction->chance);
  return chance < odds_not_worth_proving ? quick : ask(probe, nodes, prediction->plan);
}

Analysis::KnownValue& Analysis::known_value(const Query& query) {
  const auto known = std::ranges::find_if(values_, [&](const KnownValue& earlier) {
    const Query& asked = earlier.query;
    return asked.frame == query.frame && asked.mover == query.mover && asked.line == query.line &&
           asked.range == query.range;
  });
  if (known != values_.end()) return *known;
  return values_.emplace_back(KnownValue{query, {query.frame, query.mover, query.range}});
}

std::vector<Move>& Analysis::solutions_seen(const Frame& frame, Color mover) {
  return known_value({frame, mover}).solutions;
}

Evidence Analysis::prove_value(const Query& query, Budget budget, const Lead& lead) {
  Evidence& evidence = known_value(query).evidence;
  Bounds& bounds = evidence.bounds;
  const std::optional<Situation> start =
      Probe{query.frame, Fence::attacker, query.mover, query.line}.start();
  if (!start || start->targets.empty()) {
    evidence.follows_line = start.has_value();
    bounds.most = bounds.least;
    return evidence;
  }
  const std::uint64_t weight = query.frame.node_weight();
  const auto search = [&](Prover& prover, std::uint64_t nodes, bool goes_on) {
    if (!lead.plan.empty()) evidence.lead = lead;
    follow_lead(prover, *start, lead, nodes / weight);
    if (const std::optional<Decision> known_win = prover.recall(*start, lead.aim.question());
        known_win && !lead.plan.empty())
      bounds.narrow_to(known_win->bounds);
    if (goes_on) prover.allow_nodes(endless_nodes);
    bounds = evaluate(prover, *start, bounds);
    // A proof may show more than was asked.
    bounds = {std::min(bounds.least, query.range.most), std::max(bounds.most, query.range.least)};
  };
  if (!bounds.exact() && evidence.cost < budget.value) {
    Prover& prover = keep(query.frame, query.mover, true);
    const std::uint64_t before = prover.nodes();
    search(prover, budget.value - evidence.cost, false);
    evidence.cost += weight * (prover.nodes() - before);
    spent_ += weight * (prover.nodes() - before);
  }
  if (!bounds.exact() && budget.insists) {
    search(keep(query.frame, query.mover, false), most_nodes_for_lead / 2, true);
    evidence.cost = endless_nodes;
  }
  const bool attacks = start->mover != query.frame.hypothesis().defender;
  if (attacks && !evidence.attack && budget.doubts + budget.outside > 0 && bounds.exact() &&
      bounds.least < query.range.most) {
    evidence.attack = choose_attack(*start, evidence, query.line.empty());
  }
  return evidence;
}

Evidence Analysis::prove_with_reader(const Query& query, Budget budget) {
  std::uint64_t nodes = std::min(budget.value, nodes_without_reader);
  Evidence evidence = prove_value(query, {nodes});
  while (!evidence.bounds.exact() && nodes < budget.value && !is_late()) {
    std::optional<Forecast> seen;
    if (budget.reader > 0)
      seen = predictor_.forecast(query.frame.hypothesis(), query.mover,
                                 std::min(nodes, budget.reader));
    nodes = std::min(budget.value, 3 * nodes);
    evidence = prove_value(query, {nodes}, seen ? seen->lead() : Lead());
  }
  return evidence;
}

std::optional<Move> Analysis::choose_attack(const Situation& start, const Evidence& evidence,
                                            bool is_first) {
  if (is_first) {
    for (const auto& [idea, share] : hunch().ideas()) {
      if (share > Hunch::likely &&
          std::ranges::count(solutions_seen(evidence.frame, evidence.mover), idea) > 0 &&
          !retakes_ko(evidence.frame.board(), idea))
        return idea;
    }
  }
  const Value value = evidence.bounds.least;
  const bool alone = evidence.cost != endless_nodes;
  Grader grader(keep(evidence.frame, evidence.mover, alone),
                alone ? 20'000 + 2 * evidence.cost / evidence.frame.node_weight() : endless_nodes);
  std::optional<Move> move;
  try {
    // With several threads, the proof's own move is a matter of chance.
    if (!alone) {
      const std::vector<Waypoint>& plan = evidence.lead.plan;
      const Move led = plan.empty() ? Move::pass() : plan.back().line.front();
      const bool holds =
          !led.is_pass() && grader.task().allows(start, led) && grader.keeps(start, led, value);
      return holds ? led : grader.real_move(start, value);
    }
    move = grader.proved_move(start, value);
    if (is_first) move = solution_move(grader, start, value);
  } catch (const OutOfTime&) {
    // The proof's move will do.
  }
  // To take a ko back changes the threats, which a line can't show.
  return move && grader.task().allows(start, *move) ? move : std::nullopt;
}

}  // namespace tsumego

// The one loop that widens a frame.

#include <algorithm>

#include "solver/analysis/analysis.h"
#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

using Outside = Evidence::Outside;

constexpr std::uint64_t first_round = 2000;
/// A search starts afresh in each round, so the earlier rounds add a third to the cost.
constexpr std::uint64_t growth = 4;
constexpr int most_steps_outwards = 12;

}  // namespace

/// Tries the doubts of one value in turn, with more and more nodes each.
class Analysis::Widening {
 public:
  /// What is spent comes off the budget.
  Widening(Analysis& analysis, const Query& query, Evidence& evidence, Budget& budget)
      : analysis_(analysis),
        query_(query),
        evidence_(evidence),
        budget_(budget),
        better_(std::min(next_outcome(evidence.bounds.least), query.range.most)),
        digs_(budget.digs && evidence.bounds.least == query.range.least) {
    evidence_.doubts = doubts_of(analysis.setting(), evidence.frame);
    evidence_.outer = evidence.frame.with_exits({});
    if (evidence.frame.fence().empty()) evidence_.outside = Outside::irrelevant;
  }

  /// A frame in which the defender does better.
  std::optional<Frame> needed_frame() {
    std::optional<Frame> needed = try_doubts();
    if (!needed && digs_ && budget_.digs_far && evidence_.doubts.empty()) {
      raise_far_doubts();
      needed = try_doubts();
    }
    if (needed) return needed;
    const bool keeps_attack =
        look_outside(std::min(budget_.outside, 250'000 + 10 * evidence_.cost));
    return keeps_attack ? std::nullopt : try_doubts();
  }

 private:
  Probe probe(const Frame& frame, Fence holder) const {
    Probe asked{frame, holder, query_.mover, query_.line, better_};
    if (!evidence_.attack) return asked;
    asked.line.push_back(*evidence_.attack);
    if (!start_of(asked)) asked.line.pop_back();
    return asked;
  }

  void deduct(std::uint64_t& account, std::uint64_t before) const {
    account -= std::min(account, analysis_.spent() - before);
  }

  std::optional<Frame> try_doubts() {
    const std::uint64_t last_round = digs_ ? Budget::endless : 10'000 + 8 * evidence_.cost;
    std::vector<WiderFrame>& doubts = evidence_.doubts;
    for (std::uint64_t nodes = first_round; nodes <= last_round && !doubts.empty();
         nodes *= growth) {
      if (budget_.doubts == 0 || analysis_.is_late()) break;
      std::uint64_t before = analysis_.spent();
      if (budget_.outside > 0 && !look_outside(std::min(nodes, budget_.doubts)))
        return try_doubts();
      for (auto doubt = doubts.begin(); doubt != doubts.end();) {
        deduct(budget_.doubts, before);
        before = analysis_.spent();
        const Probe asked = probe(doubt->frame, Fence::attacker);
        const std::optional<Frame> needed =
            analysis_.widened(evidence_.frame, asked, std::min(nodes, budget_.doubts));
        // The fence can also do harm from outside the zone, by the liberties that it takes.
        if (needed) return evidence_.frame.holds(*needed) ? doubt->frame : *needed;
        doubt = analysis_.ask(asked, 0).verdict ? doubts.erase(doubt) : doubt + 1;
      }
      deduct(budget_.doubts, before);
    }
    return std::nullopt;
  }

  void raise_far_doubts() {
    const Frame& frame = evidence_.frame;
    evidence_.doubts = far_doubts_of(analysis_.setting(), frame);
    if (evidence_.outside != Outside::undecided) return;
    const Frame all = frame.joined(*evidence_.outer)
                          .joined(first_frame(analysis_.setting(), frame.reading(), Fit::roomy));
    if (!frame.holds(all))
      evidence_.doubts.push_back({{Doubt::Subject::several, all.region() - frame.region()}, all});
  }

  /// Gives the defender the fence, and moves it back wherever his proofs lean on it, until the
  /// attacker holds him to the same outcome even so. False if that takes another first move, whose
  /// doubts are then open again.
  bool look_outside(std::uint64_t nodes) {
    Frame& outer = *evidence_.outer;
    while (evidence_.outside == Outside::undecided) {
      const std::uint64_t before = analysis_.spent();
      const ProbeResult result = analysis_.ask(probe(outer, Fence::defender), nodes);
      if (!result.verdict) break;
      const bool holds = result.is_won_by(Side::attacker);
      if (holds || finds_other_attack(1000 + 4 * (analysis_.spent() - before))) {
        evidence_.outside = Outside::irrelevant;
        if (!holds) evidence_.doubts = doubts_of(analysis_.setting(), evidence_.frame);
        std::erase_if(evidence_.doubts, [&](const WiderFrame& doubt) {
          return outer.trusts_no_more_than(doubt.frame);
        });
        return holds;
      }
      deduct(nodes, before);
      const bool may_grow =
          steps_outwards_++ < most_steps_outwards && analysis_.setting().region.empty();
      if (!may_grow || !outer.take_in(result.zone.grown() & outer.fence()))
        evidence_.outside = Outside::decisive;
    }
    return true;
  }

  /// Whether the attacker holds the outcome within the defender's fence with another first move.
  bool finds_other_attack(std::uint64_t nodes) {
    Probe asked{*evidence_.outer, Fence::defender, query_.mover, query_.line, better_};
    const std::optional<Verdict> verdict = analysis_.ask(asked, nodes).verdict;
    if (verdict && verdict->winner == Side::defender) evidence_.other = verdict->bounds;
    if (!verdict || verdict->winner == Side::defender || !verdict->move) return false;
    // A move that gives a worse ko is no better for being safe from the outside.
    asked = {evidence_.frame, Fence::attacker, query_.mover, query_.line,
             evidence_.bounds.least.above()};
    asked.line.push_back(*verdict->move);
    if (evidence_.frame.board().ko_point() == verdict->move->point() ||
        !analysis_.ask(asked, nodes).is_won_by(Side::attacker))
      return false;
    evidence_.attack = verdict->move;
    return true;
  }

  Analysis& analysis_;
  const Query& query_;
  Evidence& evidence_;
  Budget& budget_;
  Value better_;
  bool digs_;
  int steps_outwards_ = 0;
};

std::optional<Frame> Analysis::widened(const Frame& frame, const Probe& probe,
                                       std::uint64_t nodes) {
  const ProbeResult result = ask(probe, nodes);
  if (!result.is_won_by(Side::defender)) return std::nullopt;
  Frame needed = frame;
  needed.take_in(probe.frame, result.zone);
  return needed;
}

Evidence Analysis::establish(const Query& query, Budget budget) {
  Bounds without_exits;
  for (Query asked = query;;) {
    Evidence evidence = prove_value(asked, budget);
    const bool has_exits = !asked.frame.exits().empty();
    if (!has_exits) without_exits = evidence.bounds;
    std::optional<Frame> needed;
    if (evidence.bounds.least == query.range.most) {
      evidence.outside = Outside::irrelevant;
    } else if (evidence.bounds.exact()) {
      needed = Widening(*this, asked, evidence, budget).needed_frame();
    }
    if (has_exits) evidence.other = without_exits;
    if (!needed) return evidence;
    asked.frame = *needed;
  }
}

}  // namespace tsumego

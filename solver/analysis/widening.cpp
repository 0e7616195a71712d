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
/// The reader's odds that the defender does better, from which doubts get more nodes and its own
/// line is tried, and from which that gets more too.
constexpr float suspicious = 0.3F;
constexpr float likely = 0.7F;
/// Below these odds it looks no further.
constexpr float quiet = 0.15F;
constexpr std::uint64_t first_look = 12'000;
/// Once the reader has looked outside, a proof that the fence doesn't matter seldom changes a
/// value.
constexpr std::uint64_t outside_after_reader = 120'000;
constexpr std::uint64_t nodes_for_played_line = 250'000;
constexpr std::uint64_t nodes_for_short_look = 3000;
constexpr std::size_t few_doubts = 3;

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
    std::optional<Frame> needed = try_doubts(first_round);
    if (!needed) needed = ask_reader();
    if (!needed) needed = try_doubts(last_round());
    const bool digs_far = (digs_ && budget_.digs_far) || evidence_.suspicion > likely;
    if (!needed && digs_far && evidence_.doubts.empty()) {
      raise_far_doubts();
      needed = try_doubts(last_round());
    }
    if (needed) return needed;
    const bool keeps_attack = look_outside(std::min(budget_.outside, nodes_for_outside()));
    return keeps_attack ? std::nullopt : try_doubts(last_round());
  }

 private:
  Probe probe(const Frame& frame, Fence holder) const {
    Probe asked{frame, holder, query_.mover, query_.line, better_};
    if (!evidence_.attack) return asked;
    asked.line.push_back(*evidence_.attack);
    if (!asked.start()) asked.line.pop_back();
    return asked;
  }

  void deduct(std::uint64_t& account, std::uint64_t before) const {
    account -= std::min(account, analysis_.spent() - before);
  }

  bool is_trusted() const { return evidence_.suspicion.value_or(1) < suspicious; }

  /// Each open doubt is a way in which the defender resists, and together they multiply the cost.
  /// With more than a few, no search of a wider frame is foreseen to end.
  bool is_nearly_clear() const { return evidence_.doubts.size() <= few_doubts; }

  std::uint64_t nodes_for_outside() const {
    if (budget_.is_thorough) return endless_nodes;
    if (budget_.reader == 0) return 250'000 + 10 * std::min(evidence_.cost, endless_nodes / 16);
    return is_nearly_clear() ? outside_after_reader : 0;
  }

  std::uint64_t last_round() const {
    if (digs_ || budget_.is_thorough) return endless_nodes;
    if (!evidence_.suspicion) return 10'000 + 8 * std::min(evidence_.cost, endless_nodes / 16);
    return first_round * (is_trusted() && !is_nearly_clear() ? 1 : growth);
  }

  /// Of several kills in the frame, the one that the reader likes is the likeliest to hold outside.
  void prefer_readers_attack(const Frame& arena) {
    if (!evidence_.attack || !query_.line.empty() || evidence_.outside == Outside::irrelevant)
      return;
    const std::uint64_t nodes = std::min(first_look + evidence_.cost / 8, budget_.reader / 3);
    const std::optional<Prediction> prediction =
        analysis_.predictor().consult({arena, Fence::attacker, query_.mover, {}, better_}, nodes);
    if (!prediction || prediction->options.empty()) return;
    const Move liked = analysis_.hunch().favourite(*prediction);
    if (liked.is_pass() || liked == evidence_.attack ||
        !evidence_.frame.region().contains(liked.point()) ||
        !keeps_value(liked, std::min(budget_.value, 20'000 + 3 * evidence_.cost)))
      return;
    evidence_.attack = liked;
    evidence_.doubts = doubts_of(analysis_.setting(), evidence_.frame);
    evidence_.outside = Outside::undecided;
  }

  /// A move that gives a worse ko is no better for being safe from the outside.
  bool keeps_value(Move attack, std::uint64_t nodes) {
    Probe asked{evidence_.frame, Fence::attacker, query_.mover, query_.line,
                evidence_.bounds.least.above()};
    asked.line.push_back(attack);
    return !retakes_ko(evidence_.frame.board(), attack) &&
           analysis_.ask(asked, nodes).is_won_by(Side::attacker);
  }

  /// Lets the reader look for a better defence in its arena, and tries to prove what it sees.
  std::optional<Frame> ask_reader() {
    if (budget_.reader < 3) return std::nullopt;
    Predictor& predictor = analysis_.predictor();
    const Frame& frame = evidence_.frame;
    const std::optional<Frame>& arena = predictor.arena(frame.hypothesis());
    const bool is_cleared = evidence_.doubts.empty() && evidence_.outside == Outside::irrelevant;
    if (!arena || frame.holds(*arena) ||
        (is_cleared && evidence_.outer->trusts_no_more_than(*arena)))
      return std::nullopt;
    prefer_readers_attack(*arena);
    const Probe asked = probe(*arena, Fence::attacker);
    const std::uint64_t most = digs_ && budget_.digs_far ? budget_.reader : budget_.reader / 3;
    for (std::uint64_t nodes = std::min(first_look, most); nodes <= most; nodes *= growth) {
      const std::optional<Prediction> prediction = predictor.consult(asked, nodes);
      if (!prediction || analysis_.is_late()) break;
      const float chance =
          *(evidence_.suspicion = asked.chance_for(Side::defender, prediction->chance));
      if (chance > suspicious) {
        if (std::optional<Frame> needed =
                try_defence(*arena, *prediction, chance > likely ? 4 * nodes : nodes))
          return needed;
      }
      // A problem has a solution, so a search that finds none goes on for longer.
      if (chance < (digs_ ? quiet / 15 : quiet) &&
          nodes >= std::min(evidence_.cost / 8, 3 * first_look))
        break;
    }
    return std::nullopt;
  }

  /// In a frame that holds just the reader's lines, or if that is too small, in the whole arena.
  std::optional<Frame> try_defence(const Frame& arena, const Prediction& prediction,
                                   std::uint64_t nodes) {
    const Frame& frame = evidence_.frame;
    Frame fitted = frame;
    fitted.take_in(arena, prediction.needs);
    fitted = analysis_.predictor().with_room(fitted, probe(arena, Fence::attacker),
                                             prediction.needs, nodes);
    for (const Frame& wider : {fitted, frame.joined(arena)}) {
      if (frame.holds(wider)) continue;
      const Probe asked = probe(wider, Fence::attacker);
      const std::optional<Frame> needed = analysis_.widened(frame, asked, nodes, prediction.plan);
      if (needed) return frame.holds(*needed) ? wider : *needed;
      if (!analysis_.ask(asked, 0).decision) break;
    }
    return std::nullopt;
  }

  std::optional<Frame> try_doubts(std::uint64_t last_round) {
    std::vector<WiderFrame>& doubts = evidence_.doubts;
    // A short look is shared among all doubts.
    const std::uint64_t least = budget_.doubts / std::max<std::size_t>(1, doubts.size());
    for (std::uint64_t nodes = std::clamp(least, first_round / 8, first_round);
         nodes <= last_round && !doubts.empty(); nodes *= growth) {
      if (budget_.doubts == 0 || analysis_.is_late()) break;
      std::uint64_t before = analysis_.spent();
      if (budget_.outside > 0 && !look_outside(std::min(nodes, budget_.doubts)))
        return try_doubts(last_round);
      for (auto doubt = doubts.begin(); doubt != doubts.end();) {
        deduct(budget_.doubts, before);
        before = analysis_.spent();
        const Probe asked = probe(doubt->frame, Fence::attacker);
        const std::optional<Frame> needed =
            analysis_.widened(evidence_.frame, asked, std::min(nodes, budget_.doubts));
        // The fence can also do harm from outside the zone, by the liberties that it takes.
        if (needed) return evidence_.frame.holds(*needed) ? doubt->frame : *needed;
        doubt = analysis_.ask(asked, 0).decision ? doubts.erase(doubt) : doubt + 1;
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
                          .joined(first_frame(analysis_.setting(), frame.hypothesis(), Fit::roomy));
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
      if (!result.decision) break;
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
      if (const PointSet gaps = result.zone.grown() & evidence_.frame.fence(); !gaps.empty())
        evidence_.gaps = gaps;
      const bool may_grow =
          steps_outwards_++ < most_steps_outwards && analysis_.setting().region.empty();
      if (!may_grow || !outer.take_in(result.zone.grown() & outer.fence()))
        evidence_.outside = Outside::decisive;
    }
    return true;
  }

  /// Whether the attacker holds the outcome within the defender's fence with another first move.
  bool finds_other_attack(std::uint64_t nodes) {
    const Probe asked{*evidence_.outer, Fence::defender, query_.mover, query_.line, better_};
    const std::optional<Decision> decision = analysis_.ask(asked, nodes).decision;
    if (decision && decision->winner == Side::defender) evidence_.other = decision->bounds;
    if (!decision || decision->winner == Side::defender || !decision->move) return false;
    if (!keeps_value(*decision->move, nodes)) return false;
    evidence_.attack = decision->move;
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

std::optional<Frame> Analysis::widened(const Frame& frame, const Probe& probe, std::uint64_t nodes,
                                       const std::vector<Waypoint>& plan) {
  const ProbeResult result = ask(probe, nodes, plan);
  if (!result.is_won_by(Side::defender)) return std::nullopt;
  Frame needed = frame;
  needed.take_in(probe.frame, result.zone);
  return needed;
}

std::optional<Frame> Analysis::challenge(const Query& query, Evidence& evidence, Budget& budget) {
  if (evidence.bounds.least == query.range.most) {
    evidence.outside = Outside::irrelevant;
    return std::nullopt;
  }
  return Widening(*this, query, evidence, budget).needed_frame();
}

std::optional<Bounds> Analysis::regrade(const Evidence& evidence, const GradedLine& graded,
                                        std::uint64_t nodes) {
  const Frame& frame = evidence.frame;
  const bool is_tactical = frame.hypothesis().goal.is_tactical();
  const Move first = graded.line.front();
  const bool is_tested = graded.line.size() == 1 && first == evidence.attack;
  if (is_tested || retakes_ko(frame.board(), first) || (frame.fence().empty() && !is_tactical))
    return std::nullopt;
  const Query query{frame, evidence.mover, graded.line,
                    is_tactical ? Bounds() : Bounds{graded.value, Value::alive()}};
  Evidence seen{frame, evidence.mover, {graded.value, graded.value}};
  Budget short_look{.doubts = nodes_for_short_look};
  if (!graded.is_solution && !challenge(query, seen, short_look)) return std::nullopt;
  const Bounds real = establish_line(query, nodes).bounds;
  return real.exact() && real.least.outcome() == graded.value.outcome() ? std::nullopt
                                                                        : std::optional(real);
}

Evidence Analysis::establish_line(const Query& query, std::uint64_t nodes) {
  Budget budget = usual_budget(nodes);
  budget.doubts = std::min(budget.doubts, nodes_for_played_line);
  budget.reader = std::min(budget.reader, nodes_for_played_line);
  budget.outside = std::min(budget.outside, nodes_for_played_line / 16);
  budget.digs = true;
  return establish(query, budget);
}

Evidence Analysis::establish(const Query& query, Budget budget) {
  if (query.frame.hypothesis().goal.is_tactical()) return deepen(query, budget);
  Bounds without_exits;
  for (Query asked = query;;) {
    Evidence evidence = prove_value(asked, budget);
    const bool has_exits = !asked.frame.exits().empty();
    if (!has_exits) without_exits = evidence.bounds;
    const std::optional<Frame> needed =
        evidence.bounds.exact() ? challenge(asked, evidence, budget) : std::nullopt;
    if (has_exits) evidence.other = without_exits;
    if (!needed) return evidence;
    asked.frame = *needed;
    if (query.line.empty() && query.range == Bounds()) prove_with_reader(asked, budget);
  }
}

}  // namespace tsumego

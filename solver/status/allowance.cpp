#include "solver/status/allowance.h"

#include "solver/evaluate.h"
#include "solver/explain/grader.h"

namespace tsumego {
namespace {

constexpr std::uint64_t nodes_before_reader = 40'000;
constexpr std::uint64_t nodes_for_odds = 8000;
constexpr float odds_not_worth_proving = 0.1F;

Probe probe_of(const Frame& frame, Side side, Side mover, Value value) {
  const Color defender = frame.hypothesis().defender;
  const bool gives_fence = side == Side::attacker && !frame.fence().empty();
  return {frame,
          gives_fence ? Fence::defender : Fence::attacker,
          mover == Side::defender ? defender : opponent(defender),
          {},
          value};
}

}  // namespace

ProbeResult Allowance::ask(const Frame& frame, Side side, Side mover, Value value,
                           std::uint64_t nodes) {
  const Probe probe = probe_of(frame, side, mover, value);
  const ProbeResult quick = analysis_.ask(probe, at_most(std::min(nodes, nodes_before_reader)));
  if (quick.decision || at_most(nodes) <= nodes_before_reader) return quick;
  const std::optional<Prediction> prediction =
      analysis_.predictor().consult(probe, at_most(nodes) / 8);
  if (!prediction) return analysis_.ask(probe, at_most(nodes));
  if ((side == mover ? prediction->chance : 1 - prediction->chance) < odds_not_worth_proving)
    return quick;
  return analysis_.ask(probe, at_most(nodes), prediction->plan);
}

std::optional<float> Allowance::odds(const Frame& frame, Side mover, Value value) {
  const std::optional<Prediction> prediction =
      analysis_.predictor().consult(probe_of(frame, Side::defender, mover, value), nodes_for_odds);
  if (!prediction) return std::nullopt;
  return mover == Side::defender ? prediction->chance : 1 - prediction->chance;
}

std::optional<Move> Allowance::needed_move(const Frame& frame, Side side, std::uint64_t nodes) {
  const Color defender = frame.hypothesis().defender;
  Prover& prover = side == Side::defender ? analysis_.prover(frame, defender, true)
                                          : analysis_.prover(frame.with_exits(frame.fence()),
                                                             opponent(defender), true);
  const Situation& start = prover.task().start;
  if (start.targets.empty()) return std::nullopt;
  prover.allow_nodes(at_most(nodes));
  const Bounds bounds = evaluate(prover, start);
  if (!bounds.exact() || loses_outright(side, bounds.least)) return std::nullopt;
  try {
    Grader grader(prover);
    if (grader.keeps(start, Move::pass(), bounds.least)) return std::nullopt;
    const Move move = grader.proved_move(start, bounds.least);
    return move.is_pass() ? std::nullopt : std::optional(move);
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

}  // namespace tsumego

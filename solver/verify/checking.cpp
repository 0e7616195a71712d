#include "solver/verify/checking.h"

#include "solver/solution.h"
#include "solver/verify/advice.h"

namespace tsumego::verify {
namespace {

/// Advice gets this many nodes, and half of what the verdict took.
constexpr std::uint64_t least_nodes_for_advice = 500;
constexpr std::uint64_t least_nodes_for_line = 200'000;

}  // namespace

CheckedHypothesis check_hypothesis(Analysis& analysis, std::optional<Evidence> evidence,
                                   const Book& book, bool corrects, std::uint64_t nodes) {
  const Setting& setting = analysis.setting();
  if (!evidence) return {setting, std::nullopt, unframed(setting), {}, {}};
  Prover& kept = analysis.prover(evidence->frame, setting.to_play, nodes != endless_nodes);
  LinePlayer player(kept, setting.board, nodes / evidence->frame.node_weight());
  const Situation& start = kept.task().start;
  evidence->bounds = player.grader().bounds_of(start, evidence->bounds);
  CheckedHypothesis checked{setting, evidence, solution_of(*evidence), {}, {}};
  checked.claims.is_complete = false;
  if (!evidence->bounds.exact()) {
    checked.solution.unknown = UnknownReason::time;
    return checked;
  }
  checked.claims = check_claims(player, book, evidence->bounds.least, corrects);

  // The rest adds nothing to the verdict, and the mistakes have yet to be confirmed.
  const std::uint64_t searched = kept.nodes();
  explain_on_board(kept, start, {}, evidence->attack, checked.solution,
                   least_nodes_for_line + searched / 2);
  checked.advice =
      advise(kept, setting.board, checked.claims.visits, least_nodes_for_advice + searched / 2);
  return checked;
}

}  // namespace tsumego::verify

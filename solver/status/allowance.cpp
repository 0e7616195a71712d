#include "solver/status/allowance.h"

#include "solver/evaluate.h"
#include "solver/explain/grader.h"

namespace tsumego {

std::optional<Move> Allowance::needed_move(const Frame& frame, Side side, std::uint64_t nodes) {
  const Color defender = frame.reading().defender;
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

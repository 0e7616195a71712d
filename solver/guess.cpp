#include "solver/guess.h"

#include <algorithm>

#include "solver/analysis/odds.h"
#include "solver/explain/real_board.h"

namespace tsumego {
namespace {

/// A printed problem has a solution, so the reader must be nearly sure to deny it one.
constexpr float hopeless = 0.1F;

std::vector<Move> refuted_moves(Prover& prover) {
  const Task& task = prover.task();
  const bool defends = task.start.mover == task.defender;
  const Question least = (defends ? Value::dead().above() : Value::alive()).question();
  std::vector<Move> refuted;
  // A tactic has the whole board, where nobody would try most moves.
  PointSet points = task.region;
  if (task.goal.is_tactical()) points &= task.start.targets.squared().squared();
  for (const Point point : points) {
    if (!task.allows(task.start, point)) continue;
    const std::optional<Decision> decision = prover.recall(task.after(task.start, point), least);
    if (decision && decision->winner != task.side(task.start.mover)) refuted.emplace_back(point);
  }
  return refuted;
}

}  // namespace

void add_hunch(const Hunch& hunch, Solution& declined) {
  if (hunch.ideas().empty()) return;
  const auto [move, share] = hunch.ideas().front();
  declined.promising = move;
  declined.clues = guess_clues(share, std::nullopt);
  declined.assess();
}

void add_guess(Analysis& analysis, const Choice& choice, Solution& solution) {
  const Evidence& evidence = *choice.evidence;
  const Hypothesis& own = evidence.frame.hypothesis();
  if (!evidence.bounds.exact())
    solution.refuted = refuted_moves(analysis.prover(evidence.frame, evidence.mover, false));
  if (!choice.guess) return;
  // It may have failed for lack of room alone, or be the answer to another question.
  std::erase(solution.refuted, *choice.guess);
  solution.promising = choice.guess;
  const std::optional<Forecast>& seen = choice.forecast;
  if (!seen) return;
  // A capture or a link of other stones says nothing of these.
  if (seen->arena.hypothesis().goal.is_tactical() &&
      seen->arena.hypothesis().targets != own.targets)
    return;
  const bool defends = seen->mover == seen->arena.hypothesis().defender;
  const Task task = seen->arena.task(seen->mover, Fence::attacker);
  std::vector<Move> line = seen->prediction.line;
  cut_to_real_board(task, {task.start, seen->arena.board(), {}}, line, 1);
  Outcome outcome = seen->outcome;
  if (seen->prediction.chance < hopeless) outcome = defends ? Outcome::dead : Outcome::alive;
  // It is told of the group that the solution names, which shares the fate of its side in the
  // fight.
  if (seen->arena.hypothesis().defender != own.defender && outcome != Outcome::ko)
    outcome = outcome == Outcome::dead ? Outcome::alive : Outcome::dead;
  solution.likely = {outcome, 0, line};
}

}  // namespace tsumego

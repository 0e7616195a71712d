#include "solver/guess.h"

#include <algorithm>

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
  for (const Point point : task.region) {
    if (!task.allows(task.start, point)) continue;
    const std::optional<Verdict> verdict = prover.recall(task.after(task.start, point), least);
    if (verdict && verdict->winner != task.side(task.start.mover)) refuted.emplace_back(point);
  }
  return refuted;
}

}  // namespace

void add_guess(Analysis& analysis, const Choice& choice, std::uint64_t nodes, Solution& solution) {
  const Evidence& evidence = *choice.evidence;
  const Reading& own = evidence.frame.reading();
  const std::optional<Forecast> seen =
      analysis.foresight().forecast(choice.likeliest.value_or(own), evidence.mover, nodes);
  if (!evidence.bounds.exact())
    solution.refuted = refuted_moves(analysis.prover(evidence.frame, evidence.mover, false));
  if (!seen || seen->hunch.line.empty()) return;
  const Move first = seen->hunch.line.front();
  const bool defends = seen->mover == seen->arena.reading().defender;
  // The defender's move may have failed for lack of room alone.
  if (defends) std::erase(solution.refuted, first);
  if (std::ranges::count(solution.refuted, first) > 0) return;
  const Task task = seen->arena.task(seen->mover, Fence::attacker);
  std::vector<Move> line = seen->hunch.line;
  cut_to_real_board(task, {task.start, seen->arena.board(), {}}, line, 1);
  Outcome outcome = seen->outcome;
  if (seen->hunch.chance < hopeless) outcome = defends ? Outcome::dead : Outcome::alive;
  // It is told of the group that the solution names, which shares the fate of its side in the
  // fight.
  if (seen->arena.reading().defender != own.defender && outcome != Outcome::ko)
    outcome = outcome == Outcome::dead ? Outcome::alive : Outcome::dead;
  solution.promising = first;
  solution.likely = {outcome, seen->hunch.odds(), line};
}

}  // namespace tsumego

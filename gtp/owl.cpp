#include "gtp/owl.h"

#include <algorithm>
#include <vector>

#include "solver/analysis/choice.h"
#include "solver/explain/best_moves.h"
#include "solver/explain/rationed.h"

namespace tsumego::gtp {
namespace {

/// Of the best moves that are no delays, the defence with the most liberties, if that is cheap to
/// find.
std::optional<Move> plainest_move(Prover& kept, const Evidence& evidence) {
  Rationed prover(kept, 100'000 + evidence.cost);
  Grader grader(prover);
  const Task& task = prover.task();
  const Value value = evidence.bounds.least;
  std::optional<Move> move;
  try {
    move = grader.proved_move(task.start, value);
    if (!move->is_pass()) move = solution_move(grader, task.start, value);
    std::vector<Move> best = direct_moves(grader, task.start, value);
    std::erase_if(best, [&](Move each) { return !task.allows(task.start, each); });
    if (best.empty() || task.start.mover != task.defender) return move;
    return std::ranges::max(best, {}, [&](Move each) {
      const Situation next = task.after(task.start, each);
      return next.board.liberties(next.targets.flooded(next.board.stones(task.defender))).size();
    });
  } catch (const OutOfTime&) {
    return move;
  }
}

}  // namespace

std::optional<OwlResult> read_owl(Engine& engine, const Board& board, Point stone, Color mover,
                                  double seconds, Deadline deadline) {
  Setting setting;
  setting.board = board;
  setting.to_play = mover;
  setting.named = {stone};
  Analysis analysis(engine, setting, deadline);
  const Choice choice = choose_reading(analysis, nodes_in(seconds));
  const Evidence& evidence = choice.evidence.value();
  const Side side = board.at(stone) == mover ? Side::defender : Side::attacker;
  const Value value = evidence.bounds.least;
  if (value >= Value::seki() && side == Side::attacker) return OwlResult{Success::fails};
  const Success success = success_of(side, value);
  // A kill that is proved in a narrow frame alone is often false, and so is one beside an open
  // side.
  const bool is_shaky = value < Value::seki() &&
                        (evidence.is_in_doubt(Doubt::Subject::narrow) ||
                         (success == Success::fails && evidence.is_in_doubt(Doubt::Subject::edge)));
  if (is_shaky || (!evidence.bounds.exact() && value < Value::seki())) return std::nullopt;
  if (success == Success::fails) return OwlResult{success};

  std::optional<Move> move = evidence.attack;
  if (!move) move = plainest_move(analysis.prover(evidence.frame, mover), evidence);
  return move ? std::optional(OwlResult{success, *move}) : std::nullopt;
}

}  // namespace tsumego::gtp

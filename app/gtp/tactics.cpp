#include "app/gtp/tactics.h"

#include "app/gtp/owl.h"
#include "solver/analysis/choice.h"
#include "solver/explain/grader.h"

namespace tsumego::gtp {

std::optional<OwlResult> read_stones(Engine& engine, const Board& board, GoalKind goal,
                                     const PointSet& stones, Color mover, double seconds) {
  Setting setting;
  setting.board = board;
  setting.to_play = mover;
  const Color owner = *board.at(*stones.begin());
  setting.marked = stones;
  setting.goal = goal;
  Analysis analysis(engine, setting, engine.deadline_in(seconds));
  const Evidence evidence = choose(analysis, {nodes_in(seconds)}).evidence.value();
  if (!evidence.bounds.exact()) return std::nullopt;
  const Value value = evidence.bounds.least;
  const Success success = success_of(owner == mover ? Side::defender : Side::attacker, value);
  const auto with = [&](Move move) { return OwlResult{success, move, false, !evidence.is_firm()}; };
  if (success == Success::fails) return with(Move::pass());
  if (evidence.attack) return with(*evidence.attack);
  try {
    Grader grader(analysis.prover(evidence.frame, mover));
    return with(grader.real_move(grader.task().start, value).value_or(Move::pass()));
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

}  // namespace tsumego::gtp

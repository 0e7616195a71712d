#include "solver/evaluate.h"

#include <algorithm>

namespace tsumego {

Bounds evaluate(Prover& prover, const Situation& situation, Bounds known) {
  // The mover usually wins even against five threats, and one proof then settles it. If he doesn't,
  // work outwards from the game without threats: each proof is reused by the next question.
  const bool defends = situation.mover == prover.task().defender;
  for (Value wanted = Value::surviving(defends ? max_threats : -max_threats);
       known.least < known.most; wanted = Value::surviving(0)) {
    const Value asked = std::clamp(wanted, known.least.above(), known.most);
    const std::optional<Decision> decision = prover.prove(situation, asked.question());
    if (!decision) break;
    known.narrow_to(decision->bounds);
  }
  return known;
}

std::optional<Move> favourite_move(Prover& prover, const Situation& situation, Question aim) {
  constexpr std::size_t most_moves = 16;
  const Task& task = prover.task();
  if (const std::optional<Decision> known = prover.recall(situation, aim))
    return known->winner == task.side(situation.mover) ? known->move : std::nullopt;
  std::vector<Move> moves = prover.candidates(situation, aim);
  moves.resize(std::min(moves.size(), most_moves), Move::pass());
  std::optional<Move> favourite;
  float most = -1;
  for (const Move move : moves) {
    if (!task.allows(situation, move)) continue;
    const Situation next = task.after(situation, move);
    const float work = prover.work_on(next, aim);
    if (work <= most || prover.recall(next, aim)) continue;
    most = work;
    favourite = move;
  }
  return favourite;
}

}  // namespace tsumego

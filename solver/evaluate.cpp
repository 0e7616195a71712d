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

}  // namespace tsumego

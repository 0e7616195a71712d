#include "solver/evaluate.h"

#include <algorithm>

namespace tsumego {

Bounds evaluate(Prover& prover, const Situation& situation, Bounds known) {
  while (!known.exact()) {
    // Work outwards from the game without threats: each proof is reused by the next question.
    const Value asked = std::clamp(Value::surviving(0), known.least.above(), known.most);
    const std::optional<Verdict> verdict = prover.prove(situation, asked.question());
    if (!verdict) break;
    known.least = std::max(known.least, verdict->bounds.least);
    known.most = std::min(known.most, verdict->bounds.most);
  }
  return known;
}

}  // namespace tsumego

#include "solver/evaluate.h"

#include <algorithm>

extern float g_tune[32];
namespace tsumego {

Bounds evaluate(Prover& prover, const Situation& situation, Bounds known) {
  int step = 0;
  while (!known.exact()) {
    // Work outwards from the game without threats: each proof is reused by the next question.
    Value asked = std::clamp(Value::surviving(0), known.least.above(), known.most);
    ++step;
    if (step == g_tune[8] && known.most == Value::alive()) asked = g_tune[13] ? Value::alive() : std::max(asked, Value::seki());
    if (step == g_tune[9] && known.least == Value::dead()) asked = Value::dead().above();
    if (step == 1 && g_tune[14]) asked = std::clamp(Value::surviving(int(g_tune[14]) * (situation.mover == prover.task().defender ? 1 : -1)), known.least.above(), known.most);
    const std::optional<Verdict> verdict = prover.prove(situation, asked.question());
    if (!verdict) break;
    known.least = std::max(known.least, verdict->bounds.least);
    known.most = std::min(known.most, verdict->bounds.most);
  }
  return known;
}

}  // namespace tsumego

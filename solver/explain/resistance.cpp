#include "solver/explain/resistance.h"

#include <algorithm>
#include <functional>

namespace tsumego {
namespace {

/// Less likely moves would look odd, however long they hold out.
constexpr std::size_t moves_weighed = 6;

}  // namespace

std::vector<Resistance> resistances(Grader& grader, const Situation& situation, Value value) {
  const Side winner = opponent(grader.mover(situation));
  std::vector<Resistance> found;
  for (const Move move : grader.candidates(situation, value)) {
    if (found.size() == moves_weighed) break;
    const std::optional<Decision> decision =
        grader.recall(grader.task().after(situation, move), goal(winner, value));
    if (decision) found.push_back({move, decision->size});
  }
  std::ranges::stable_sort(found, std::greater{}, &Resistance::size);
  return found;
}

}  // namespace tsumego

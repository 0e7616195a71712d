#include "solver/explain/tree.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <span>

#include "solver/explain/main_line.h"
#include "solver/explain/resistance.h"

namespace tsumego {
namespace {

/// How many defences a solution shows at the opponent's first turn. Each later turn has one fewer.
constexpr std::size_t defences_shown = 3;
constexpr std::size_t failures_shown = 4;
/// A tempting move is one of this many that look best.
constexpr std::size_t failures_weighed = 8;

/// The moves as one branch; none for no moves.
std::vector<Variation> branch(std::span<const Move> moves, Value value, bool right) {
  if (moves.empty()) return {};
  return {{moves.front(), value, right, branch(moves.subspan(1), value, right)}};
}

/// A move with the main line that follows it.
Variation played_out(Grader& grader, const Situation& situation, Move move, Value value,
                     bool right) {
  Variation variation{move, value, right, {}};
  if (grader.task().allows(situation, move)) {
    const Situation next = grader.task().after(situation, move);
    variation.children = branch(continuation(grader, next, value).moves, value, right);
  }
  return variation;
}

/// Adds the opponent's other tries along the line that starts with `own`, a first player's move.
void add_defences(Grader& grader, const Situation& situation, Variation& own, std::size_t count) {
  if (count < 2 || own.children.empty()) return;
  const Task& task = grader.task();
  const Situation next = task.after(situation, own.move);
  for (const Move move : sensible_tries(grader, next, own.value, count)) {
    if (move == own.children.front().move || own.children.size() == count) continue;
    Variation defence = played_out(grader, next, move, grader.grade(next, move, own.value), true);
    if (!defence.children.empty()) own.children.push_back(std::move(defence));
  }
  Variation& main = own.children.front();
  if (!main.children.empty()) {
    add_defences(grader, task.after(next, main.move), main.children.front(), count - 1);
  }
}

/// The likely moves that fail, the hardest to refute first. A worse ko is no failure to a player.
std::vector<Variation> failures(Grader& grader, const Situation& situation, Value value) {
  struct FailedMove {
    Move move;
    Value value;
    double size;
  };
  const Side side = grader.mover(situation);
  std::vector<FailedMove> found;
  for (const Move move : grader.candidates(situation, value)) {
    if (found.size() == failures_weighed) break;
    const Value result = grader.grade(situation, move, value);
    if (result.outcome() == value.outcome() && !loses_outright(side, value)) continue;
    const Situation next = grader.task().after(situation, move);
    // A move that the opponent can ignore tempts nobody.
    if (next.targets.empty() || grader.keeps(next, Move::pass(), result)) continue;
    found.push_back({move, result, grader.prove(next, goal(opponent(side), result)).size});
  }
  std::ranges::stable_sort(found, std::greater{}, &FailedMove::size);

  std::vector<Variation> variations;
  for (const FailedMove& failure : found) {
    if (variations.size() == failures_shown) break;
    variations.push_back(played_out(grader, situation, failure.move, failure.value, false));
  }
  return variations;
}

}  // namespace

std::vector<Variation> solution_tree(Grader& grader, const Situation& situation, Value value,
                                     const std::vector<Move>& solutions,
                                     const std::vector<Move>& line) {
  std::vector<Variation> tree = branch(line, value, true);
  for (const Move move : solutions) {
    if (move != line.front()) tree.push_back(played_out(grader, situation, move, value, true));
  }
  for (Variation& solution : tree) add_defences(grader, situation, solution, defences_shown);
  std::ranges::move(failures(grader, situation, value), std::back_inserter(tree));
  return tree;
}

}  // namespace tsumego

#include "solver/explain/tree.h"

#include <algorithm>
#include <iterator>
#include <span>

#include "solver/explain/main_line.h"

namespace tsumego {
namespace {

/// How many defences a solution shows at the opponent's first turn. Each later turn has one fewer.
constexpr std::size_t defences_shown = 3;
constexpr std::size_t failures_shown = 4;
/// A tempting move is one of this many that look best.
constexpr std::size_t failures_weighed = 5;

/// The moves as one branch; none for no moves.
std::vector<Variation> branch(std::span<const Move> moves, Value value, bool right) {
  if (moves.empty()) return {};
  return {{moves.front(), value, right, branch(moves.subspan(1), value, right)}};
}

/// A move, which makes `played` in all, with the main line that follows it.
Variation played_out(Grader& grader, const Situation& situation, Move move, Value value, bool right,
                     std::size_t played) {
  Variation variation{move, value, right, {}};
  if (grader.task().allows(situation, move)) {
    const Situation next = grader.task().after(situation, move);
    variation.children = branch(continuation(grader, next, value, played).moves, value, right);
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
    Variation defence = played_out(grader, next, move, grader.grade(next, move, own.value), true,
                                   2 * (defences_shown - count + 1));
    if (!defence.children.empty()) own.children.push_back(std::move(defence));
  }
  Variation& main = own.children.front();
  if (!main.children.empty()) {
    add_defences(grader, task.after(next, main.move), main.children.front(), count - 1);
  }
}

/// The tempting moves that fail, the likeliest first. A worse ko is no failure to a player.
std::vector<Variation> failures(Grader& grader, const Situation& situation, Value value,
                                const std::vector<Move>& line) {
  const Side side = grader.mover(situation);
  std::vector<Variation> found;
  std::size_t weighed = 0;
  for (const Move move : tempting_moves(grader, situation, value, line)) {
    if (found.size() == failures_shown || weighed == failures_weighed) break;
    const Value result = grader.grade(situation, move, value);
    if (result.outcome() == value.outcome() && !loses_outright(side, value)) continue;
    ++weighed;
    const Situation next = grader.task().after(situation, move);
    // A move that the opponent can ignore tempts nobody.
    if (grader.task().winner(next) || grader.keeps(next, Move::pass(), result)) continue;
    found.push_back(played_out(grader, situation, move, result, false, 1));
  }
  return found;
}

}  // namespace

std::vector<Variation> solution_tree(Grader& grader, const Situation& situation, Value value,
                                     const std::vector<Move>& solutions,
                                     const std::vector<Move>& line) {
  std::vector<Variation> tree = branch(line, value, true);
  for (const Move move : solutions) {
    if (move != line.front()) tree.push_back(played_out(grader, situation, move, value, true, 1));
  }
  for (Variation& solution : tree) add_defences(grader, situation, solution, defences_shown);
  std::ranges::move(failures(grader, situation, value, line), std::back_inserter(tree));
  return tree;
}

}  // namespace tsumego

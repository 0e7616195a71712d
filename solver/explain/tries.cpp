#include "solver/explain/tries.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tsumego {
namespace {

using Instinct = FirstLook::Instinct;

constexpr std::size_t tries_weighed = 6;
constexpr std::size_t tries_wanted = 3;
/// The position is proved, so the proof after a try is on record or soon found.
constexpr std::uint64_t nodes_for_try = 2000;
/// A move that takes a larger proof than this is taken for a threat without a check.
constexpr double surely_a_threat = 40;
/// A move with this much less appeal than the best is not worth a figure.
constexpr double far_behind = 2.5;

double appeal_of_odds(const Instinct& instinct) { return std::clamp(instinct.odds, -10.0, 10.0); }

/// As far as it shows without a search.
Try first_impression(const Situation& before, const Situation& after, const Instinct& instinct,
                     const PointSet& safe) {
  const Point point = instinct.move.point();
  const PointSet chain = after.board.chain(point);
  const bool captures = before.board.stones(after.mover) != after.board.stones(after.mover);
  const bool is_self_atari = !chain.intersects(safe) && after.board.liberties(chain).size() == 1;
  return {point,
          0.48 * appeal_of_odds(instinct) + (captures ? 0.95 : 0) - (is_self_atari ? 0.87 : 0), 1,
          captures};
}

bool needs_answer(Grader& grader, const Situation& next, const Decision& decision, Value value) {
  if (decision.move == Move::pass() || grader.task().winner(next)) return false;
  return decision.size > surely_a_threat ||
         !grader.glance(next, Move::pass(), value).value_or(false);
}

}  // namespace

bool Try::is_worth_printing(std::size_t played) const {
  // A proof on an open board stays large long after the point is made.
  constexpr double largest_size = 64;
  return 1.7 + 0.36 * appeal + 0.18 * std::log2(std::min(size, largest_size)) >
         0.87 * std::log2(played);
}

std::vector<Try> tries(Grader& grader, const Situation& situation, Value value) {
  const Task& task = grader.task();
  const Side winner = opponent(grader.mover(situation));
  const Question question = goal(winner, value);
  std::vector<Instinct> instincts = grader.look(situation, question).instincts;
  std::ranges::stable_sort(instincts, std::greater{}, &Instinct::odds);
  if (instincts.size() > tries_weighed) instincts.resize(tries_weighed, instincts.front());

  std::vector<Try> found;
  for (const Instinct& instinct : instincts) {
    if (found.size() == tries_wanted) break;
    const Situation next = task.after(situation, instinct.move);
    const std::optional<Decision> decision = grader.prove_within(next, question, nodes_for_try);
    if (!decision || decision->winner != winner || !needs_answer(grader, next, *decision, value)) {
      continue;
    }
    Try& added = found.emplace_back(first_impression(situation, next, instinct, task.safe));
    added.size = decision->size;
    added.appeal += 0.15 * std::log2(decision->size);
  }
  std::ranges::stable_sort(found, std::greater{}, &Try::appeal);
  return found;
}

std::vector<Move> sensible_tries(Grader& grader, const Situation& situation, Value value,
                                 std::size_t count) {
  const std::vector<Try> all = tries(grader, situation, value);
  std::vector<Move> moves;
  for (const Try& one : all) {
    if (moves.size() == count || one.appeal < all.front().appeal - far_behind) break;
    moves.push_back(one.move);
  }
  return moves;
}

std::vector<Move> tempting_moves(Grader& grader, const Situation& situation, Value value,
                                 const std::vector<Move>& line) {
  const Task& task = grader.task();
  const Side side = grader.mover(situation);
  const Question question = goal(loses_outright(side, value) ? opponent(side) : side, value);
  const PointSet liberties =
      situation.targets.flooded(situation.board.stones(task.defender)).grown();
  constexpr std::ptrdiff_t moves_in_mind = 5;
  const auto end = line.begin() + std::min(moves_in_mind, std::ssize(line));

  std::vector<Try> found;
  for (const Instinct& instinct : grader.look(situation, question).instincts) {
    constexpr double least_share = 0.002;
    found.push_back(
        {instinct.move, 0.18 * std::log2(instinct.share + least_share) +
                            0.15 * appeal_of_odds(instinct) +
                            (std::find(line.begin(), end, instinct.move) != end ? 0.56 : 0) +
                            (liberties.contains(instinct.move.point()) ? 0.57 : 0)});
  }
  std::ranges::stable_sort(found, std::greater{}, &Try::appeal);
  std::vector<Move> moves;
  for (const Try& one : found) moves.push_back(one.move);
  return moves;
}

}  // namespace tsumego

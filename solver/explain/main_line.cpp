#include "solver/explain/main_line.h"

#include <algorithm>
#include <optional>

#include "solver/explain/ko.h"
#include "solver/explain/resistance.h"

namespace tsumego {
namespace {

constexpr std::size_t longest_line = 60;
/// A move that takes a larger proof than this is taken for a threat without a check.
constexpr double surely_a_threat = 40;
constexpr std::size_t tries_checked = 4;

bool captures(const Task& task, const Situation& situation, Move move) {
  return !Board(situation.board).play(situation.mover, move, task.safe).empty();
}

bool needs_answer(Grader& grader, const Situation& situation, const Resistance& resistance,
                  Value value) {
  if (resistance.answer == Move::pass()) return false;
  if (resistance.size > surely_a_threat) return true;
  const Situation next = grader.task().after(situation, resistance.move);
  return !next.targets.empty() && !grader.glance(next, Move::pass(), value).value_or(false);
}

/// The move of a side that has something to keep. Empty if only taking a ko back will do.
std::optional<Move> keeping_move(Grader& grader, const Situation& situation, Value value) {
  if (value.outcome() == Outcome::seki && grader.keeps(situation, Move::pass(), value)) {
    return Move::pass();
  }
  if (value.outcome() == Outcome::ko) {
    for (const Point capture : ko_captures(grader.task(), situation)) {
      if (grader.glance(situation, capture, value).value_or(false)) return capture;
    }
  }
  const Move move = grader.proved_move(situation, value);
  return grader.task().allows(situation, move) ? move : grader.real_move(situation, value);
}

std::optional<Move> next_move(Grader& grader, const Situation& situation, Value value,
                              std::size_t played) {
  if (situation.targets.empty() || played >= longest_line) return std::nullopt;
  if (value.outcome() == Outcome::ko && ko_decides(grader, situation, value)) return std::nullopt;
  const Side side = grader.mover(situation);
  if (!loses_outright(side, value)) return keeping_move(grader, situation, value);

  // The first try is always shown. The longer the line, the more is left to the reader.
  const double size = grader.prove(situation, goal(opponent(side), value)).size;
  const bool is_plain = played > 1 && size <= 3.0 * static_cast<double>(played);
  if (is_plain && size == 1) return std::nullopt;
  const std::vector<Move> tries = sensible_tries(grader, situation, value, 1);
  if (tries.empty() || (is_plain && !captures(grader.task(), situation, tries.front()))) {
    return std::nullopt;
  }
  return tries.front();
}

}  // namespace

Sequence continuation(Grader& grader, const Situation& situation, Value value) {
  std::vector<Move> moves;
  std::vector<Situation> path{situation};
  std::size_t circle = 0;
  while (const std::optional<Move> move = next_move(grader, path.back(), value, moves.size())) {
    if (move->is_pass() && !moves.empty() && moves.back().is_pass()) break;
    const Situation next = grader.task().after(path.back(), *move);
    circle = path.end() - std::ranges::find(path, next);
    if (circle > 0) break;
    moves.push_back(*move);
    path.push_back(next);
  }
  // An outright result is reached in a finite number of moves, so a circle shows nothing of it.
  if (circle > 0 && value.outcome() != Outcome::seki) {
    moves.erase(moves.end() - static_cast<std::ptrdiff_t>(circle - 1), moves.end());
  }
  while (!moves.empty() &&
         (moves.back().is_pass() || loses_outright(grader.mover(path[moves.size() - 1]), value))) {
    moves.pop_back();
  }
  return {moves, path[moves.size()], circle};
}

std::vector<Move> sensible_tries(Grader& grader, const Situation& situation, Value value,
                                 std::size_t count) {
  std::vector<Move> tries;
  std::size_t passed_over = 0;
  for (const Resistance& resistance : resistances(grader, situation, value)) {
    if (tries.size() == count || passed_over == tries_checked) break;
    if (needs_answer(grader, situation, resistance, value)) {
      tries.push_back(resistance.move);
    } else {
      ++passed_over;
    }
  }
  return tries;
}

}  // namespace tsumego

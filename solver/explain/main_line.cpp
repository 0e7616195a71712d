#include "solver/explain/main_line.h"

#include <algorithm>
#include <optional>

#include "solver/explain/chase.h"
#include "solver/explain/ko.h"

namespace tsumego {
namespace {

/// Enough for a ladder across the board.
constexpr std::size_t longest_line = 90;
constexpr std::size_t instincts_checked = 2;
constexpr std::uint64_t nodes_for_instinct = 100;
constexpr std::uint64_t nodes_for_ladder = 2000;

/// The move that a player sees first, if it is soon shown to keep the value. The proof's own move
/// is often a roundabout one.
std::optional<Move> natural_move(Grader& grader, const Situation& situation, Value value,
                                 const Decision& proof) {
  const FirstLook look = grader.look(situation, goal(grader.mover(situation), value));
  const auto nodes = nodes_for_instinct + static_cast<std::uint64_t>(std::min(proof.size, 2000.0));
  for (std::size_t i = 0; i < std::min(instincts_checked, look.instincts.size()); ++i) {
    const Move move = look.instincts[i].move;
    if (move == proof.move || grader.glance(situation, move, value, nodes).value_or(false)) {
      return move;
    }
  }
  return std::nullopt;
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
  for (const Point move : chasing_moves(grader.task(), situation)) {
    if (grader.glance(situation, move, value, nodes_for_ladder).value_or(false)) return move;
  }
  const Decision proof = grader.prove(situation, goal(grader.mover(situation), value));
  if (proof.move != Move::pass()) {
    if (const std::optional<Move> move = natural_move(grader, situation, value, proof)) return move;
  }
  const Move move = grader.proved_move(situation, value);
  return grader.task().allows(situation, move) ? move : grader.real_move(situation, value);
}

/// Whether the winner has just taken several stones, and left little to read.
bool makes_the_point(Grader& grader, const Situation& before, const Situation& after, Value value) {
  constexpr int several = 3;
  constexpr double little = 100;
  return loses_outright(grader.mover(after), value) &&
         (before.board.stones(after.mover) - after.board.stones(after.mover)).size() >= several &&
         grader.prove(after, goal(grader.mover(before), value)).size <= little;
}

}  // namespace

bool goes_on_with(Grader& grader, const Situation& situation, Value value, const Try& next,
                  std::size_t played) {
  // The point of a sacrifice shows only when it is taken.
  constexpr std::size_t longest_for_sacrifice = 5;
  if (next.captures && played <= longest_for_sacrifice) return true;
  if (played > 1) return next.is_worth_printing(played);
  // The first try is shown unless the result is plain to see. The eye table knows more than that.
  const Task& task = grader.task();
  const PointSet wall = task.safe.flooded(situation.board.stones(opponent(task.defender)));
  if (situation.mover == task.defender && !wall.grown().contains(next.move.point())) return true;
  return grader.prove(situation, goal(opponent(grader.mover(situation)), value)).size > 1;
}

std::optional<Move> next_move(Grader& grader, const Situation& situation, Value value,
                              std::size_t played) {
  if (grader.task().winner(situation) || played >= longest_line) return std::nullopt;
  if (value.outcome() == Outcome::ko && ko_decides(grader, situation, value)) return std::nullopt;
  const Side side = grader.mover(situation);
  if (!loses_outright(side, value)) return keeping_move(grader, situation, value);

  for (const Point move : chasing_moves(grader.task(), situation)) {
    if (side == Side::defender || is_step_of_ladder(grader.task(), situation, move)) return move;
  }
  const std::vector<Try> all = tries(grader, situation, value);
  const auto shown = std::ranges::find_if(
      all, [&](const Try& next) { return goes_on_with(grader, situation, value, next, played); });
  return shown == all.end() ? std::nullopt : std::optional(shown->move);
}

Sequence continuation(Grader& grader, const Situation& situation, Value value, std::size_t played) {
  std::vector<Move> moves;
  std::vector<Situation> path{situation};
  std::size_t circle = 0;
  while (const std::optional<Move> move =
             next_move(grader, path.back(), value, played + moves.size())) {
    if (move->is_pass() && !moves.empty() && moves.back().is_pass()) break;
    const Situation next = grader.task().after(path.back(), *move);
    circle = path.end() - std::ranges::find(path, next);
    if (circle > 0) break;
    moves.push_back(*move);
    path.push_back(next);
    if (makes_the_point(grader, path[path.size() - 2], next, value)) break;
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

}  // namespace tsumego

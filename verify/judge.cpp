#include "verify/judge.h"

#include <algorithm>

#include "solver/evaluate.h"
#include "solver/explain/ko.h"
#include "solver/explain/main_line.h"

namespace tsumego::verify {

std::optional<Position> Judge::after(const Position& position, Move move) const {
  const Situation& situation = position.situation;
  if (position.shown.legality(situation.mover, move) != Legality::legal) return std::nullopt;
  Position next = position;
  next.line.push_back(move);
  const PointSet captured = next.shown.play(situation.mover, move);
  if (!move.is_pass() && task().region.contains(move.point())) {
    if (!task().allows(situation, move)) return std::nullopt;
    next.situation = task().after(situation, move);
    const Color other = next.situation.mover;
    const PointSet taken = situation.board.stones(other) - next.situation.board.stones(other);
    return taken == captured ? std::optional(next) : std::nullopt;
  }

  if (!move.is_pass()) {
    const PointSet beside = task().region.grown();
    const auto is_threatened = [&](Point neighbour) {
      const PointSet chain = next.shown.chain(neighbour);
      return chain.intersects(beside) && next.shown.liberties(chain).size() <= 2;
    };
    if (beside.contains(move.point()) || captured.intersects(beside) ||
        std::ranges::any_of(next.shown.neighbours(move.point()), is_threatened)) {
      return std::nullopt;
    }
  }
  next.situation = task().after(situation, Move::pass());
  // A book's pass is a move elsewhere, and no offer to end the game.
  next.situation.after_quiet_pass = false;
  return next;
}

std::optional<Position> Judge::after(const std::vector<Move>& line) const {
  std::optional<Position> position = start();
  for (const Move move : line) {
    if (position) position = after(*position, move);
  }
  return position;
}

PointSet Judge::liberties_round(const Position& position, Move move) const {
  if (move.is_pass()) return {};
  const PointSet near = PointSet{move.point()}.grown();
  PointSet chains = {move.point()};
  for (const Color color : {Color::black, Color::white})
    chains |= near.flooded(position.shown.stones(color) - task().safe);
  return chains.grown() & position.shown.empty_points();
}

Value Judge::value(const Position& position, Side side, Value assured) {
  if (position.situation.targets.empty()) return Value::dead();
  const Bounds bounds = evaluate(
      prover_, position.situation,
      side == Side::defender ? Bounds{assured, Value::alive()} : Bounds{Value::dead(), assured});
  if (!bounds.exact()) throw OutOfTime();
  return bounds.least;
}

std::vector<Move> Judge::sequel(const Position& position, Value value) {
  try {
    std::vector<Move> moves = continuation(reader_, position.situation, value).moves;
    Twins boards{position.shown, position.situation.board, task().safe};
    const std::size_t alike = boards.play(position.situation.mover, moves);
    while (moves.size() > alike) moves.pop_back();
    return moves;
  } catch (const OutOfTime&) {
    return {};
  }
}

bool Judge::is_true_seki(const Position& position) {
  const Line line = continuation(reader_, position.situation, Value::seki());
  return tell_survival(reader_, line) == Survival::seki;
}

}  // namespace tsumego::verify

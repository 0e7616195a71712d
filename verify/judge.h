#pragma once

#include <optional>
#include <vector>

#include "solver/explain/reader.h"
#include "solver/explain/twins.h"

namespace tsumego::verify {

/// The worst value for `side` with the outcome of `value`. All kos count as one here.
constexpr Value par(Side side, Value value) {
  if (value.outcome() != Outcome::ko) return value;
  return side == Side::defender ? Value::dead().above() : Value::seki().below();
}

/// The next worse value for `side`, which must not lose outright.
constexpr Value worse(Side side, Value value) {
  return side == Side::defender ? value.below() : value.above();
}

/// Where a line has led, in the task and on the problem's own board.
struct Position {
  Situation situation;
  Board shown;
  std::vector<Move> line;
};

/// Plays a book's moves in one task, and asks what they are worth. Whatever has to search throws
/// OutOfTime.
class Judge {
 public:
  Judge(Prover& prover, const Board& shown) : prover_(prover), reader_(prover), shown_(shown) {}

  Reader& reader() { return reader_; }
  const Task& task() const { return prover_.task(); }
  Position start() const { return {task().start, shown_, {}}; }

  /// A move outside the region counts as playing elsewhere. Nothing if the task can't stand for
  /// what the move does, as when it attacks stones that are taken to be safe.
  std::optional<Position> after(const Position& position, Move move) const;
  /// The same for a line from the start.
  std::optional<Position> after(const std::vector<Move>& line) const;
  /// The liberties of the chains at a move. A frame that can't follow the move lacks some of them.
  PointSet liberties_round(const Position& position, Move move) const;
  Position after_pass(const Position& position) const { return *after(position, Move::pass()); }

  bool secures(const Position& position, Side side, Value value) {
    return reader_.secures(position.situation, side, value);
  }
  /// The value, of which it is known that `side` gets `assured` or better.
  Value value(const Position& position, Side side, Value assured);
  /// How play goes on, as far as the problem's own board and the time allow.
  std::vector<Move> sequel(const Position& position, Value value);
  /// Whether a group with the value `seki` really shares liberties, and has no double ko.
  bool is_true_seki(const Position& position);

 private:
  Prover& prover_;
  Reader reader_;
  Board shown_;
};

}  // namespace tsumego::verify

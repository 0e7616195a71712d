#pragma once

#include <optional>
#include <vector>

#include "solver/explain/grader.h"
#include "solver/explain/real_board.h"

namespace tsumego {

/// The worst value for `side` with the outcome of `value`. All kos count as one here.
constexpr Value par(Side side, Value value) {
  if (value.outcome() != Outcome::ko) return value;
  return side == Side::defender ? Value::dead().above() : Value::seki().below();
}

/// The next worse value for `side`, which must not lose outright.
constexpr Value worse(Side side, Value value) {
  return side == Side::defender ? value.below() : value.above();
}

/// Plays moves in one task and on the user's own board, and asks what they are worth. Whatever has
/// to search throws OutOfTime.
class LinePlayer {
 public:
  LinePlayer(Prover& prover, const Board& shown, std::uint64_t nodes = endless_nodes)
      : grader_(prover, nodes), shown_(shown) {}

  Grader& grader() { return grader_; }
  const Task& task() const { return grader_.task(); }
  LinePosition start() const { return {task().start, shown_, {}}; }

  /// A move outside the region counts as playing elsewhere. Nothing if the task can't stand for
  /// what the move does, as when it attacks stones that are taken to be safe. A ko may be taken
  /// straight back, as after a threat.
  std::optional<LinePosition> after(const LinePosition& position, Move move) const {
    return follow(task(), position, move);
  }
  /// The same for a line from the start.
  std::optional<LinePosition> after(const std::vector<Move>& line) const;
  LinePosition after_pass(const LinePosition& position) const {
    return *after(position, Move::pass());
  }

  /// Whether the goal is met or missed for good, so that the rest of a line can't be judged.
  bool is_over(const LinePosition& position) const {
    return position.situation.targets.empty() ||
           (task().goal.is_tactical() && task().winner(position.situation));
  }
  bool secures(const LinePosition& position, Side side, Value value) {
    return grader_.secures(position.situation, side, value);
  }
  /// The value, of which it is known that `side` gets `assured` or better.
  Value value(const LinePosition& position, Side side, Value assured);
  /// What the move that leads to `next` is worth, in a position of the value `best`.
  Value grade(const LinePosition& position, const LinePosition& next, Value best);
  /// How play goes on, as far as the problem's own board and the time allow.
  std::vector<Move> sequel(const LinePosition& position, Value value);
  /// Whether a group with the value `seki` really shares liberties, and has no double ko.
  bool is_true_seki(const LinePosition& position);

 private:
  Grader grader_;
  Board shown_;
};

}  // namespace tsumego

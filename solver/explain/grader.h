#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/explain/intuition.h"
#include "solver/prover.h"

namespace tsumego {

/// Asks a prover about moves and values. Whatever has to search throws OutOfTime when the time
/// or its nodes are spent.
class Grader {
 public:
  explicit Grader(Prover& prover, std::uint64_t nodes = endless_nodes)
      : prover_(prover), task_(prover.task()), intuition_(task_), end_(prover.nodes() + nodes) {}

  /// In place of what is left.
  void allow_nodes(std::uint64_t more) { end_ = nodes() + more; }
  std::uint64_t nodes() const { return prover_.nodes(); }

  const Task& task() const { return task_; }
  Side mover(const Situation& situation) const { return task_.side(situation.mover); }

  Decision prove(const Situation& situation, Question question);
  /// Empty if about this many nodes don't suffice.
  std::optional<Decision> prove_within(const Situation& situation, Question question,
                                       std::uint64_t nodes);
  std::optional<Decision> recall(const Situation& situation, Question question);
  /// The moves on the board that the mover may play in a position of this value, likeliest first.
  /// Taking a ko back is not among them.
  std::vector<Move> candidates(const Situation& situation, Value value);
  /// What strikes a player who wants to win this question. It has only moves that the mover may
  /// play on the board without a threat.
  FirstLook look(const Situation& situation, Question question);

  /// Whether `side` gets `value` or better.
  bool secures(const Situation& situation, Side side, Value value);
  /// Whether the mover gets `value` or better with this move. Taking a ko back costs a threat.
  bool keeps(const Situation& situation, Move move, Value value);
  /// The same for a move that leaves the threats as they are, if about this many nodes show it.
  std::optional<bool> glance(const Situation& situation, Move move, Value value,
                             std::uint64_t nodes = 32);
  /// The move with which the proof gets `value`, or else the likeliest move that does.
  Move proved_move(const Situation& situation, Value value);
  /// The likeliest move on the board that gets `value`.
  std::optional<Move> real_move(const Situation& situation, Value value);
  /// What the mover gets with this move, in a situation that has the value `best`.
  Value grade(const Situation& situation, Move move, Value best);
  Value value_of(const Situation& situation, Bounds known);
  /// As far as the nodes go. It doesn't throw.
  Bounds bounds_of(const Situation& situation, Bounds known = {});

 private:
  std::uint64_t nodes_left() const { return end_ - std::min(end_, nodes()); }

  Prover& prover_;
  const Task& task_;
  Intuition intuition_;
  std::uint64_t end_;
};

}  // namespace tsumego

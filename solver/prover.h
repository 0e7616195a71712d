#pragma once

#include <cstdint>
#include <exception>
#include <limits>
#include <optional>
#include <vector>

#include "solver/deadline.h"
#include "solver/task.h"
#include "solver/value.h"

namespace tsumego {

/// More nodes than any search takes, with room for sums of them.
inline constexpr std::uint64_t endless_nodes = std::numeric_limits<std::uint64_t>::max() / 64;

class OutOfTime : public std::exception {};

/// A proved answer to one question.
struct Decision {
  Side winner = Side::defender;
  /// What the same proof shows of the situation's value. It often covers more than was asked.
  Bounds bounds;
  /// A winning move, if the mover wins and the proof needs one. Following these moves can circle.
  std::optional<Move> move;
  /// Roughly the positions in the proof: 1 when static knowledge decides. Larger is more stubborn.
  double size = 1;
  /// The winner relies on endless play or on the end by passes.
  bool by_repetition = false;
};

/// Answers questions about the situations of one task, and remembers what it has proved.
class Prover {
 public:
  Prover() = default;
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  virtual ~Prover() = default;

  virtual const Task& task() const = 0;
  /// Empty when time runs out.
  virtual std::optional<Decision> prove(const Situation& situation, Question question) = 0;
  /// Answers from earlier proofs and static knowledge alone, at almost no cost.
  virtual std::optional<Decision> recall(const Situation& situation, Question question) = 0;
  /// If the position after this move is proved won for the mover, makes that the proof of this one.
  virtual void adopt(const Situation& /*situation*/, Question /*question*/, Point /*move*/) {}
  /// The mover's legal moves on the board, the most promising first. Only a guess.
  virtual std::vector<Move> candidates(const Situation& situation, Question question) = 0;
  /// The points on which a proof that `recall` finds depends.
  virtual PointSet zone(const Situation& /*situation*/, Question /*question*/) {
    return task().region;
  }
  /// The positions searched so far.
  virtual std::uint64_t nodes() const = 0;
  /// From now on, `prove` also gives up after about this many more positions.
  virtual void allow_nodes(std::uint64_t more) = 0;
  /// Moves the deadline, for a prover that has one.
  virtual void allow_until(const Deadline& /*deadline*/) {}
  /// Lets other threads join a prover that was opened to search alone.
  virtual void welcome_help() {}
};

}  // namespace tsumego

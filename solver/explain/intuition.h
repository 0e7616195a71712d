#pragma once

#include <memory>
#include <vector>

#include "solver/task.h"

namespace tsumego {

class BoardCursor;

/// What a position looks like before any reading. All of it is a guess.
struct FirstLook {
  struct Instinct {
    Move move;
    /// How much of a player's attention the move draws, and its odds of winning in bits.
    double share;
    double odds;
  };

  /// That the mover wins, in bits.
  double odds = 0;
  /// The greatest share first. Empty if the task is tactical, or too large for the reader.
  std::vector<Instinct> instincts;

  /// Null for a move that is illegal, or the same as another.
  const Instinct* find(Move move) const;
};

/// The reader's network without its search. It stands for a strong player's first glance, and is
/// the same on every run and however the task is turned.
class Intuition {
 public:
  /// The task must outlive it.
  explicit Intuition(const Task& task);
  Intuition(const Intuition&) = delete;
  Intuition& operator=(const Intuition&) = delete;
  ~Intuition();

  FirstLook look(const Situation& situation, Question question);

 private:
  const Task& task_;
  /// Made at the first look.
  std::unique_ptr<BoardCursor> cursor_;
};

}  // namespace tsumego

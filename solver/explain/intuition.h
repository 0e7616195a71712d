#pragma once

#include <memory>

#include "solver/reader/first_look.h"
#include "solver/task.h"

namespace tsumego {

/// The reader's network without its search. It stands for a strong player's first glance, and is
/// the same on every run and however the task is turned.
class Intuition {
 public:
  /// The task must outlive it.
  explicit Intuition(const Task& task);
  Intuition(const Intuition&) = delete;
  Intuition& operator=(const Intuition&) = delete;
  ~Intuition();

  /// It has no instincts if the task is tactical, or too large for the reader.
  FirstLook look(const Situation& situation, Question question);

 private:
  const Task& task_;
  /// Made at the first look.
  std::unique_ptr<BoardCursor> cursor_;
};

}  // namespace tsumego

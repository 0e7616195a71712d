#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/task.h"
#include "solver/value.h"
#include "tests/support/game_graph.h"

namespace tsumego {

/// Solves a small task by exhaustion, with no search and no knowledge of shapes. Time and memory
/// grow threefold with each point that can change hands.
class Oracle {
 public:
  explicit Oracle(const Task& task);

  /// These throw std::out_of_range for a situation that can't arise from the task's start.
  Side winner(const Situation& situation, Question question) const;
  Value value(const Situation& situation) const;
  /// Whether the mover may play this move, and wins with it.
  bool wins_with(const Situation& situation, Move move, Question question) const;
  /// What the mover gets with a legal move. Taking a ko back costs him a threat.
  Value value_with(const Situation& situation, Move move) const;

  /// The start, and one situation for each kind that can arise: by value, mover, ko ban, quiet
  /// pass and the value after a pass. Rare kos are as well covered here as plain life and death.
  std::vector<Situation> telling_situations() const;
  std::size_t states() const { return graph_.states().size(); }

 private:
  const std::vector<unsigned>& goal_reached(Question question) const;
  Side winner(std::uint32_t state, Question question) const;
  Value value(std::uint32_t state) const;

  Goal goal_;
  GameGraph graph_;
  /// For each state, one bit for each threat count.
  std::vector<unsigned> attacker_captures_;
  std::vector<unsigned> defender_lives_;
};

}  // namespace tsumego

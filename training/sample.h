#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/network/graph.h"

namespace tsumego {

/// A position as the network sees it, with what the solver proved about each move.
struct Sample {
  /// Where another move wins, an untried move wasn't searched, and a costly one was given up on.
  enum class MoveResult : std::uint8_t { illegal, untried, costly, loses, wins };
  static constexpr float size_steps_per_bit = 8;
  struct MoveLabel {
    MoveResult result = MoveResult::illegal;
    /// The logarithm of the proof's size, or of the least that is likely for a costly move.
    std::uint8_t size = 0;

    float bits() const { return static_cast<float>(size) / size_steps_per_bit; }
  };

  Side mover = Side::attacker;
  /// A mistake costs more where the proof is larger.
  float weight = 1;
  /// Both are indexed as in Graph.
  std::vector<Graph::Cell> cells;
  std::vector<MoveLabel> labels;
  std::vector<Graph::Link> links;
};

}  // namespace tsumego

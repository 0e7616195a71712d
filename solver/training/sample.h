#pragma once

#include <cstdint>
#include <vector>

#include "solver/search/network/graph.h"

namespace tsumego {

/// A position as the networks see it, with what a search found about each move.
struct Sample {
  /// Where another move wins, an untried move wasn't searched, and a costly one was given up on. A
  /// guessed one was searched by the reader.
  enum class MoveResult : std::uint8_t { illegal, untried, costly, loses, wins, guessed };
  static constexpr float size_steps_per_bit = 8;
  struct MoveLabel {
    MoveResult result = MoveResult::illegal;
    /// The logarithm of the proof's size, or of the least that is likely for a costly move. For a
    /// guess, that of its visits.
    std::uint8_t size = 0;
    /// How much of a search the move deserves, where the best has 255.
    std::uint8_t share = 0;
    /// That it wins, in 255ths.
    std::uint8_t chance = 0;
  };

  Sample(const Graph& graph, float mover_wins)
      : mover(graph.mover),
        chance(mover_wins),
        cells(graph.cells.begin(), graph.cells.begin() + graph.cell_count),
        labels(graph.cell_count),
        links(graph.links.begin(), graph.links.begin() + graph.link_count) {}

  Side mover;
  float chance;
  /// A mistake costs more where the proof is larger.
  float weight = 1;
  /// Both are indexed as in Graph.
  std::vector<Graph::Cell> cells;
  std::vector<MoveLabel> labels;
  std::vector<Graph::Link> links;
};

}  // namespace tsumego

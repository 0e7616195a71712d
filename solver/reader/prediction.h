#pragma once

#include <optional>
#include <vector>

#include "solver/reader/tree.h"

namespace tsumego {

/// A line that ends with a move of the side that is to win, and its part of the reader's search.
struct Waypoint {
  std::vector<Move> line;
  float share = 1;
};

/// What the reader makes of one question. All of it is a guess.
struct Prediction {
  struct Option {
    Move move;
    /// That it wins, and its part of the search.
    float chance;
    float share;
  };

  /// That the mover wins.
  float chance = 0;
  /// The best first.
  std::vector<Option> options;
  std::vector<Move> line;
  /// What a frame must hold for the defender's best lines: his moves, and the stones that they
  /// take or put in atari.
  PointSet needs;
  /// How the side that is expected to win meets the main tries, each line after those that go on
  /// from it. A proof that takes them in this order is spared the search for those moves.
  std::vector<Waypoint> plan;

  /// The best chance of another move that had a real part of the search.
  float rival_of(Move move) const;
  /// That the first option is a best move: a logistic fit to the keys of hard problems.
  double odds() const;
};

/// Of the tree's root, or of the position after the move `first` of it.
Prediction prediction_of(const ReadingTree& tree, const Task& task, const Situation& root,
                         std::optional<ReadingTree::ReadMove> first = std::nullopt);

}  // namespace tsumego

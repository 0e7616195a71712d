#pragma once

#include <array>

#include "board/board.h"

namespace tsumego {

/// All but this many lines from each edge.
PointSet inner_lines(const Board& board, int lines);

/// The points within 0, 1, 2 and more steps of a start.
class Distances {
 public:
  static constexpr int most = 8;

  /// Steps go over `passable` points. A chain of `free_stones` is crossed in the step that meets
  /// it.
  Distances(const PointSet& start, const PointSet& passable, const PointSet& free_stones = {});

  const PointSet& within(int steps) const { return within_[steps]; }

 private:
  std::array<PointSet, most + 1> within_;
};

/// How much of the open board these stones face: the straight lines of empty points that leave
/// them, where a line along the edge counts for less, and one between two enemy stones not at all.
int outlook(const Board& board, const PointSet& stones);

/// The size of the largest enemy chain that touches the stones and is shut in itself.
int largest_rival(const Board& board, const PointSet& stones, Color owner);

/// The points that lie well away from a group, in areas too large to be part of its fight.
PointSet outside_of(const Board& board, const PointSet& group);

}  // namespace tsumego

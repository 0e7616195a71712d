#pragma once

#include <array>
#include <vector>

#include "board/board.h"

namespace tsumego {

/// Who surrounds what, once the dead stones are off the board.
class Partition {
 public:
  Partition(const Board& board, const PointSet& dead);

  const PointSet& living(Color color) const { return living_[static_cast<int>(color)]; }
  /// The points that reach only this colour's living stones. Those of dead stones are among them.
  const PointSet& surrounded(Color color) const { return surrounded_[static_cast<int>(color)]; }
  /// The points that reach both colours, or neither.
  const PointSet& neutral() const { return neutral_; }
  /// The living stones of this colour, in sets that surround points together.
  std::vector<PointSet> groups(Color color) const;

 private:
  std::array<PointSet, 2> living_;
  std::array<PointSet, 2> surrounded_;
  PointSet neutral_;
};

/// Neutral points among which there is still territory to be made.
struct OpenBorder {
  PointSet area;
  /// The moves that enclose the most. Empty if no single move encloses anything.
  PointSet gaps;
};

std::vector<OpenBorder> open_borders(const Board& board, const PointSet& dead,
                                     const PointSet& seki);

}  // namespace tsumego

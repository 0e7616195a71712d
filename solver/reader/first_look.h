#pragma once

#include <vector>

#include "solver/reader/network.h"
#include "solver/search/cursor.h"

namespace tsumego {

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
  /// The greatest share first.
  std::vector<Instinct> instincts;

  /// Null for a move that is illegal, or the same as another.
  const Instinct* find(Move move) const;
};

/// Of the cursor's position.
FirstLook first_look_at(BoardCursor& cursor, const ReaderNetwork& network = built_in_reader());

}  // namespace tsumego

#pragma once

#include <cstddef>
#include <span>

#include "board/board.h"

namespace tsumego {

/// The board that the user sees, and the one that was solved, which has stones on its fence.
struct Twins {
  Board shown;
  Board solved;
  /// Of the solved board. On the other, any stone can be captured.
  PointSet safe;

  /// False if the move does something else on each. A ko may be taken straight back.
  bool play(Color color, Move move) {
    shown.lift_ko();
    solved.lift_ko();
    return shown.legality(color, move) == Legality::legal &&
           solved.legality(color, move, safe) == Legality::legal &&
           shown.play(color, move) == solved.play(color, move, safe);
  }

  /// Plays alternating moves for as long as they do the same on both, and counts them.
  std::size_t play(Color first, std::span<const Move> moves) {
    std::size_t count = 0;
    while (count < moves.size() && play(count % 2 == 0 ? first : opponent(first), moves[count])) {
      ++count;
    }
    return count;
  }
};

}  // namespace tsumego

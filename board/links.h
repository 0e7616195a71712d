#pragma once

#include <algorithm>

#include "board/board.h"

// Whether stones are linked or cut apart, as docs/game.md defines it. Only `span` carries links.
namespace tsumego {

inline constexpr int liberties_beyond_a_ladder = 3;
inline constexpr int run_for_a_liberty = 3;

/// With how many liberties a chain has escaped that has run this many stones. Far from its start
/// only a ladder goes on, or a chase would never end on the open board.
constexpr int liberties_to_escape(int horizon, int run) {
  return std::max(horizon - run / run_for_a_liberty, std::min(horizon, liberties_beyond_a_ladder));
}

/// With fewer, the joined stones could still be lost in a ladder or to connect-and-die.
inline constexpr int liberties_of_a_link = 3;

/// Whether the stones, of one colour, are joined in a chain that has that many or is safe.
bool are_linked(const Board& board, const PointSet& stones, const PointSet& span,
                const PointSet& safe = {});

/// What lies fewer than `moves` from the stone `from`, or from another of the `stones` that does.
/// An empty point on the way takes one move, and enemy stones as many as their chain has liberties.
PointSet reach_of(const Board& board, Point from, const PointSet& stones, const PointSet& span,
                  int moves, const PointSet& safe = {});

/// Whether some of the stones are `moves` or more from all the others.
bool are_parted(const Board& board, const PointSet& stones, const PointSet& span, int moves,
                const PointSet& safe = {});

}  // namespace tsumego

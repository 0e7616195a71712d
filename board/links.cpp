#include "board/links.h"

#include <algorithm>
#include <vector>

namespace tsumego {

bool are_linked(const Board& board, const PointSet& stones, const PointSet& span,
                const PointSet& safe) {
  const Point first = *stones.begin();
  const PointSet chain = board.chain(first);
  return (stones - PointSet{first}.flooded(chain & span)).empty() &&
         (chain.intersects(safe) || board.liberties(chain).size() >= liberties_of_a_link);
}

PointSet reach_of(const Board& board, Point from, const PointSet& stones, const PointSet& span,
                  int moves, const PointSet& safe) {
  const Color owner = *board.at(from);
  const PointSet own = board.stones(owner) & span;
  const PointSet& enemies = board.stones(opponent(owner));
  for (PointSet joined{from};;) {
    std::vector<PointSet> arrivals(moves);
    PointSet reached = joined;
    for (int taken = 0; taken < moves; ++taken) {
      const auto arrive = [&](const PointSet& points, int cost) {
        if (taken + cost < moves) arrivals[taken + cost] |= points;
      };
      reached |= arrivals[taken];
      reached |= reached.grown().flooded(own);
      const PointSet onward = (reached.grown() & span) - reached;
      arrive(onward & board.empty_points(), 1);
      for (const PointSet& part : onward.flooded(enemies & span).components()) {
        const PointSet chain = part.flooded(enemies);
        if (!chain.intersects(safe)) arrive(part, std::max(1, board.liberties(chain).size()));
      }
    }
    if (((reached & stones) - joined).empty()) return reached;
    joined |= reached & stones;
  }
}

bool are_parted(const Board& board, const PointSet& stones, const PointSet& span, int moves,
                const PointSet& safe) {
  return !(stones - reach_of(board, *stones.begin(), stones, span, moves, safe)).empty();
}

}  // namespace tsumego

#include "solver/framing/race.h"

#include "solver/framing/survey.h"

namespace tsumego {

Frame race_frame(const Board& board, const Reading& reading) {
  const PointSet empty = board.empty_points();
  PointSet racers;
  for (const Color color : {Color::black, Color::white})
    racers |= reading.targets.flooded(board.stones(color));

  // The liberties, and the points from which an approach move reaches them.
  PointSet region = racers | (racers.grown() & empty);
  region |= (region - racers).grown() & empty;
  for (PointSet before; before != region;) {
    before = region;
    for (const Color color : {Color::black, Color::white}) {
      // All that a racing chain shuts in is its eye space, whatever stands there.
      const PointSet own = racers & board.stones(color);
      for (const PointSet& part :
           own.grown().flooded(board.points() - board.stones(color)).components()) {
        if (!part.intersects(racers) &&
            (part.grown() & board.points()).flooded(board.stones(color) - own).size() <=
                own.size() &&
            part.size() <= 12)
          region |= part;
      }
      for (const PointSet& chain :
           (region.grown().flooded(board.stones(color)) - region).components()) {
        const PointSet liberties = chain.grown() & empty;
        const bool inside = (liberties - region).empty() && chain.size() <= 6;
        if (inside && outlook(board, chain) == 0) region |= chain;
      }
    }
  }
  return {board, reading, region};
}

}  // namespace tsumego

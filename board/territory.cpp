#include "board/territory.h"

#include <algorithm>

namespace tsumego {
namespace {

/// The territory that a stone of `color` on this point of a neutral area cuts off from it.
int gain(const Board& board, const Partition& partition, const PointSet& area, Point point,
         Color color) {
  const PointSet& enemy = partition.living(opponent(color));
  const PointSet rest = area - PointSet{point};
  const PointSet enclosed = rest - enemy.grown().flooded(rest);
  if (enclosed.size() != 1) return enclosed.size();
  // A single point is worth nothing if it is a false eye.
  const Neighbours diagonals = board.diagonals(*enclosed.begin());
  const auto cuts = std::ranges::count_if(diagonals, [&](Point at) { return enemy.contains(at); });
  return cuts < (diagonals.size() == 4 ? 2 : 1) ? 1 : 0;
}

PointSet gaps_in(const Board& board, const Partition& partition, const PointSet& area) {
  PointSet gaps;
  int most = 1;
  for (const Color color : {Color::black, Color::white}) {
    const PointSet& own = partition.living(color);
    if (!area.intersects(own.grown())) continue;
    for (const Point point : area& own.grown().grown()) {
      const int points = gain(board, partition, area, point, color);
      if (points > most) gaps = {};
      if (points >= most) gaps.insert(point);
      most = std::max(most, points);
    }
  }
  return gaps;
}

}  // namespace

Partition::Partition(const Board& board, const PointSet& dead)
    : living_{board.stones(Color::black) - dead, board.stones(Color::white) - dead} {
  const PointSet vacant = board.points() - living_[0] - living_[1];
  const PointSet reach_black = living_[0].grown().flooded(vacant);
  const PointSet reach_white = living_[1].grown().flooded(vacant);
  surrounded_ = {reach_black - reach_white, reach_white - reach_black};
  neutral_ = vacant - surrounded_[0] - surrounded_[1];
}

std::vector<PointSet> Partition::groups(Color color) const {
  std::vector<PointSet> groups = (living(color) | surrounded(color)).components();
  for (PointSet& group : groups) group &= living(color);
  return groups;
}

std::vector<OpenBorder> open_borders(const Board& board, const PointSet& dead,
                                     const PointSet& seki) {
  const Partition partition(board, dead);
  const PointSet living = partition.living(Color::black) | partition.living(Color::white);
  std::vector<OpenBorder> borders;
  for (const PointSet& area : partition.neutral().components()) {
    if ((area.grown() & (living - seki)).empty()) continue;
    const PointSet gaps = gaps_in(board, partition, area);
    const bool has_inside = (area - living.grown()).size() > 1;
    if (!gaps.empty() || has_inside) borders.push_back({area, gaps});
  }
  return borders;
}

}  // namespace tsumego

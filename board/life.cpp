#include "board/life.h"

#include <algorithm>
#include <vector>

namespace tsumego {
namespace {

PointSet enclosed_points(const Board& board, Color color, const PointSet& safe) {
  const PointSet& own = board.stones(color);
  const PointSet inside = board.points() - own;
  // No chain can have all of an area's empty points as liberties if one of them touches no stone.
  const PointSet spoilers = (safe - own) | (board.empty_points() - own.grown());
  return inside - spoilers.flooded(inside);
}

/// Adds to the stones that are `alive` those that live by the `enclosed` points.
PointSet living_by(const Board& board, Color color, const PointSet& enclosed, PointSet alive) {
  const PointSet& own = board.stones(color);
  const PointSet empty = board.empty_points();
  const std::vector<PointSet> areas = enclosed.components();
  if (areas.size() < 2) return alive;
  // For each area, the chains that have all its empty points as liberties.
  std::vector<std::pair<PointSet, PointSet>> borders_and_served;
  for (const PointSet& area : areas) {
    const PointSet border = area.grown().flooded(own);
    PointSet served;
    for (const PointSet& chain : border.components()) {
      if (((area & empty) - chain.grown()).empty()) served |= chain;
    }
    borders_and_served.emplace_back(border, served);
  }
  for (;;) {
    PointSet once;
    PointSet twice = alive;
    for (const auto& [border, served] : borders_and_served) {
      twice |= once & served;
      once |= served;
    }
    if (std::erase_if(borders_and_served,
                      [&](const auto& area) { return !(area.first - twice).empty(); }) == 0)
      return twice;
  }
}

}  // namespace

PointSet unconditionally_alive(const Board& board, Color color, const PointSet& safe) {
  return living_by(board, color, enclosed_points(board, color, safe),
                   safe.flooded(board.stones(color)));
}

PointSet unconditionally_alive_near(const Board& board, Color color, const PointSet& near) {
  const PointSet enclosed = enclosed_points(board, color, {});
  return living_by(board, color, near.flooded(enclosed | board.stones(color)) & enclosed, {});
}

}  // namespace tsumego

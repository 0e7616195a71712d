#include "board/life.h"

#include <algorithm>
#include <vector>

namespace tsumego {
namespace {

/// Joined points that hold no stone of the colour in question.
struct Area {
  PointSet empty;
  PointSet border;
};

std::vector<Area> enclosed_areas(const Board& board, Color color, const PointSet& safe) {
  const PointSet& own = board.stones(color);
  const PointSet empty = board.empty_points();
  const PointSet inside = board.points() - own;
  // No chain can have all of an area's empty points as liberties if one of them touches no stone.
  const PointSet spoilers = (safe - own) | (empty - own.grown());
  std::vector<Area> areas;
  for (const PointSet& area : (inside - spoilers.flooded(inside)).components()) {
    areas.push_back({area & empty, area.grown() & own});
  }
  return areas;
}

bool has_two_vital_areas(const PointSet& chain, const std::vector<Area>& areas) {
  const PointSet reach = chain.grown();
  const auto is_vital = [&](const Area& area) {
    return area.border.intersects(chain) && (area.empty - reach).empty();
  };
  return std::ranges::count_if(areas, is_vital) >= 2;
}

}  // namespace

PointSet unconditionally_alive(const Board& board, Color color, const PointSet& safe) {
  PointSet alive = safe.flooded(board.stones(color));
  std::vector<Area> areas = enclosed_areas(board, color, safe);
  if (areas.size() < 2) return alive;

  std::vector<PointSet> chains = (board.stones(color) - alive).components();
  for (;;) {
    const auto weak = std::ranges::find_if(
        chains, [&](const PointSet& chain) { return !has_two_vital_areas(chain, areas); });
    if (weak == chains.end()) break;
    std::erase_if(areas, [&](const Area& area) { return area.border.intersects(*weak); });
    chains.erase(weak);
  }
  for (const PointSet& chain : chains) alive |= chain;
  return alive;
}

}  // namespace tsumego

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

PointSet enclosed_points(const Board& board, Color color, const PointSet& safe) {
  const PointSet& own = board.stones(color);
  const PointSet inside = board.points() - own;
  // No chain can have all of an area's empty points as liberties if one of them touches no stone.
  const PointSet spoilers = (safe - own) | (board.empty_points() - own.grown());
  return inside - spoilers.flooded(inside);
}

bool has_two_vital_areas(const PointSet& chain, const std::vector<Area>& areas) {
  const PointSet reach = chain.grown();
  const auto is_vital = [&](const Area& area) {
    return area.border.intersects(chain) && (area.empty - reach).empty();
  };
  return std::ranges::count_if(areas, is_vital) >= 2;
}

/// Adds to the stones that are `alive` those that live by the `enclosed` points.
PointSet living_by(const Board& board, Color color, const PointSet& enclosed, PointSet alive) {
  const PointSet& own = board.stones(color);
  const PointSet empty = board.empty_points();
  std::vector<Area> areas;
  for (const PointSet& area : enclosed.components())
    areas.push_back({area & empty, area.grown() & own});
  if (areas.size() < 2) return alive;

  std::vector<PointSet> chains = enclosed.grown().flooded(own - alive).components();
  for (bool shrinks = true; shrinks;) {
    PointSet weak;
    std::erase_if(chains, [&](const PointSet& chain) {
      const bool is_weak = !has_two_vital_areas(chain, areas);
      if (is_weak) weak |= chain;
      return is_weak;
    });
    shrinks =
        std::erase_if(areas, [&](const Area& area) { return area.border.intersects(weak); }) > 0;
  }
  for (const PointSet& chain : chains) alive |= chain;
  return alive;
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

#include "solver/analysis/corridors.h"

#include <array>

namespace tsumego {
namespace {

constexpr int longest_corridor = 6;
/// A stone this far past the last one of the wall is ahead of every press.
constexpr int lead = 2;
/// Nearer to a corner than this, he has no open side ahead, and must live on what is there.
constexpr int open_side = 4;

/// Coordinates along one edge, from a point of its second line.
struct Lane {
  Point start;
  Point along;
  Point inwards;

  Point at(int step, int line) const {
    return {start.x + step * along.x + (line - 2) * inwards.x,
            start.y + step * along.y + (line - 2) * inwards.y};
  }
};

std::optional<Corridor> follow(const Frame& frame, const Lane& lane) {
  const Board& board = frame.board();
  const PointSet& attackers = board.stones(opponent(frame.hypothesis().defender));
  const auto is_wall = [&](Point point) {
    return board.contains(point) && attackers.contains(point);
  };
  const auto is_roofed = [&](int step) {
    return is_wall(lane.at(step, 3)) || is_wall(lane.at(step, 4));
  };
  Corridor corridor;
  const auto add = [&](Point point) {
    if (board.contains(point) && !board.at(point)) corridor.points.insert(point);
  };
  bool is_past_wall = false;
  for (int step = -1; step <= longest_corridor || is_past_wall; ++step) {
    const Point point = lane.at(step, 2);
    if (!board.contains(point)) return corridor;
    if (step >= 0 && board.at(point)) {
      add(lane.at(step, 1));
      return corridor;
    }
    bool is_out = step >= 0;
    for (int near = step - lead; near <= step + 1 && is_out; ++near) {
      is_out = !is_roofed(near) && !is_wall(lane.at(near, 2));
    }
    is_past_wall = is_past_wall || is_out;
    if (is_out && board.contains(lane.at(step + open_side, 2))) {
      corridor.exit = point;
      return corridor;
    }
    for (const int line : {1, 2}) add(lane.at(step, line));
    // A gap in the wall is a liberty of the stones under it.
    if (is_roofed(step - 1) || is_roofed(step + 1)) add(lane.at(step, 3));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Corridor> corridors_of(const Frame& frame) {
  const Board& board = frame.board();
  constexpr std::array<Point, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  std::vector<Corridor> corridors;
  for (const Point post : frame.fence()) {
    for (const Point inwards : steps) {
      for (const int sense : {1, -1}) {
        const Lane lane{post, {sense * inwards.y, sense * inwards.x}, inwards};
        const Point behind = lane.at(-1, 2);
        const bool leads_out = board.contains(lane.at(0, 1)) && !board.contains(lane.at(0, 0)) &&
                               board.contains(behind) && frame.region().contains(behind);
        if (!leads_out) continue;
        if (const std::optional<Corridor> corridor = follow(frame, lane))
          corridors.push_back(*corridor);
      }
    }
  }
  return corridors;
}

}  // namespace tsumego

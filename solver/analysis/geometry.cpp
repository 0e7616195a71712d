#include "solver/analysis/geometry.h"

#include <algorithm>

namespace tsumego {

PointSet inner_lines(const Board& board, int lines) {
  PointSet inner;
  for (int y = lines; y < board.height() - lines; ++y) {
    for (int x = lines; x < board.width() - lines; ++x) inner.insert({x, y});
  }
  return inner;
}

Distances::Distances(const PointSet& start, const PointSet& passable, const PointSet& free_stones) {
  within_[0] = start;
  for (int steps = 1; steps <= most; ++steps) {
    within_[steps] = within_[steps - 1] | (within_[steps - 1].grown() & passable);
    within_[steps] |= (within_[steps] - within_[steps - 1]).flooded(free_stones);
  }
}

int outlook(const Board& board, const PointSet& stones) {
  constexpr int open_length = 6;
  const PointSet empty = board.empty_points();
  int total = 0;
  for (const Point stone : stones) {
    const PointSet& enemies = board.stones(opponent(*board.at(stone)));
    const auto is_enemy = [&](Point point) {
      return board.contains(point) && enemies.contains(point);
    };
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      int length = 0;
      for (Point next{stone.x + step.x, stone.y + step.y};
           length < open_length && board.contains(next) && empty.contains(next);
           next = {next.x + step.x, next.y + step.y}) {
        if (is_enemy({next.x + step.y, next.y + step.x}) &&
            is_enemy({next.x - step.y, next.y - step.x}))
          break;
        ++length;
      }
      const int across = step.x != 0 ? board.height() : board.width();
      const int along = step.x != 0 ? board.width() : board.height();
      const int line = step.x != 0 ? stone.y : stone.x;
      if (length >= std::min(open_length, along / 3))
        total += std::min({line, across - 1 - line, 2});
    }
  }
  return total;
}

int largest_rival(const Board& board, const PointSet& stones, Color owner) {
  int most = 0;
  for (const PointSet& chain : stones.grown().flooded(board.stones(opponent(owner))).components()) {
    if (chain.size() > most && outlook(board, chain) <= 1) most = chain.size();
  }
  return most;
}

PointSet outside_of(const Board& board, const PointSet& group) {
  constexpr int smallest_outside = 12;
  constexpr int largest_nook = 6;
  const PointSet passable = board.points() - board.stones(opponent(*board.at(*group.begin())));
  const PointSet near = ((group.grown() & passable).grown()) & passable;
  const PointSet empty = board.empty_points();
  // However large its area, a group that has it to itself behind a wall is simply enclosed.
  PointSet walled_in = group.flooded(passable);
  const bool alone = (walled_in - empty - group).empty();
  if (!alone || 2 * walled_in.size() > passable.size()) walled_in = {};
  PointSet outside;
  PointSet largest;
  int most = 0;
  for (const PointSet& part : (passable - near).components()) {
    const int size = (part & empty).size();
    if (size >= smallest_outside && !part.intersects(walled_in)) outside |= part;
    if (size <= most) continue;
    most = size;
    largest = part;
  }
  outside |= largest;

  // What is reached only along the first line, under the wall, is inside.
  const PointSet inner = outside & inner_lines(board, 1);
  PointSet wide;
  for (const PointSet& part : inner.components()) {
    if ((part & empty).size() > largest_nook) wide |= part;
  }
  if (wide.empty()) return outside;
  for (int step = 0; step < 2; ++step) wide |= wide.grown() & (outside - inner);
  return wide;
}

}  // namespace tsumego

#include "solver/training/shapes.h"

#include <iterator>

namespace tsumego {
namespace {

int below(int limit, std::mt19937& random) { return static_cast<int>(random() % limit); }

Point any_of(const PointSet& points, std::mt19937& random) {
  return *std::next(points.begin(), below(points.size(), random));
}

/// Sets a stone up unless it captures or has no liberty.
void try_stone(Task& task, Point point, Color color) {
  Board& board = task.start.board;
  if (board.legality(color, point, task.safe) != Legality::legal) return;
  if (Board(board).play(color, point, task.safe).empty()) board.set(point, color);
}

}  // namespace

Task random_enclosure(std::mt19937& random) {
  Task task;
  task.defender = Color::white;
  task.start.mover = below(2, random) == 0 ? Color::black : Color::white;
  Board& board = task.start.board;
  constexpr std::array<Point, 5> seeds{{{0, 0}, {1, 1}, {2, 0}, {9, 0}, {9, 9}}};
  const Point seed = seeds[below(seeds.size(), random)];
  task.region = PointSet{seed}.grown();
  for (const int size = 14 + seed.y + below(14, random); task.region.size() < size;) {
    // The better joined of two candidates keeps the shape compact.
    const PointSet border = (task.region.grown() - task.region) & board.points();
    const Point first = any_of(border, random);
    const Point second = any_of(border, random);
    const auto outside = [&](Point point) {
      return ((PointSet{point}.grown() & board.points()) - task.region).size();
    };
    task.region.insert(outside(first) <= outside(second) ? first : second);
  }
  task.safe = (task.region.grown() - task.region) & board.points();
  for (const Point point : task.safe) board.set(point, Color::black);

  const PointSet rim = task.safe.grown();
  for (const Point point : task.region) {
    const int roll = below(100, random);
    if (roll < (rim.contains(point) ? 50 : 15)) try_stone(task, point, Color::white);
    if (roll >= (rim.contains(point) ? 96 : 85)) try_stone(task, point, Color::black);
  }
  if (board.stones(Color::white).empty()) return random_enclosure(random);
  for (int i = 0; i < 3; ++i) task.start.targets.insert(any_of(board.stones(Color::white), random));
  return task;
}

Board random_brawl(std::mt19937& random) {
  Task task;
  task.start.board = Board(9, 9);
  for (int stones = 16 + below(40, random); stones > 0; --stones)
    try_stone(task, any_of(task.start.board.empty_points(), random),
              stones % 2 == 0 ? Color::black : Color::white);
  return task.start.board;
}

Task varied(Task task, std::mt19937& random) {
  if (below(4, random) == 0) task.start.mover = opponent(task.start.mover);
  if (below(2, random) == 0) return task;
  const Point point = any_of(task.start.targets.grown().grown() & task.region, random);
  if (!task.start.board.at(point)) {
    try_stone(task, point, below(2, random) == 0 ? Color::black : Color::white);
  } else if (!task.start.targets.contains(point)) {
    task.start.board.set(point, std::nullopt);
  }
  return task;
}

}  // namespace tsumego

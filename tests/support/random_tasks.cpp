#include "tests/support/random_tasks.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <random>

#include "tests/support/drawing.h"
#include "tests/support/fights.h"
#include "tests/support/symmetry.h"

namespace tsumego {
namespace {

/// Avoids the standard distributions, whose results differ between libraries.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int chances) { return below(chances) == 0; }
  template <class Range>
  auto pick(const Range& range) {
    return *std::next(range.begin(), below(static_cast<int>(range.size())));
  }

 private:
  std::mt19937 engine_;
};

/// A task in the making, in which Black defends. The wall is added last.
struct Sketch {
  Board board;
  PointSet region;
  /// Points beside the region that get a safe black stone instead of a white one.
  PointSet friends;
};

PointSet beside(const Board& board, const PointSet& points) {
  return (points.grown() & board.points()) - points;
}

Point corner_side_or_centre(Dice& dice) {
  const int place = dice.below(5);
  return {place < 3 ? 0 : 6, place < 4 ? 0 : 6};
}

void scatter(Dice& dice, Board& board, const PointSet& points, int count) {
  for (; count > 0; --count) {
    const Point point = dice.pick(points);
    const Color color = dice.one_in(2) ? Color::black : Color::white;
    board.set(point, dice.one_in(4) ? std::nullopt : std::optional(color));
  }
}

/// An eye space with stones in it, ringed by a chain that may have cuts and gaps.
Sketch eye_space(Dice& dice, int free_points) {
  Sketch sketch{Board(13), {}, {}};
  PointSet space{corner_side_or_centre(dice)};
  for (int size = dice.between(free_points - 2, free_points); size > 1; --size) {
    space.insert(dice.pick(beside(sketch.board, space)));
  }
  PointSet ring = beside(sketch.board, space);
  for (const Point point : space) {
    for (const Point diagonal : sketch.board.diagonals(point)) {
      if (!space.contains(diagonal) && !dice.one_in(12)) ring.insert(diagonal);
    }
  }
  for (int gaps = dice.below(3); gaps > 0 && ring.size() > 1; --gaps) ring.erase(dice.pick(ring));
  for (const Point point : ring) sketch.board.set(point, Color::black);
  scatter(dice, sketch.board, space, dice.below(6));
  sketch.region = space | ring;
  return sketch;
}

/// Stones at random in a small box, which makes many short chains.
Sketch jumble(Dice& dice) {
  Sketch sketch{Board(13), {}, {}};
  const Point origin = corner_side_or_centre(dice);
  const int height = dice.between(2, 3);
  for (const auto [x, y] : PointSet::rectangle(dice.between(3, 7 - height), height)) {
    const Point point{origin.x + x, origin.y + y};
    sketch.region.insert(point);
    if (dice.one_in(2)) sketch.board.set(point, Color::black);
  }
  scatter(dice, sketch.board, sketch.region, dice.below(4));
  return sketch;
}

Sketch varied_fight(Dice& dice) {
  const Task fight = task_from(Side::defender, dice.pick(tricky_fights()));
  Sketch sketch{fight.start.board, fight.region,
                fight.safe & fight.start.board.stones(Color::black)};
  for (const Point point : fight.safe) sketch.board.set(point, std::nullopt);
  scatter(dice, sketch.board, sketch.region - fight.start.targets, dice.below(4));
  if (dice.one_in(4)) scatter(dice, sketch.board, sketch.region, 1);
  return sketch;
}

/// Adds outside liberties, friends to link to, and far points that don't matter.
void vary_surroundings(Dice& dice, Sketch& sketch) {
  for (int count = dice.below(4) - 1; count > 0; --count) {
    sketch.region.insert(dice.pick(beside(sketch.board, sketch.region)));
  }
  if (dice.one_in(6)) sketch.friends.insert(dice.pick(beside(sketch.board, sketch.region)));
  sketch.friends -= sketch.region;
  if (dice.one_in(6)) {
    const PointSet wall = sketch.region.grown();
    const Point far = dice.pick(beside(sketch.board, wall));
    sketch.region.insert(far);
    if (dice.one_in(2)) {
      sketch.region.insert(dice.pick(beside(sketch.board, {far})));
      sketch.friends -= sketch.region;
    }
  }
}

/// How many points can change hands around a last target. Each separate part has one point that
/// only a capture fills.
int freedom(const PointSet& points) {
  return points.size() + 1 - static_cast<int>(points.components().size());
}

/// Empty if a chain has no liberty, or too many points could change hands.
std::optional<Task> finish(Dice& dice, Sketch sketch, int free_points) {
  Board& board = sketch.board;
  Task task;
  task.safe = beside(board, sketch.region);
  for (const Point point : task.safe) {
    board.set(point, sketch.friends.contains(point) ? Color::black : Color::white);
  }
  task.safe =
      task.safe.flooded(board.stones(Color::black)) | task.safe.flooded(board.stones(Color::white));
  task.region = sketch.region - task.safe;
  task.start = {board, dice.one_in(2) ? Color::black : Color::white, {}};

  for (const Color color : {Color::black, Color::white}) {
    for (const PointSet& chain : (board.stones(color) & task.region).components()) {
      if (board.liberties(chain).empty()) return std::nullopt;
      const bool may_be_target = freedom(task.region - chain) <= free_points;
      if (color == Color::black && may_be_target && !dice.one_in(8)) task.start.targets |= chain;
    }
  }
  const bool has_room = (board.empty_points() & task.region).size() >= 2;
  return has_room && !task.start.targets.empty() ? std::optional(task) : std::nullopt;
}

}  // namespace

Task random_task(std::uint32_t seed, int free_points) {
  Dice dice(seed);
  const int family = dice.below(6);
  for (;;) {
    Sketch sketch;
    if (family == 0) sketch = jumble(dice);
    if (family == 1 || family == 2) sketch = eye_space(dice, free_points);
    if (family > 2) sketch = varied_fight(dice);
    vary_surroundings(dice, sketch);
    if (const std::optional<Task> task = finish(dice, sketch, free_points)) {
      const Task turned = transformed(*task, dice.below(symmetry_count));
      return dice.one_in(2) ? turned : with_colors_swapped(turned);
    }
  }
}

Task random_tactic(std::uint32_t seed, int free_points) {
  Dice dice(seed);
  for (;;) {
    Task task = random_task(dice.below(1 << 30), free_points);
    const Board& board = task.start.board;
    const PointSet& own = board.stones(task.defender);
    PointSet targets;
    for (const PointSet& chain : (own & task.region).components()) {
      if (chain.intersects(task.start.targets) || dice.one_in(2)) targets |= chain;
    }
    const int kind = static_cast<int>(seed % 3);
    if (kind > 0 && targets.components().size() < 2) continue;
    if (kind > 0) task.start.targets = targets;
    if (kind == 0 && dice.one_in(2) && (targets - task.start.targets).size() == 1 &&
        task.region.size() <= free_points + 4)
      task.start.targets = targets - task.start.targets;
    task.goal = {kind == 2 ? GoalKind::connect : GoalKind::capture, 0, kind == 1};
    if (kind == 2) {
      task.goal.span = task.region - PointSet{dice.pick(task.region)};
      task.goal.span |= task.start.targets;
    } else if (dice.one_in(2)) {
      task.goal.span = task.region - PointSet{dice.pick(task.start.targets)};
    }
    const int distance = task.goal.distance(board, task.start.targets, task.safe);
    task.goal.horizon = std::clamp(distance + dice.between(1, 2), 2, most_horizon);
    if (!task.winner(task.start)) return task;
  }
}

std::vector<Situation> random_game(const Task& task, std::uint32_t seed, int moves) {
  Dice dice(seed);
  std::vector<Situation> game{task.start};
  for (; moves > 0; --moves) {
    std::vector<Move> legal{Move::pass()};
    for (const Point point : task.region) {
      if (task.allows(game.back(), point, true)) legal.emplace_back(point);
    }
    const Situation next = task.after(game.back(), dice.pick(legal));
    if (next.targets.empty()) break;
    game.push_back(next);
  }
  return game;
}

}  // namespace tsumego

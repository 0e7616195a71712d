#include "solver/search/superko/guided_task.h"

#include "board/life.h"

namespace tsumego::superko {
namespace {

char letter(std::optional<Color> stone) {
  if (!stone) return '.';
  return *stone == Color::black ? 'X' : 'O';
}

}  // namespace

GuidedTask::GuidedTask(const Engine& engine, Prover& guide, const Deadline& deadline)
    : engine_(engine),
      guide_(guide),
      deadline_(deadline),
      points_(task().region.begin(), task().region.end()),
      race_(task().goal.has_rival_targets()) {}

Decision GuidedTask::visit(const Situation& situation, bool full_life) {
  ++nodes_;
  deadline_.count(1);
  if (engine_.interrupted() || deadline_.has_passed()) throw OutOfTime();
  if (situation.targets.empty()) return {Side::attacker, {Value::dead(), Value::dead()}, {}};
  const std::optional<Decision> decision = guide_.prove(situation, {0, full_life});
  if (!decision) throw OutOfTime();
  return *decision;
}

Stones GuidedTask::stones(const Board& board) const {
  Stones stones;
  stones.reserve(points_.size() + 1);
  for (const Point point : points_) stones += letter(board.at(point));
  return stones;
}

std::string GuidedTask::key(const Situation& situation) const {
  std::string key = stones(situation.board);
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (situation.targets.contains(points_[i])) key[i] = key[i] == 'X' ? '#' : '@';
    if (situation.board.ko_point() == points_[i]) key[i] = 'k';
  }
  return key += letter(situation.mover);
}

PointSet GuidedTask::points_of(Color color, const Stones& stones) const {
  PointSet points;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (stones[i] == letter(color)) points.insert(points_[i]);
  }
  return points;
}

PointSet GuidedTask::differences(const Stones& a, const Stones& b) const {
  PointSet points;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (a[i] != b[i]) points.insert(points_[i]);
  }
  return points;
}

std::vector<bool> GuidedTask::pack(const PointSet& points) const {
  std::vector<bool> packed(points_.size());
  for (std::size_t i = 0; i < points_.size(); ++i) packed[i] = points.contains(points_[i]);
  return packed;
}

PointSet GuidedTask::unpack(const std::vector<bool>& packed) const {
  PointSet points;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (packed[i]) points.insert(points_[i]);
  }
  return points;
}

PointSet GuidedTask::safe_stones(const Board& board, Color color) const {
  const PointSet& own = board.stones(color);
  return (task().safe & own).grown().flooded(own & task().region);
}

PointSet GuidedTask::targets(const Situation& situation) const {
  return situation.targets & situation.board.stones(task().defender);
}

PointSet GuidedTask::only_target_chain(const Situation& situation) const {
  const PointSet own = targets(situation);
  if (own.empty()) return {};
  const PointSet chain = situation.board.chain(*own.begin());
  return (own - chain).empty() ? chain : PointSet{};
}

PointSet GuidedTask::living_stones(const Situation& situation) const {
  const PointSet own = targets(situation);
  if (race_ && own == situation.targets) return own;
  const PointSet alive = unconditionally_alive(situation.board, task().defender, task().safe);
  return alive.intersects(own) ? alive & task().region : PointSet{};
}

}  // namespace tsumego::superko

#include "verify/fence_check.h"

namespace tsumego::verify {
namespace {

constexpr int most_widenings = 3;

/// A kill must not rest on wall stones that were too readily taken to be safe.
Frame wary_frame(const Setting& setting, const Frame& frame) {
  const Reading& reading = frame.reading();
  const bool is_race = reading.targets.intersects(setting.board.stones(opponent(reading.defender)));
  if (is_race || !setting.region.empty()) return frame;
  Frame wary(setting.board, reading, Doubt::much);
  wary.widen(setting.also_playable - wary.region());
  return wary;
}

/// Whether some of the attacker's fence is the defender's after all.
bool has_friendly_posts(const Frame& frame) {
  const Task task = frame.task(frame.reading().defender, Fence::attacker);
  return frame.fence().intersects(task.start.board.stones(task.defender));
}

/// Every post goes to the opponent of `side`. A post beside the defender's safe stones would else
/// be the defender's, and could take a liberty that decides a race.
Task task_against(Side side, const Frame& frame, Color to_play) {
  Task task = frame.task(to_play, Fence::defender);
  Board& board = task.start.board;
  const std::optional<Point> ko = board.ko_point();
  for (const Point post : frame.fence()) board.set(post, task.color(opponent(side)));
  if (ko) board.ban(*ko);
  return task;
}

}  // namespace

FenceCheck::FenceCheck(Engine& engine, const Setting& setting, const Frame& frame, Fence holder,
                       std::uint64_t nodes, Deadline deadline)
    : engine_(engine),
      setting_(setting),
      holder_(frame.exits().empty() && (holder == Fence::defender || !has_friendly_posts(frame))
                  ? std::optional(holder)
                  : std::nullopt),
      nodes_(nodes),
      deadline_(deadline),
      bounds_{Bound{wary_frame(setting, frame), nullptr}, Bound{frame.without_exits(), nullptr}} {}

bool FenceCheck::confirms(const Fact& fact) {
  const Fence against = fact.side == Side::defender ? Fence::attacker : Fence::defender;
  if (against == holder_ || loses_outright(fact.side, fact.value)) return true;
  Bound& bound = bounds_[static_cast<int>(fact.side)];
  for (;; ++bound.widenings) {
    if (!bound.prover)
      bound.prover =
          engine_.open(task_against(fact.side, bound.frame, setting_.to_play), deadline_);
    const std::optional<Position> position = Judge(*bound.prover, setting_.board).after(fact.line);
    if (!position) return false;
    if (position->situation.targets.empty()) return fact.side == Side::attacker;

    const Question question = goal(fact.side, fact.value);
    bound.prover->allow_nodes(nodes_);
    const std::optional<Verdict> verdict = bound.prover->prove(position->situation, question);
    if (!verdict) return false;
    if (verdict->winner == fact.side) return true;
    const PointSet leaned_on =
        bound.prover->zone(position->situation, question).grown() & bound.frame.fence();
    if (bound.widenings == most_widenings || !setting_.region.empty() ||
        !bound.frame.widen(leaned_on)) {
      return false;
    }
    bound.prover.reset();
  }
}

}  // namespace tsumego::verify

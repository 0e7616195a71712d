#include "solver/framing/choice.h"

#include <algorithm>
#include <limits>
#include <cstdio>

#include "solver/evaluate.h"
#include "solver/framing/candidates.h"

extern float g_tune[32];
namespace tsumego {
namespace {

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t nodes_for_other_reading = 400'000;
constexpr std::uint64_t least_nodes_for_bound = 5'000;
constexpr int most_widenings = 2;
constexpr int most_exposure = 6;

/// The least value of the next better outcome for the defender.
Value next_outcome(Value value) {
  if (value == Value::dead()) return value.above();
  return value < Value::seki() ? Value::seki() : Value::alive();
}

Value least_of_outcome(Value value) {
  return value.outcome() == Outcome::ko ? Value::dead().above() : value;
}

class Chooser {
 public:
  Chooser(Engine& engine, const Setting& setting, Deadline deadline)
      : engine_(engine), setting_(setting), board_(setting.board), deadline_(deadline) {}

  Framing choose();

 private:
  struct Trial {
    Frame frame;
    Fence holder;
    Bounds bounds;
    std::unique_ptr<Prover> prover;
  };

  Trial open(const Frame& frame, Fence holder) {
    return {frame, holder, {}, engine_.open(frame.task(setting_.to_play, holder), deadline_)};
  }
  void close(Trial& trial) {
    if (trial.prover) nodes_ += trial.prover->nodes();
    trial.prover.reset();
  }
  Trial attempt(const Frame& frame, Fence holder, std::uint64_t nodes);
  bool matters(Trial& trial);
  Framing bound(Trial trial);
  Framing finish(Trial trial, FrameKind kind, Bounds other = {});

  Engine& engine_;
  const Setting& setting_;
  const Board& board_;
  Deadline deadline_;
  std::uint64_t nodes_ = 0;
};

Chooser::Trial Chooser::attempt(const Frame& frame, Fence holder, std::uint64_t nodes) {
  Trial trial = open(frame, holder);
  trial.prover->allow_nodes(nodes);
  trial.bounds = evaluate(*trial.prover, trial.prover->task().start);
  if (g_tune[30]) printf("  attempt holder %d defender %d targets %d empties %d: %d..%d nodes %lu exposure %d\n", int(holder), int(frame.reading().defender), frame.reading().targets.size(), (frame.region() & board_.empty_points()).size(), int(trial.bounds.least.outcome()), int(trial.bounds.most.outcome()), trial.prover->nodes(), frame.exposure());
  return trial;
}

bool Chooser::matters(Trial& trial) {
  if (!trial.bounds.exact()) return false;
  const Task& task = trial.prover->task();
  const Value value = trial.bounds.least;
  const bool defends = task.start.mover == task.defender;
  if (value == (defends ? Value::dead() : Value::alive())) return false;
  const Situation passed = task.after(task.start, Move::pass());
  const std::optional<Verdict> verdict = trial.prover->prove(passed, (defends ? value : value.above()).question());
  return !verdict || verdict->winner != task.side(task.start.mover);
}

Framing Chooser::finish(Trial trial, FrameKind kind, Bounds other) {
  if (!trial.prover) trial.prover = open(trial.frame, trial.holder).prover;
  trial.prover->allow_nodes(no_limit);
  return {trial.frame, {}, trial.holder, kind, trial.bounds, other, std::move(trial.prover), nodes_};
}

Framing Chooser::bound(Trial trial) {
  if (trial.frame.fence().empty()) return finish(std::move(trial), FrameKind::closed);
  if (!trial.bounds.exact()) return finish(std::move(trial), FrameKind::assumed);
  const Value value = trial.bounds.least;
  if (value == (trial.holder == Fence::attacker ? Value::alive() : Value::dead())) {
    return finish(std::move(trial), FrameKind::independent);
  }
  const bool upwards = trial.holder == Fence::attacker;
  const Fence other_holder = upwards ? Fence::defender : Fence::attacker;
  const Question question = (upwards ? next_outcome(value) : least_of_outcome(value)).question();
  const Side agreeing = upwards ? Side::attacker : Side::defender;
  const std::uint64_t nodes = least_nodes_for_bound + 10 * (trial.prover ? trial.prover->nodes() : 0);
  Frame frame = trial.frame;
  Bounds other;
  for (int widenings = 0; widenings <= most_widenings; ++widenings) {
    Trial check = open(frame, other_holder);
    const Situation& start = check.prover->task().start;
    check.prover->allow_nodes(nodes);
    const std::optional<Verdict> verdict = check.prover->prove(start, question);
    if (g_tune[30]) printf("  bound empties %d: %d nodes %lu\n", (frame.region() & board_.empty_points()).size(), verdict ? int(verdict->winner) : -1, check.prover->nodes());
    if (verdict && verdict->winner == agreeing) {
      // The mover's moves are sure only where the fence is against him.
      const bool sure_here = (setting_.to_play == frame.reading().defender) != upwards;
      if (sure_here) {
        check.prover->allow_nodes(nodes);
        check.bounds = evaluate(*check.prover, start, verdict->bounds);
        if (check.bounds.exact()) std::swap(trial, check);
      }
      close(check);
      return finish(std::move(trial), FrameKind::independent);
    }
    const PointSet leaned_on = check.prover->zone(start, question).grown() & frame.fence();
    if (verdict) other = verdict->bounds;
    close(check);
    if (!verdict || !setting_.region.empty() || !frame.widen(leaned_on)) break;
  }
  return finish(std::move(trial), FrameKind::assumed, other);
}

Framing Chooser::choose() {
  const std::vector<Reading> all = readings_of(setting_);
  const bool given = !setting_.marked.empty() || !setting_.named.empty() || !setting_.region.empty();
  std::optional<Trial> first;
  std::vector<std::pair<Frame, Fence>> tried;
  const auto accept = [&](const Frame& frame, Fence holder) -> std::optional<Trial> {
    if (!given && frame.exposure() > most_exposure) return std::nullopt;
    if (frame.fence().empty()) holder = Fence::attacker;
    if (std::ranges::find(tried, std::pair(frame, holder)) != tried.end()) return std::nullopt;
    tried.emplace_back(frame, holder);
    Trial trial = attempt(frame, holder, first ? nodes_for_other_reading : no_limit);
    const bool certain = given && all.size() == 1 && frame.fence().empty();
    if (certain || (!first && !trial.bounds.exact()) || matters(trial)) return trial;
    if (first) {
      close(trial);
    } else {
      first = std::move(trial);
    }
    return std::nullopt;
  };
  for (const Reading& reading : all) {
    for (const auto& [doubt, holder] : {std::pair(g_tune[12] ? Doubt::much : Doubt::little, Fence::attacker), {Doubt::much, Fence::attacker}, {Doubt::much, Fence::defender}}) {
      if (std::optional<Trial> trial = accept(frame_for(setting_, reading, doubt), holder)) {
        if (first) close(*first);
        return bound(std::move(*trial));
      }
    }
  }
  if (first) return bound(std::move(*first));
  Framing none;
  none.remark = "No group is shut in, so this is not a problem of life and death.";
  return none;
}

}  // namespace

Framing choose_frame(Engine& engine, const Setting& setting, Deadline deadline) {
  return Chooser(engine, setting, deadline).choose();
}

}  // namespace tsumego

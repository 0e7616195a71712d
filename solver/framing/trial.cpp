#include "solver/framing/trial.h"

#include <algorithm>

#include "solver/evaluate.h"
#include "solver/explain/reader.h"

namespace tsumego {

Trial::Trial(Workshop& workshop, const Frame& frame, Fence holder, Budget budget)
    : workshop_(&workshop), frame_(frame), holder_(holder) {
  allow(budget);
}

Prover& Trial::prover() {
  if (!prover_)
    prover_ = workshop_->engine.open(frame_.task(workshop_->to_play, holder_), workshop_->deadline);
  return *prover_;
}

void Trial::allow(Budget budget) {
  Deadline end = workshop_->deadline;
  if (end != Deadline::max() && budget.time_share < 1) {
    const Deadline now = Deadline::clock::now();
    end = now + std::chrono::duration_cast<Deadline::duration>((end - now) * budget.time_share);
  }
  prover().allow_until(end);
  prover().allow_nodes(budget.nodes);
}

bool Trial::evaluate() {
  bounds_ = tsumego::evaluate(prover(), prover().task().start, bounds_);
  return bounds_.exact();
}

bool Trial::matters() {
  if (matters_) return *matters_;
  const Side mover = defends() ? Side::defender : Side::attacker;
  if (!bounds_.exact() || loses_outright(mover, bounds_.least)) return false;
  // If passing were as good, the proof of that would be no harder than a few of the value's.
  allow({2000 + 4 * nodes(), 0.3});
  matters_ = ask(goal(mover, bounds_.least), Move::pass()) != mover;
  return *matters_;
}

std::optional<Side> Trial::ask(Question question, std::optional<Move> first, PointSet* leaned_on) {
  const Task& task = prover().task();
  if (first && !task.allows(task.start, *first)) first.reset();
  const Situation situation = first ? task.after(task.start, *first) : task.start;
  const std::optional<Verdict> verdict = prover().prove(situation, question);
  if (!verdict) return std::nullopt;
  if (!first) {
    bounds_ = {std::max(bounds_.least, verdict->bounds.least),
               std::min(bounds_.most, verdict->bounds.most)};
  }
  if (leaned_on != nullptr && verdict->winner == Side::defender) {
    *leaned_on = prover().zone(situation, question).grown() & frame_.fence();
  }
  return verdict->winner;
}

std::optional<Move> Trial::move() {
  const Side mover = defends() ? Side::defender : Side::attacker;
  if (!bounds_.exact() || loses_outright(mover, bounds_.least)) return std::nullopt;
  const std::optional<Verdict> verdict =
      prover().recall(prover().task().start, goal(mover, bounds_.least));
  return verdict ? verdict->move : std::nullopt;
}

void Trial::close() {
  workshop_->nodes += nodes();
  prover_.reset();
}

std::unique_ptr<Prover> Trial::release() {
  allow({});
  return std::move(prover_);
}

}  // namespace tsumego

#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "solver/analysis/evidence.h"
#include "solver/analysis/probe.h"
#include "solver/engine.h"
#include "solver/reader/prediction.h"

namespace tsumego {

/// The reader's view of a hypothesis as a problem.
struct Forecast {
  Frame arena;
  Color mover = Color::black;
  /// What the mover seems to get at best, and the question that his first move is to win.
  Outcome outcome = Outcome::dead;
  Value aim = Value::alive();
  Prediction prediction;
  /// What a frame must hold for the defender to get that outcome.
  PointSet needs;

  Lead lead() const { return {prediction.plan, aim}; }
};

/// Asks the reader about one position. It keeps its trees, so more nodes go on where fewer ended.
/// Nodes are counted as those of a proof that takes as long.
class Predictor {
 public:
  /// The setting must outlive it.
  Predictor(const Engine& engine, const Setting& setting, const Deadline& deadline)
      : engine_(engine), setting_(setting), deadline_(deadline) {}

  std::uint64_t spent() const { return spent_; }
  void allow_until(const Deadline& deadline) { deadline_ = deadline; }

  /// Empty if the hypothesis is too large for the reader.
  const std::optional<Frame>& arena(const Hypothesis& hypothesis);
  /// `nodes` counts the earlier ones of the same probe. Empty if it can't be read.
  std::optional<Prediction> consult(const Probe& probe, std::uint64_t nodes);
  std::optional<Forecast> forecast(const Hypothesis& hypothesis, Color mover, std::uint64_t nodes);
  /// That the mover has a solution, and doesn't get as much by passing.
  float chance_of_problem(const Forecast& seen, std::uint64_t nodes);
  /// The frame holds what the defender `needs` to win the probe, which was asked in an arena. His
  /// moves get room for their eyes and liberties, unless he is seen to do as well without: each
  /// point multiplies a proof's cost. `nodes` are those for that proof.
  Frame with_room(Frame frame, const Probe& probe, const PointSet& needs, std::uint64_t nodes);

 private:
  struct GrownTree {
    Probe probe;
    Task task;
    Situation start;
    std::unique_ptr<ReadingTree> tree;
  };

  struct Growth;

  GrownTree* tree_of(const Probe& probe);
  /// It has no tree if the probe can't be read.
  Growth growth_for(const Probe& probe, std::uint64_t nodes);
  bool must_stop(const Growth& growth) const;
  /// Until one must stop. They grow the same with any number of threads.
  void grow_together(const Growth& one, const Growth& other);
  void count(std::uint64_t nodes);

  const Engine& engine_;
  const Setting& setting_;
  Deadline deadline_;
  std::uint64_t spent_ = 0;
  std::deque<std::pair<Hypothesis, std::optional<Frame>>> arenas_;
  std::deque<GrownTree> trees_;
};

}  // namespace tsumego

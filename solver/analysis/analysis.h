#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "solver/analysis/evidence.h"
#include "solver/analysis/predictor.h"
#include "solver/engine.h"

namespace tsumego {

struct ProbeResult {
  /// Empty if the nodes didn't suffice.
  std::optional<Decision> decision;
  /// Of the defender's win, with the points of the line.
  PointSet zone;

  bool is_won_by(Side side) const { return decision && decision->winner == side; }
};

/// All that is proved of one position. It keeps two provers open, and searches nothing twice.
class Analysis {
 public:
  /// The setting must outlive it. The deadline only aborts: budgets decide what is searched.
  Analysis(Engine& engine, const Setting& setting, const Deadline& deadline);

  const Setting& setting() const { return setting_; }
  std::uint64_t nodes() const;
  /// Those of its own searches, as budgets count them: see Frame::node_weight.
  std::uint64_t spent() const { return spent_ + predictor_.spent(); }
  Predictor& predictor() { return predictor_; }
  bool is_overdue() const { return engine_.interrupted() || deadline_.has_passed(); }
  /// Whether the clock has stopped the probes, so as to leave time for the explanation.
  bool is_late() const { return engine_.interrupted() || last_probe_.has_passed(); }

  /// Proves the value with the fence in the attacker's hands, and then asks wider frames whether
  /// the defender does better: his wins are found far sooner there than the attacker's. If he does,
  /// the frame takes in the zone of his proof, and all starts again. In a tactical goal the horizon
  /// grows instead, until the pursuer wins or the nodes for doubts are spent.
  Evidence establish(const Query& query, Budget budget);
  /// The same after a line. The frame was chosen for the best move, and may leave the defender too
  /// little after another, so this digs for a defence. Every verb grades a line by it.
  Evidence establish_line(const Query& query, std::uint64_t nodes);
  /// The first step alone, which raises no doubts. The `lead` gets the nodes first.
  Evidence prove_value(const Query& query, Budget budget, const Lead& lead = {});
  /// The same in rounds, in each of which the reader looks further and gives the lead. It uses only
  /// the budget for a value.
  Evidence prove_with_reader(const Query& query, Budget budget);
  /// The second step: the frame with what the defender needs of the probe's, if he wins that.
  std::optional<Frame> widened(const Frame& frame, const Probe& probe, std::uint64_t nodes,
                               const std::vector<Waypoint>& plan = {});
  /// The plan is followed first.
  ProbeResult ask(const Probe& probe, std::uint64_t nodes, const std::vector<Waypoint>& plan = {});

  /// For explaining, with no limit but the deadline. It lasts until the next call of any method,
  /// and is the only open prover. Unless it is `alone`, other threads may join it.
  Prover& prover(const Frame& frame, Color mover, bool alone = false);

 private:
  class Widening;
  struct OpenProver {
    Frame frame;
    Fence holder;
    bool is_alone;
    std::unique_ptr<Prover> prover;
  };
  struct KnownValue {
    Query query;
    Evidence evidence;
  };
  struct KnownProbe {
    Probe probe;
    ProbeResult result;
    std::uint64_t nodes;
  };

  Evidence deepen(const Query& query, Budget budget);
  std::optional<Move> choose_attack(const Situation& start, const Evidence& evidence,
                                    bool is_first);
  /// Makes the frame's prover the kept one.
  Prover& keep(const Frame& frame, Color mover, bool alone);
  Prover& open(std::optional<OpenProver>& slot, const Frame& frame, Fence holder, Color mover);
  void close(std::optional<OpenProver>& slot);

  Engine& engine_;
  const Setting& setting_;
  Deadline deadline_;
  Deadline last_probe_;
  Predictor predictor_;
  std::uint64_t closed_nodes_ = 0;
  std::uint64_t spent_ = 0;
  /// The frame of the last value, and that of the last probe.
  std::optional<OpenProver> kept_;
  std::optional<OpenProver> probing_;
  std::deque<KnownValue> values_;
  std::deque<KnownProbe> probes_;
};

}  // namespace tsumego

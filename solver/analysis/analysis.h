#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "solver/analysis/evidence.h"
#include "solver/analysis/hunch.h"
#include "solver/analysis/predictor.h"
#include "solver/engine.h"

namespace tsumego {

struct ProbeResult {
  /// Empty if the nodes didn't suffice.
  std::optional<Decision> decision;
  /// Of the defender's win, or either side's in a tactical goal, with the points of the line.
  PointSet zone;

  bool is_won_by(Side side) const { return decision && decision->winner == side; }
};

/// Moves from a frame's start, with their value in it.
struct GradedLine {
  std::vector<Move> line;
  Value value = Value::dead();
  /// It is given as a solution, so it faces all that the first one has. Others get a short look.
  bool is_solution = false;
};

/// All that is proved of one position. It keeps two provers open, and searches nothing twice.
class Analysis {
 public:
  /// The setting must outlive it. The deadline only aborts: budgets decide what is searched.
  Analysis(Engine& engine, const Setting& setting, const Deadline& deadline);

  /// For another run at the same position. It keeps every proof, tree and table, and gives all that
  /// is undecided its budgets anew.
  void resume(const Deadline& deadline);

  const Setting& setting() const { return setting_; }
  std::uint64_t nodes() const;
  /// Those of its own searches, as budgets count them: see Frame::node_weight.
  std::uint64_t spent() const { return spent_ + predictor_.spent(); }
  Predictor& predictor() { return predictor_; }
  /// It has no ideas where the user says which fight he means.
  const Hunch& hunch();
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
  /// The second step alone, for the evidence of a value that the caller has proved: a frame in
  /// which the defender does better. The evidence keeps the doubts that stay open.
  std::optional<Frame> challenge(const Query& query, Evidence& evidence, Budget& budget);
  /// What a line is worth, if that is another outcome than in the evidence's frame. Out of time,
  /// those bounds are not exact.
  std::optional<Bounds> regrade(const Evidence& evidence, const GradedLine& graded,
                                std::uint64_t nodes);
  /// The first step alone, which raises no doubts. The `lead` gets the nodes first.
  Evidence prove_value(const Query& query, Budget budget, const Lead& lead = {});
  /// The same in rounds, in each of which the reader looks further and gives the lead. It uses only
  /// the budget for a value.
  Evidence prove_with_reader(const Query& query, Budget budget);
  /// The frame with what the defender needs of the probe's, if he wins that.
  std::optional<Frame> widened(const Frame& frame, const Probe& probe, std::uint64_t nodes,
                               const std::vector<Waypoint>& plan = {});
  /// The plan is followed first.
  ProbeResult ask(const Probe& probe, std::uint64_t nodes, const std::vector<Waypoint>& plan = {});

  /// The reader leads a long search, and calls it off if `side` seems to have no chance.
  ProbeResult ask_with_reader(const Probe& probe, Side side, std::uint64_t nodes);

  /// The first moves that an earlier run's short look found in this frame, or a place for them.
  std::vector<Move>& solutions_seen(const Frame& frame, Color mover);

  /// Limits what all probes together may spend. Those that need no search are still answered.
  void allow_nodes(std::uint64_t most) { most_nodes_ = most; }
  std::uint64_t allowed_nodes() const { return most_nodes_; }
  std::uint64_t nodes_left() const { return most_nodes_ - std::min(most_nodes_, spent()); }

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
    std::vector<Move> solutions{};
  };
  struct KnownProbe {
    Probe probe;
    ProbeResult result;
    std::uint64_t nodes;
  };

  KnownValue& known_value(const Query& query);
  Evidence deepen(const Query& query, Budget budget);
  /// Near the targets, unless the pursued side needs the rest of a large board.
  Evidence prove_at_horizon(const Query& query, Budget budget);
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
  std::optional<Hunch> hunch_;
  std::uint64_t closed_nodes_ = 0;
  std::uint64_t spent_ = 0;
  std::uint64_t most_nodes_ = endless_nodes;
  /// The frame of the last value, and that of the last probe.
  std::optional<OpenProver> kept_;
  std::optional<OpenProver> probing_;
  std::deque<KnownValue> values_;
  std::deque<KnownProbe> probes_;
};

}  // namespace tsumego

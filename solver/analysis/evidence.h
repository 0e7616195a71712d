#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/analysis/doubts.h"
#include "solver/prover.h"
#include "solver/reader/prediction.h"

namespace tsumego {

/// How the reader expects one question to be won: see Probe::value.
struct Lead {
  std::vector<Waypoint> plan;
  Value aim = Value::alive();
};

/// What is to be established: a value, in this frame or as much wider a one as the defender needs.
struct Query {
  Frame frame;
  Color mover = Color::black;
  /// The value is the one after these moves.
  std::vector<Move> line{};
  /// A value outside these counts as the nearer one. Two values in a row ask for a threshold.
  Bounds range{};
};

/// The nodes that a query may take. All are searched by one thread, so the answer is the same on
/// every run.
struct Budget {
  /// For the value in each frame.
  std::uint64_t value = 0;
  /// After those, all threads go on until the clock stops them. They can't change a value.
  bool insists = false;
  /// For all wider frames together, and for the proof that the fence doesn't matter.
  std::uint64_t doubts = 0;
  std::uint64_t outside = 0;
  /// A doubt gets a few times what the value took. With this it gets all it needs, for as long as
  /// the defender has the least of the range.
  bool digs = false;
  /// Once the likely doubts are cleared, less likely ones are raised.
  bool digs_far = false;
  /// For the reader, on one question. With 0 it is not asked.
  std::uint64_t reader = 0;
  /// Doubts and the outside get their nodes even where no result is foreseen.
  bool is_thorough = false;
  /// An escape is not given as the answer. On a large board, the part near the targets is then
  /// enough.
  bool is_aside = false;
};

constexpr std::uint64_t share(std::uint64_t nodes, int percent) { return nodes * percent / 100; }

/// The budget for a value and its doubts, out of the nodes for a whole problem.
constexpr Budget usual_budget(std::uint64_t nodes, bool insists = true) {
  // Beyond this, a value needs the whole table and all threads.
  constexpr std::uint64_t most_nodes_alone = 5'000'000;
  constexpr std::uint64_t most_nodes_for_reader = 1'500'000;
  return {.value = std::min(share(nodes, 30), most_nodes_alone),
          .insists = insists,
          .doubts = share(nodes, 30),
          .outside = share(nodes, 15),
          .reader = std::min(share(nodes, 20), most_nodes_for_reader)};
}

/// About what one core searches in this time. 0 seconds is no limit, and gives a large number.
std::uint64_t nodes_in(double seconds);

/// The least value that is better for the defender and has another outcome. Not for `alive`.
constexpr Value next_outcome(Value value) {
  if (value == Value::dead()) return value.above();
  return value < Value::seki() ? Value::seki() : Value::alive();
}

/// What is proved of a query, and on which premises.
struct Evidence {
  enum class Outside : std::uint8_t { undecided, irrelevant, decisive };
  static constexpr float unsuspicious = 0.15F;

  /// Its safe stones and its exits are premises. The attacker holds the rest of its fence.
  Frame frame;
  Color mover = Color::black;
  Bounds bounds{};
  /// False if the frame can't hold the query's line. The defender then gets the least of the range.
  bool follows_line = true;
  /// Where the attacker moves first: the move that was tried in the wider frames.
  std::optional<Move> attack{};
  Lead lead{};
  /// What the value took, or endless_nodes if other threads had to help.
  std::uint64_t cost = 0;

  /// The wider frames in which the defender is proved to do neither better nor no better.
  std::vector<WiderFrame> doubts{};
  /// The reader's odds that he does better in its arena. Empty if it was not asked.
  std::optional<float> suspicion{};
  /// Whether the outcome changes if the defender holds the fence of `outer`, or the horizon grows.
  Outside outside = Outside::undecided;
  std::optional<Frame> outer{};
  /// What is proved with the fence in the other hands.
  Bounds other{};
  /// The points of the fence that the defender was last seen to lean on.
  PointSet gaps{};

  FrameKind kind() const {
    if (frame.hypothesis().goal.is_tactical())
      return outside == Outside::irrelevant ? FrameKind::independent : FrameKind::assumed;
    if (frame.fence().empty()) return FrameKind::closed;
    const bool holds = frame.exits().empty() ? outside == Outside::irrelevant
                                             : frame.is_open() && bounds.most == Value::dead();
    return holds ? FrameKind::independent : FrameKind::assumed;
  }
  /// Whether the reader expects the defender to do better, and no search has ruled that out.
  bool is_suspect() const { return !doubts.empty() && suspicion.value_or(0) > 0.5F; }
  /// Whether the defender's failure may be told of the open board without its premises: he has no
  /// way out that is proved, and the reader sees none in the doubts that are open.
  bool holds_outside() const {
    const bool gets_out =
        outside == Outside::decisive ||
        (kind() == FrameKind::assumed && other.least.outcome() > bounds.least.outcome());
    return !gets_out && !is_in_doubt(Doubt::Subject::narrow) &&
           (doubts.empty() || suspicion.value_or(1) < unsuspicious);
  }
  bool is_in_doubt(Doubt::Subject subject) const {
    return std::ranges::any_of(
        doubts, [&](const WiderFrame& wider) { return wider.doubt.subject == subject; });
  }
};

}  // namespace tsumego

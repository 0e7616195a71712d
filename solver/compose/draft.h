#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/solve.h"

// Positions that may make a problem, and the tests that they must pass.
namespace tsumego::compose {

/// A stone is put on an empty point, or taken off.
struct Change {
  Point point;
  Color color = Color::black;
  bool adds = true;
};

/// A position, with the question of the problem that it comes from.
struct Draft {
  /// Its marks are the targets, and its aim is what a solved file would say.
  Setting setting;
  std::vector<Change> changes;

  /// The solution must have a task.
  static Draft of(const Solution& solution);
  /// Empty if a chain is then without a liberty, or no target is left.
  std::optional<Draft> with(Change change) const;
  /// The other player's turn, after a move. Empty if it takes a ko or the targets.
  std::optional<Draft> after(Move move) const;
  /// Every single change on these points.
  std::vector<Change> changes_on(const PointSet& points) const;
  /// The stones in atari on these points.
  PointSet in_atari(const PointSet& points) const;
};

/// Where a change of stones bears on a solved problem: near its targets, or on its wall.
PointSet points_to_change(const Solution& solution);
/// The first moves that come to the best outcome, without those that only delay. It is empty where
/// no move is needed, or none helps. The solution must have all moves graded.
std::vector<Move> solutions_of(const Solution& solution);

/// A draft that has one solution in its first frame. That is not yet an answer.
struct Promise {
  Move move;
  Value value;
  /// Whether the player gets all that he wants, and no ko or seki.
  bool is_outright = true;
  /// The bits of the proof's size.
  double depth = 0;
  /// The share of a player's first glance that goes to the likeliest wrong move.
  double temptation = 0;
};

/// Tests drafts within a time, which it counts in nodes too.
class DraftTester {
 public:
  DraftTester(Engine& engine, double seconds);

  bool is_spent() const;
  /// A quick test, which most drafts fail.
  std::optional<Promise> screen(const Draft& draft);
  /// The answer of `solve --all-moves`, with a tree.
  Solution solve_fully(const Setting& setting);
  /// That answer, if it has just one solution and is at least so sure.
  std::optional<Solution> prove(const Draft& draft, Certainty least = Certainty::proved);

 private:
  Solution solve_within(const Setting& setting, double seconds, Detail detail);

  Engine& engine_;
  double seconds_;
  Deadline deadline_;
  std::uint64_t spent_ = 0;
};

}  // namespace tsumego::compose

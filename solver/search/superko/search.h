#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "solver/search/superko/guided_task.h"
#include "solver/search/superko/strategy.h"

namespace tsumego::superko {

/// A situation with its past.
struct Course {
  Situation now;
  /// The earlier positions that could still recur, and then this one.
  std::vector<Stones> seen;
  /// How many passes in a row led here. Two end play.
  int passes = 0;
};

/// Solves a task exactly under positional superko. Whatever has to search throws OutOfTime when
/// time is up.
class Search {
 public:
  /// The guide is a prover of the same task.
  Search(const Engine& engine, Prover& guide, const Deadline& deadline);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  const Task& task() const { return guided_.task(); }
  Prover& guide() const { return guided_.guide(); }
  /// Those of the guide are not counted.
  std::uint64_t nodes() const { return guided_.nodes(); }

  /// The `earlier` boards are read within the region alone.
  Course start(const Situation& situation, std::span<const Board> earlier = {}) const;
  bool allows(const Course& course, Move move) const;
  Course after(const Course& course, Move move) const;
  /// Every legal move, the likeliest first.
  std::vector<Move> moves(const Course& course, bool full_life);

  /// Who wins if the defender has to survive, or to reach full life.
  Side winner(const Course& course, bool full_life);
  /// Narrows what is `known` to dead, seki or alive. If time runs out, it holds what is proved.
  Value value(const Course& course, Bounds& known);
  Value value(const Course& course);
  /// Whether `side` gets `value` or better.
  bool secures(const Course& course, Side side, Value value);

 private:
  /// Nothing if it takes more than `depth` moves to reach positions that a strategy decides.
  std::optional<Side> explore(const Course& course, bool full_life, int depth);
  std::optional<Side> try_moves(const Course& course, bool full_life, int depth);
  void forget_unreachable(Course& course) const;

  GuidedTask guided_;
  /// By the question, and then by the winner.
  std::array<std::array<StrategyCheck, 2>, 2> checks_;
  /// The key holds the whole history that matters, so no result serves another path.
  std::unordered_map<std::string, Side> winners_;
  std::size_t key_bytes_ = 0;
};

}  // namespace tsumego::superko

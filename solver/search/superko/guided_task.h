#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/engine.h"
#include "solver/prover.h"

namespace tsumego::superko {

/// The stones of a task's region, one letter a point.
using Stones = std::string;

/// What the parts of a superko search share: the task, the clock, and the guide. That is a prover
/// of the game without history, asked without threats. What it has searched is only ever advice.
class GuidedTask {
 public:
  GuidedTask(const Engine& engine, Prover& guide, const Deadline& deadline);

  const Task& task() const { return guide_.task(); }
  Prover& guide() const { return guide_; }
  /// Counts a position, and asks the guide about it. Throws OutOfTime.
  Decision visit(const Situation& situation, bool full_life);
  std::uint64_t nodes() const { return nodes_; }

  Stones stones(const Board& board) const;
  /// Tells all situations apart.
  std::string key(const Situation& situation) const;
  PointSet points_of(Color color, const Stones& stones) const;
  /// Where two positions differ.
  PointSet differences(const Stones& a, const Stones& b) const;
  std::vector<bool> pack(const PointSet& points) const;
  PointSet unpack(const std::vector<bool>& packed) const;

  /// The stones of the region that are joined to safe ones.
  PointSet safe_stones(const Board& board, Color color) const;
  /// The defender's targets that are left.
  PointSet targets(const Situation& situation) const;
  /// The chain that holds all those targets, if one does.
  PointSet only_target_chain(const Situation& situation) const;
  /// The stones that give the defender full life as they stand. None if he has not reached it.
  PointSet living_stones(const Situation& situation) const;

 private:
  const Engine& engine_;
  Prover& guide_;
  Deadline deadline_;
  std::vector<Point> points_;
  bool race_;
  std::uint64_t nodes_ = 0;
};

/// The side that wins at two passes. The other has to make progress, so passing never helps it.
constexpr Side holder(bool full_life) { return full_life ? Side::attacker : Side::defender; }

}  // namespace tsumego::superko

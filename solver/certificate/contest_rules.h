#pragma once

#include <optional>

#include "proof/pattern.h"
#include "solver/task.h"

namespace tsumego::certificate {

/// A state of the game as the checker plays it: a quiet pass costs the defender's threats at once.
struct GameState {
  Situation situation;
  /// Held by the winner; negative if the loser holds them.
  int threats = 0;
};

/// Plays one contest of a task on whole positions.
class ContestRules {
 public:
  ContestRules(const Task& task, const proof::Contest& contest) : task_(task), contest_(contest) {}

  const proof::Contest& contest() const { return contest_; }
  /// Empty if the move is illegal.
  std::optional<GameState> after(const GameState& position, Move move) const;
  Question question(const GameState& position) const;
  /// What `zone` shows of the position, without a ko ban.
  proof::Pattern pattern(const GameState& position, const PointSet& zone) const;
  proof::Pattern whole(const GameState& position) const;

 private:
  const Task& task_;
  const proof::Contest& contest_;
};

}  // namespace tsumego::certificate

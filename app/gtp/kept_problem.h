#pragma once

#include <optional>

#include "app/gtp/adviser.h"
#include "solver/explore/explorer.h"

namespace tsumego::gtp {

/// The last problem that was solved. It answers for as long as the game stays within its frame.
class KeptProblem {
 public:
  explicit KeptProblem(Engine& engine) : engine_(engine) {}

  Solution solve(const Game& game, Color mover, const Hints& hints, double seconds);
  /// For the position that was solved last.
  void grade(double seconds, const Explorer::Listener& listener);

 private:
  /// The moves from the kept position to the game's, if the sides took turns.
  std::optional<Explorer::Line> line_in(const Game& game, Color mover) const;

  Engine& engine_;
  Request request_;
  std::optional<Explorer> explorer_;
  Explorer::Line line_;
};

}  // namespace tsumego::gtp

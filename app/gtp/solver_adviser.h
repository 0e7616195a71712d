#pragma once

#include "app/gtp/adviser.h"
#include "app/gtp/kept_problem.h"
#include "solver/engine.h"

namespace tsumego::gtp {

/// Answers GTP's questions with the solver.
class SolverAdviser final : public Adviser {
 public:
  explicit SolverAdviser(EngineOptions options);

  std::optional<OwlResult> attempt(const Board& board, Point stone, Color mover,
                                   double seconds) override;
  std::optional<OwlResult> pursue(const Board& board, GoalKind goal, const PointSet& stones,
                                  Color mover, double seconds) override;
  Dragon dragon(const Board& board, Point stone, double seconds) override;
  std::vector<Dragon> dragons(const Board& board, double seconds) override;
  Move move(const Game& game, Color mover, const Hints& hints, double seconds) override;
  void rate_moves(const Game& game, Color mover, const Hints& hints, double seconds,
                  const std::function<void(const RatedMove&)>& tell,
                  const std::function<bool()>& is_wanted) override;
  Ending ending(const Board& board, double seconds) override;

 private:
  Engine engine_;
  KeptProblem kept_{engine_};
};

}  // namespace tsumego::gtp

#include "app/gtp/kept_problem.h"

namespace tsumego::gtp {

std::optional<Explorer::Line> KeptProblem::line_in(const Game& game, Color mover) const {
  Explorer::Line line;
  for (Game earlier = game; earlier.board() != request_.board || mover != request_.to_play;
       earlier.undo()) {
    mover = opponent(mover);
    if (earlier.turns().empty() || earlier.turns().back().color != mover) return std::nullopt;
    line.insert(line.begin(), earlier.turns().back().move);
  }
  return line;
}

Solution KeptProblem::solve(const Game& game, Color mover, const Hints& hints, double seconds) {
  const Deadline deadline = engine_.deadline_in(seconds);
  const std::optional<Explorer::Line> line = explorer_ ? line_in(game, mover) : std::nullopt;
  const PointSet stones = game.board().points() - game.board().empty_points();
  if (line && explorer_->covers(*line) && hints.likely_defender == request_.likely_defender &&
      hints.aim == request_.aim && (hints.marked & stones) == (request_.marked & stones)) {
    line_ = *line;
    return explorer_->solve_with_care(line_, deadline);
  }
  request_ = Request();
  request_.board = game.board();
  request_.to_play = mover;
  request_.marked = hints.marked & stones;
  request_.likely_defender = hints.likely_defender;
  request_.aim = hints.aim;
  request_.seconds = seconds;
  line_.clear();
  return explorer_.emplace(engine_, request_).solve(line_, deadline);
}

void KeptProblem::grade(double seconds, const Explorer::Listener& listener) {
  explorer_->grade(line_, engine_.deadline_in(seconds), listener);
}

}  // namespace tsumego::gtp

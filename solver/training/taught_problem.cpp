#include "solver/training/taught_problem.h"

#include <algorithm>

#include "solver/analysis/arena.h"
#include "solver/analysis/candidates.h"
#include "solver/analysis/prior.h"

namespace tsumego {

bool TaughtProblem::is_held_out() const {
  const Board& board = setting.board;
  const auto line = [](int at, int size) { return 1 + std::min(at, size - 1 - at); };
  int sum = 0;
  for (const Point stone : board.stones(Color::black) | board.stones(Color::white))
    sum += line(stone.x, board.width()) * line(stone.y, board.height());
  return has_answer() && sum % 10 == 0;
}

std::optional<Frame> TaughtProblem::arena() const {
  for (const Hypothesis& hypothesis : shut_in_hypotheses(setting)) {
    std::optional<Frame> arena = arena_of(setting, hypothesis);
    const auto is_inside = [&](const verify::Step& step) {
      return step.claim == Claim::right && !step.move.is_pass() &&
             arena->region().contains(step.move.point());
    };
    if (arena && std::ranges::any_of(book.start.next, is_inside)) return arena;
  }
  return std::nullopt;
}

std::vector<LikelyTactic> TaughtProblem::tactics() const {
  std::vector<LikelyTactic> tactics;
  const std::vector<Candidate> all = candidates(setting);
  // As in the scheduler, the question may also be none of them.
  float sum = 1;
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    const float weight = prior_weight_of(clues_of(setting, all[rank], rank));
    sum += weight;
    if (!all[rank].hypothesis().goal.is_tactical()) continue;
    if (const std::optional<Frame> arena = arena_of(setting, all[rank].hypothesis()))
      tactics.push_back({*arena, weight});
  }
  for (LikelyTactic& tactic : tactics) tactic.share /= sum;
  return tactics;
}

}  // namespace tsumego

#include "app/gtp/local_move.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "solver/explore/scene.h"
#include "solver/status/survey.h"

namespace tsumego::gtp {
namespace {

/// A problem's wall and its props stand within this many steps of its region.
constexpr int reach_of_problem = 4;

std::optional<Point> last_stone(const Game& game) {
  const auto& turns = game.turns();
  const auto last = std::find_if(turns.rbegin(), turns.rend(),
                                 [](const Game::MadeMove& turn) { return !turn.move.is_pass(); });
  return last == turns.rend() ? std::nullopt : std::optional(last->move.point());
}

int distance(Point from, const PointSet& points) {
  int least = std::numeric_limits<int>::max();
  for (const Point point : points) {
    least = std::min(least, std::abs(point.x - from.x) + std::abs(point.y - from.y));
  }
  return least;
}

bool is_only_problem(const Board& board, const PointSet& scene) {
  return std::ranges::all_of(board.points() - board.empty_points(), [&](Point stone) {
    return distance(stone, scene) <= reach_of_problem;
  });
}

/// The best move may be to take a ko back, which needs a threat first.
std::optional<Move> move_of(const Solution& solution, const Game& game, Color mover) {
  const Explanation& told = solution.explanation;
  if (told.best.empty() || told.settled || !game.is_legal(mover, told.best.front())) {
    return std::nullopt;
  }
  return told.best.front();
}

/// Without a last move, the largest group counts as the nearest.
std::optional<Move> nearest_vital_point(const Survey& survey, const Game& game, Color mover) {
  const std::optional<Point> last = last_stone(game);
  std::optional<Move> best;
  std::pair<int, int> best_rank;
  for (const Group& group : survey.groups) {
    const std::pair rank(last ? distance(*last, group.stones) : 0, -group.stones.size());
    for (const Point point : group.color == mover ? group.defence : group.attack) {
      if ((best && rank >= best_rank) || !game.is_legal(mover, point)) continue;
      best = point;
      best_rank = rank;
    }
  }
  return best;
}

}  // namespace

std::optional<Move> local_move(Engine& engine, const Game& game, const Solution& solution,
                               const Hints& hints, double seconds, const Deadline& deadline) {
  const Color mover = solution.situation.mover;
  const std::optional<Move> move = move_of(solution, game, mover);
  if (const std::optional<Task>& task = solution.task) {
    const std::optional<Point> last = last_stone(game);
    const PointSet scene = scene_of_fight(*task, solution.situation);
    const bool is_local = move && (!last || distance(*last, scene) <= 1);
    if (is_local || !hints.marked.empty() || is_only_problem(game.board(), scene)) return move;
  }

  SurveyOptions options;
  options.thorough = true;
  options.seconds = seconds / 2;
  const std::optional<Move> nearest =
      nearest_vital_point(survey(engine, game.board(), options, deadline), game, mover);
  return nearest ? nearest : move;
}

}  // namespace tsumego::gtp

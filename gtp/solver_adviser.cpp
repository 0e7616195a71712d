#include "gtp/solver_adviser.h"

#include "gtp/local_move.h"
#include "gtp/owl.h"
#include "gtp/tactics.h"
#include "solver/analysis/frame.h"
#include "solver/status/survey.h"

namespace tsumego::gtp {
namespace {

EngineOptions for_one_problem(EngineOptions options) {
  options.problems_at_once = 1;
  return options;
}

/// No frame can hold a group with ways to the open board. As in GNU Go, such a group is alive
/// unless something speaks against it.
bool is_at_large(Engine& engine, const Board& board, Point stone, double seconds) {
  Setting setting;
  setting.board = board;
  setting.named = {stone};
  if (Frame(board, readings(setting).front(), Fit::usual).shuts_in()) return false;
  SurveyOptions options;
  options.seconds = seconds / 2;
  return survey(engine, board, options).group_at(stone)->status >= Status::seki;
}

Dragon dragon_of(const Group& group) {
  const auto first = [](const std::vector<Point>& points) {
    return points.empty() ? Move::pass() : Move(points.front());
  };
  const Dragon::Safety status = group.status == Status::dead        ? Dragon::Safety::dead
                                : group.status == Status::unsettled ? Dragon::Safety::critical
                                                                    : Dragon::Safety::alive;
  return {*group.stones.begin(), status, first(group.attack), first(group.defence)};
}

}  // namespace

SolverAdviser::SolverAdviser(EngineOptions options) : engine_(for_one_problem(options)) {}

std::optional<OwlResult> SolverAdviser::attempt(const Board& board, Point stone, Color mover,
                                                double seconds) {
  const Deadline deadline = deadline_in(seconds);
  if (is_at_large(engine_, board, stone, seconds)) {
    return OwlResult{board.at(stone) == mover ? Success::outright : Success::fails};
  }
  return read_owl(engine_, board, stone, mover, seconds, deadline);
}

std::optional<OwlResult> SolverAdviser::pursue(const Board& board, GoalKind goal,
                                               const PointSet& stones, Color mover,
                                               double seconds) {
  return read_stones(engine_, board, goal, stones, mover, seconds);
}

Dragon SolverAdviser::dragon(const Board& board, Point stone, double seconds) {
  const Deadline deadline = deadline_in(seconds);
  if (is_at_large(engine_, board, stone, seconds)) return {stone, Dragon::Safety::alive};
  const Color owner = *board.at(stone);
  const std::optional<OwlResult> attack =
      read_owl(engine_, board, stone, opponent(owner), seconds / 2, deadline);
  if (!attack) return {stone, Dragon::Safety::unknown};
  if (attack->success == Success::fails) return {stone, Dragon::Safety::alive};
  const std::optional<OwlResult> defence =
      read_owl(engine_, board, stone, owner, seconds / 2, deadline);
  if (!defence) return {stone, Dragon::Safety::unknown};
  if (defence->success == Success::fails) return {stone, Dragon::Safety::dead};
  return {stone, Dragon::Safety::critical, attack->move, defence->move};
}

std::vector<Dragon> SolverAdviser::dragons(const Board& board, double seconds) {
  SurveyOptions options;
  options.seconds = seconds;
  options.thorough = true;
  std::vector<Dragon> dragons;
  for (const Group& group : survey(engine_, board, options).groups) {
    dragons.push_back(dragon_of(group));
  }
  return dragons;
}

Move SolverAdviser::move(const Game& game, Color mover, const Hints& hints, double seconds) {
  return local_move(engine_, game, mover, hints, seconds).value_or(Move::pass());
}

Ending SolverAdviser::ending(const Board& board, double seconds) {
  SurveyOptions options;
  options.seconds = seconds;
  const Survey found = survey(engine_, board, options);
  return {found.dead(), found.seki};
}

}  // namespace tsumego::gtp

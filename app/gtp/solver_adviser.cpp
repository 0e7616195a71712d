#include "app/gtp/solver_adviser.h"

#include "app/gtp/local_move.h"
#include "app/gtp/owl.h"
#include "solver/analysis/frame.h"
#include "solver/status/inspection.h"

namespace tsumego::gtp {
namespace {

EngineOptions for_one_problem(EngineOptions options) {
  options.problems_at_once = 1;
  // The kept problem holds as many provers open as any other command needs.
  options.spare_bytes = options.memory_bytes / 2;
  return options;
}

Request request_about(const Board& board, GoalKind goal, const PointSet& stones, Color mover,
                      double seconds) {
  Request request;
  request.board = board;
  request.to_play = mover;
  request.goal = goal;
  (goal == GoalKind::life ? request.named : request.marked) = stones;
  request.seconds = seconds;
  return request;
}

/// No frame can hold a group with ways to the open board. As in GNU Go, such a group is alive
/// unless something speaks against it.
bool is_at_large(Engine& engine, const Request& request, const Deadline& deadline) {
  if (Frame(request.board, hypotheses(request).front(), Fit::usual).shuts_in()) return false;
  SurveyOptions options;
  options.seconds = request.seconds / 2;
  const Survey found = survey(engine, request.board, options, deadline.part(0.5));
  return found.group_at(*request.named.begin())->status >= Status::seki;
}

Dragon dragon_of(Point stone, Status status, const std::vector<Point>& attack,
                 const std::vector<Point>& defence) {
  const auto first = [](const std::vector<Point>& points) {
    return points.empty() ? Move::pass() : Move(points.front());
  };
  const Dragon::Safety safety = status == Status::dead        ? Dragon::Safety::dead
                                : status == Status::unsettled ? Dragon::Safety::critical
                                                              : Dragon::Safety::alive;
  return {stone, safety, first(attack), first(defence)};
}

/// A ko stands the nearer to a win, the more threats the other side needs.
int rating_of(Value value, Side side) {
  int defender = value == Value::dead() ? 0 : value == Value::seki() ? 9000 : 10'000;
  if (value.outcome() == Outcome::ko)
    defender = 5000 + 500 * (value.needs() == Side::attacker ? value.threats() : -value.threats());
  return side == Side::defender ? defender : 10'000 - defender;
}

}  // namespace

SolverAdviser::SolverAdviser(EngineOptions options) : engine_(for_one_problem(options)) {}

std::optional<OwlResult> SolverAdviser::attempt(const Board& board, Point stone, Color mover,
                                                double seconds) {
  const Deadline deadline = engine_.deadline_in(seconds);
  const Request request = request_about(board, GoalKind::life, {stone}, mover, seconds);
  if (is_at_large(engine_, request, deadline))
    return OwlResult{board.at(stone) == mover ? Success::outright : Success::fails};
  return read_owl(engine_, request, deadline);
}

std::optional<OwlResult> SolverAdviser::pursue(const Board& board, GoalKind goal,
                                               const PointSet& stones, Color mover,
                                               double seconds) {
  return read_owl(engine_, request_about(board, goal, stones, mover, seconds),
                  engine_.deadline_in(seconds));
}

Dragon SolverAdviser::dragon(const Board& board, Point stone, double seconds) {
  const Deadline deadline = engine_.deadline_in(seconds);
  const Request request =
      request_about(board, GoalKind::life, {stone}, opponent(*board.at(stone)), seconds);
  if (is_at_large(engine_, request, deadline)) return {stone, Dragon::Safety::alive};
  const GroupStatus found = group_status(engine_, request, deadline, VitalPoints::one);
  if (!found.status) return {stone, Dragon::Safety::unknown};
  Dragon dragon = dragon_of(stone, *found.status, found.attack.vital, found.defence.vital);
  dragon.is_probable = found.weaker().certainty != Certainty::proved;
  return dragon;
}

std::vector<Dragon> SolverAdviser::dragons(const Board& board, double seconds) {
  SurveyOptions options;
  options.seconds = seconds;
  options.thorough = true;
  std::vector<Dragon> dragons;
  for (const Group& group : survey(engine_, board, options).groups) {
    dragons.push_back(dragon_of(*group.stones.begin(), group.status, group.attack, group.defence));
  }
  return dragons;
}

Move SolverAdviser::move(const Game& game, Color mover, const Hints& hints, double seconds) {
  const Deadline deadline = engine_.deadline_in(seconds);
  const Solution solution = kept_.solve(game, mover, hints, seconds);
  return local_move(engine_, game, solution, hints, seconds, deadline).value_or(Move::pass());
}

void SolverAdviser::rate_moves(const Game& game, Color mover, const Hints& hints, double seconds,
                               const std::function<void(const RatedMove&)>& tell,
                               const std::function<bool()>& is_wanted) {
  const Engine::Watch watch(engine_, is_wanted);
  const Solution solution = kept_.solve(game, mover, hints, seconds);
  if (solution.unknown) return;
  kept_.grade(seconds, [&](const TriedMove& move, int /*left*/) {
    if (game.is_legal(mover, move.line.front()))
      tell({rating_of(move.value, solution.task->side(mover)), move.line});
  });
}

Ending SolverAdviser::ending(const Board& board, double seconds) {
  SurveyOptions options;
  options.seconds = seconds;
  options.for_count = true;
  options.proves_prisoners = false;
  const Survey found = survey(engine_, board, options);
  return {found.dead(), found.seki, found.to_fill.inside};
}

}  // namespace tsumego::gtp

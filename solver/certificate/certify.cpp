#include "solver/certificate/certify.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "proof/checker.h"
#include "proof/format.h"
#include "solver/analysis/analysis.h"
#include "solver/certificate/builder.h"
#include "solver/solve.h"

namespace tsumego {
namespace {

static_assert(proof::most_threats == max_threats && proof::most_horizon == most_horizon);

int rank_of(Value value) {
  int rank = proof::dead;
  for (; value != Value::dead(); value = value.below()) ++rank;
  return rank;
}

std::string point_list(const PointSet& points) {
  std::string text;
  for (const Point point : points) text += '[' + proof::move_text(point) + ']';
  return text;
}

proof::Setup game_of(const Task& task, const Situation& start) {
  const PointSet& attackers = task.start.board.stones(opponent(task.defender));
  if (task.goal.has_rival_targets() && !start.targets.intersects(attackers)) {
    throw Unproved("the capturing race is over");
  }
  if (task.region.size() > proof::most_region_points) {
    throw Unproved(fmt::format("the region has more than {} points", proof::most_region_points));
  }
  proof::Setup game{
      start.board,   task.defender,          start.mover,           task.region, task.safe, {},
      start.targets, start.board.ko_point(), start.after_quiet_pass};
  if (const Goal& goal = task.goal; goal.is_tactical()) {
    game.stake = goal.kind == GoalKind::connect ? proof::Stake::link
                 : goal.any_target              ? proof::Stake::any_capture
                                                : proof::Stake::capture;
    game.horizon = goal.horizon;
    game.span = goal.span;
  }
  try {
    proof::check_game(game);
  } catch (const proof::Refusal& refusal) {
    throw Unproved(refusal.what());
  }
  return game;
}

ProofLimits limits_of(const Engine& engine, const Deadline& deadline, int most_nodes) {
  return {std::min(most_nodes, proof::most_nodes),
          [&engine, deadline] { return engine.interrupted() || deadline.has_passed(); }};
}

std::optional<Move> best_move(const Solution& solution) {
  const std::vector<Move>& best = solution.explanation.best;
  return best.empty() ? std::nullopt : std::optional(best.front());
}

/// Proves a death with the whole fence in the defender's hands, if that takes little work.
std::optional<proof::Certificate> certify_on_open_board(Engine& engine, const Solution& solution,
                                                        const Deadline& deadline, int most_nodes) {
  constexpr std::uint64_t most_searched = 2'000'000;
  const Situation& shown = solution.situation;
  if (shown.targets.empty()) return std::nullopt;
  Setting setting;
  setting.board = shown.board;
  const Frame frame(shown.board, {solution.task->defender, shown.targets, shown.targets},
                    solution.task->region, solution.task->safe - solution.fence);
  const std::optional<Move> move = best_move(solution);
  Query query{frame, shown.mover, {}, {Value::dead(), Value::dead().above()}};
  if (move && solution.task->allows(solution.task->fenced(shown), *move)) query.line = {*move};
  Analysis analysis(engine, setting, deadline);
  const Evidence evidence = analysis.establish(query, {.insists = true, .outside = most_searched});
  if (evidence.kind() != FrameKind::independent || !evidence.outer) return std::nullopt;
  const Frame& outer = *evidence.outer;
  Prover& prover = analysis.prover(outer.with_exits(outer.fence()), shown.mover);
  try {
    prover.allow_nodes(2 * most_searched);
    proof::Certificate result = certify(prover, prover.task().fenced(shown), Value::dead(),
                                        limits_of(engine, deadline, most_nodes), move);
    result.game.fence = outer.fence();
    return result;
  } catch (const Unproved&) {
    return std::nullopt;
  }
}

}  // namespace

Unproved Unproved::out_of_time() { return Unproved("time ran out before it was played out"); }

int nodes_within(std::size_t bytes, const Task& task) {
  const std::size_t bytes_per_node = 600 + std::size_t{6} * task.region.size();
  return static_cast<int>(std::min<std::size_t>(bytes / bytes_per_node, proof::most_nodes));
}

Unproved Unproved::too_long() { return Unproved("its lines of play are too long"); }

Unproved Unproved::contradiction(const Situation& situation) {
  const Board& board = situation.board;
  return Unproved(
      fmt::format("the solver's win can't be played out, so don't trust its answer. It fails at "
                  "(;SZ[{}:{}]PL[{}]AB{}AW{}MA{})",
                  board.width(), board.height(), situation.mover == Color::black ? 'B' : 'W',
                  point_list(board.stones(Color::black)), point_list(board.stones(Color::white)),
                  point_list(situation.targets)));
}

proof::Certificate certify(Prover& prover, const Situation& start, Value value,
                           const ProofLimits& limits, std::optional<Move> first_move) {
  const Task& task = prover.task();
  Situation situation = start;
  const std::optional<Point> ko = start.board.ko_point();
  if (ko && task.allows(start, *ko) == task.allows(start, *ko, true)) situation.board.lift_ko();

  proof::Certificate result{{}, game_of(task, situation), rank_of(value), {}, {}};
  const auto strategy = [&](Side winner) {
    const proof::Contest contest(result.game, result.value, task.color(winner));
    const certificate::ContestRules rules(task, contest);
    return certificate::Builder(rules, prover, limits).build(situation, first_move);
  };
  if (value != Value::dead()) result.defence = strategy(Side::defender);
  if (value != Value::alive()) result.attack = strategy(Side::attacker);
  try {
    proof::check(result);
  } catch (const proof::Refusal& refusal) {
    throw Unproved(fmt::format("the checker refuses what was written ({})", refusal.what()));
  }
  return result;
}

proof::Certificate certify(Engine& engine, const Solution& solution, double seconds,
                           int most_nodes) {
  if (!solution.task || !solution.bounds.exact()) throw Unproved("the value is unknown");
  const Task& task = *solution.task;
  const Value value = solution.bounds.least;
  const Deadline deadline = engine.deadline_in(seconds);
  if (value == Value::dead() && solution.frame == FrameKind::independent &&
      !task.goal.is_tactical()) {
    if (std::optional<proof::Certificate> stronger =
            certify_on_open_board(engine, solution, deadline.part(0.5), most_nodes)) {
      return *std::move(stronger);
    }
  }
  const std::unique_ptr<Prover> prover = engine.open(task, deadline);
  proof::Certificate result = certify(*prover, task.fenced(solution.situation), value,
                                      limits_of(engine, deadline, most_nodes), best_move(solution));
  result.game.fence = task.safe & solution.situation.board.empty_points();
  return result;
}

Goal claimed_goal(const proof::Setup& game) {
  const bool has_rivals = game.targets.intersects(game.board.stones(opponent(game.defender)));
  const GoalKind kind = game.stake == proof::Stake::link ? GoalKind::connect
                        : game.is_tactical()             ? GoalKind::capture
                        : has_rivals                     ? GoalKind::race
                                                         : GoalKind::life;
  return {kind, game.horizon, game.stake == proof::Stake::any_capture, game.span};
}

Value claimed_value(const proof::Certificate& certificate) {
  Value value = Value::dead();
  for (int rank = proof::dead; rank < certificate.value; ++rank) value = value.above();
  return value;
}

}  // namespace tsumego

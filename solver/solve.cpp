#include "solver/solve.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "problems/point_names.h"
#include "solver/analysis/candidates.h"
#include "solver/evaluate.h"
#include "solver/guess.h"
#include "solver/solution.h"
#include "solver/superko.h"

namespace tsumego {
namespace {

constexpr std::array<std::string_view, 4> withheld_remarks{
    "", "The move that works in the frame seems to fail in a wider one.",
    "Moving first is not seen to matter, but it may in a wider frame or for other stones.",
    "The problem seems to ask for something else than what was proved."};

/// Plays the request's moves in the task, and on the board that the user sees.
Situation play_moves(const Request& request, Solution& solution) {
  const Task& task = *solution.task;
  Situation situation = task.start;
  if (request.play.empty()) return situation;
  for (std::size_t i = 0; i < request.play.size(); ++i) {
    if (!task.allows(situation, request.play[i], true)) {
      throw RequestError(fmt::format("move {} of --play is illegal or outside the wall", i + 1));
    }
    situation = task.after(situation, request.play[i]);
  }
  Situation& shown = solution.situation = situation;
  for (const Point post : solution.fence) shown.board.set(post, std::nullopt);
  if (const std::optional<Point> ko = situation.board.ko_point()) shown.board.ban(*ko);
  return situation;
}

/// The frame was chosen for one kill. Another may work only thanks to the fence or the wall.
void drop_false_kills(Analysis& analysis, const Evidence& evidence, std::uint64_t nodes,
                      Solution& solution) {
  Explanation& told = solution.explanation;
  std::vector<Move> kills = told.best;
  for (const Variation& first : told.tree) {
    if (first.right && std::ranges::count(kills, first.move) == 0) kills.push_back(first.move);
  }
  if (!evidence.attack || told.settled || kills.size() < 2) return;
  kills.erase(kills.begin());
  for (const Move move : kills) {
    const std::optional<Bounds> real = refutation_of(analysis, evidence, move, nodes);
    if (!real) continue;
    if (!real->exact()) solution.unknown = UnknownReason::time;
    std::erase(told.best, move);
    std::erase(told.delays, move);
    std::erase_if(told.tree, [&](const Variation& first) { return first.move == move; });
    for (GradedMove& graded : told.moves) {
      if (graded.move == move) graded.value = real->least;
    }
  }
}

Solution prove(Engine& engine, const Request& request, const Deadline& deadline, Workings& kept) {
  kept.evidence.reset();
  kept.analysis.reset();
  Setting& setting = kept.setting = request;
  for (const Move move : request.play) {
    if (!move.is_pass() && request.board.contains(move.point()))
      setting.also_playable.insert(move.point());
  }
  const std::uint64_t nodes = nodes_in(request.seconds);
  Analysis& analysis = kept.analysis.emplace(engine, setting, deadline);
  const bool is_superko = request.ko == KoGame::superko;
  if (is_superko && stated_tactic(setting).value_or(GoalKind::race) != GoalKind::race)
    throw RequestError("--ko superko is for life and races. Give --goal live or --goal kill");
  if (is_superko && !setting.goal) setting.goal = GoalKind::life;
  const Choice choice = choose(analysis, {nodes, true, request.thorough});
  if (!choice.evidence) return unframed(request);
  Evidence evidence = *choice.evidence;
  const Goal goal = evidence.frame.hypothesis().goal;
  const bool is_withheld = choice.withheld != Choice::Withheld::no && request.play.empty();
  if (is_withheld && !evidence.doubts.empty()) {
    evidence.bounds.most = Value::alive();
    evidence.outside = Evidence::Outside::undecided;
  }

  bool has_followed = false;
  if (!request.play.empty() && !is_superko) {
    const Evidence after =
        analysis.establish_line({evidence.frame, evidence.mover, request.play}, nodes);
    has_followed = after.follows_line;
    if (has_followed) evidence = after;
  }

  Solution solution = solution_of(evidence);
  if (solution.task->start.targets.empty())
    throw RequestError("the region leaves the target no liberty");
  const Situation situation = play_moves(request, solution);
  if (is_superko) {
    superko::solve_framed(engine, request, evidence.frame, analysis, deadline, solution);
  } else if (is_withheld) {
    solution.unknown = UnknownReason::time;
    solution.remark = withheld_remarks[static_cast<int>(choice.withheld)];
  } else {
    Prover& prover = analysis.prover(evidence.frame, request.to_play);
    if (!request.play.empty() && !has_followed) {
      // The moves do something else on the real board, so nothing is known of the outside.
      solution.bounds = evaluate(prover, situation);
      solution.other_bounds = {};
      evidence.attack.reset();
      if (!solution.fence.empty() || goal.is_tactical())
        solution.frame = solution.needs_no_fence() ? FrameKind::independent : FrameKind::assumed;
    }
    const bool is_named = choice.move && request.play.empty();
    explain_on_board(prover, situation, request.detail, is_named ? choice.move : evidence.attack,
                     solution);
    if (!solution.unknown && request.play.empty())
      drop_false_kills(analysis, evidence, nodes, solution);
    if (!solution.unknown && goal.has_rival_targets())
      look_for_capture(engine, situation, deadline, solution);
  }
  if (request.play.empty() && !is_superko && (is_withheld || !evidence.bounds.exact())) {
    add_guess(analysis, choice, solution);
  } else if (solution.unknown && request.play.empty() && !is_superko) {
    const std::vector<Move>& best = solution.explanation.best;
    solution.promising = best.empty() ? choice.guess : best.front();
  }
  if (request.play.empty() || !solution.unknown) solution.clues = choice.clues;
  if (choice.rival) solution.rival = choice.rival->targets;
  if (request.play.empty() && !solution.unknown) solution.also = choice.also;
  solution.assess();
  solution.nodes += analysis.nodes();
  kept.evidence = evidence;
  return solution;
}

}  // namespace

Solution solve(Engine& engine, const Request& request) {
  Workings kept;
  return solve(engine, request, engine.deadline_in(request.seconds), kept);
}

Solution solve(Engine& engine, const Request& request, const Deadline& deadline, Workings& kept) {
  const auto start = std::chrono::steady_clock::now();
  try {
    Solution solution = prove(engine, request, deadline, kept);
    solution.seconds = seconds_since(start);
    return solution;
  } catch (const RequestError& error) {
    if (request.play.empty()) throw;
    throw RequestError(
        fmt::format("--play {}: {}", moves_text(request.play, request.board, ","), error.what()));
  }
}

void hand_over(Request& request, const Solution& solution) {
  request.to_play = opponent(request.to_play);
  if (!solution.task) return;
  request.named = {};
  request.marked = solution.task->start.targets;
  const Goal& goal = solution.task->goal;
  if (!goal.is_tactical() && !stated_tactic(request)) return;
  request.goal = goal.kind;
  if (goal.any_target) request.aim = Aim::capture_any;
}

}  // namespace tsumego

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

/// The frame was chosen for the best move. Another kill may work only thanks to the fence or the
/// wall, and another defence may fail only for them.
void regrade_other_moves(Analysis& analysis, const Evidence& evidence, std::uint64_t nodes,
                         Solution& solution) {
  Explanation& told = solution.explanation;
  const Value best = evidence.bounds.least;
  const bool is_life = !evidence.frame.hypothesis().goal.is_tactical();
  if (told.settled || told.best.empty() || !is_life) return;
  std::vector<GradedMove> graded = told.moves;
  for (const Variation& first : told.tree) {
    if (std::ranges::count(graded, first.move, &GradedMove::move) == 0)
      graded.push_back({first.move, first.value});
  }
  for (const GradedMove& tried : graded) {
    const Move move = tried.move;
    const Value value = tried.value;
    if (move == told.best.front() || value == Value::alive()) continue;
    const bool is_kill = evidence.attack && value == best;
    const std::optional<Bounds> real = analysis.regrade(evidence, {{move}, value, is_kill}, nodes);
    if (!real) continue;
    if (!real->exact()) solution.unknown = UnknownReason::time;
    std::erase(told.best, move);
    std::erase(told.delays, move);
    std::erase_if(told.tree, [&](const Variation& first) { return first.move == move; });
    const auto listed = std::ranges::find(told.moves, move, &GradedMove::move);
    if (listed == told.moves.end()) continue;
    listed->value = real->least;
    if (real->least == best && !move.is_pass()) told.best.push_back(move);
  }
}

/// The position after the request's moves, in the frame of the first.
Solution answer_line(Analysis& analysis, const Request& request, Evidence& evidence) {
  const Evidence after = analysis.establish_line({evidence.frame, evidence.mover, request.play},
                                                 nodes_in(request.seconds));
  if (after.follows_line) evidence = after;
  Solution solution = solution_of(evidence);
  const Situation situation = play_moves(request, solution);
  Prover& prover = analysis.prover(evidence.frame, request.to_play);
  // Such moves do something else on the real board.
  if (!after.follows_line) solution.forget_outside(evaluate(prover, situation));
  explain_on_board(prover, situation, request.detail,
                   after.follows_line ? evidence.attack : std::nullopt, solution);
  return solution;
}

Solution answer(Analysis& analysis, const Request& request, const Choice& choice) {
  Evidence evidence = *choice.evidence;
  const bool is_withheld = choice.withheld != Choice::Withheld::no;
  if (is_withheld && !evidence.doubts.empty()) {
    evidence.bounds.most = Value::alive();
    evidence.outside = Evidence::Outside::undecided;
  }
  Solution solution = solution_of(evidence);
  if (is_withheld) {
    solution.unknown = UnknownReason::time;
    solution.remark = withheld_remarks[static_cast<int>(choice.withheld)];
  } else {
    explain_on_board(analysis.prover(evidence.frame, request.to_play), solution.task->start,
                     request.detail, choice.move ? choice.move : evidence.attack, solution);
    // Other questions may have taken the proof's place since its move was found.
    if (choice.is_problem && choice.guess && solution.explanation.best.empty()) {
      solution.unknown.reset();
      explain_on_board(analysis.prover(evidence.frame, request.to_play), solution.task->start,
                       request.detail, choice.guess, solution, 0);
    }
  }
  if (!solution.unknown)
    regrade_other_moves(analysis, evidence, nodes_in(request.seconds), solution);
  const std::vector<Move>& best = solution.explanation.best;
  if (is_withheld || !evidence.bounds.exact()) {
    add_guess(analysis, choice, solution);
  } else if (solution.unknown) {
    solution.promising = best.empty() ? choice.guess : best.front();
  } else {
    solution.also = choice.also;
  }
  return solution;
}

Solution prove(Engine& engine, const Request& request, const Deadline& deadline, Workings& kept) {
  kept.evidence.reset();
  Setting& setting = kept.setting = request;
  for (const Move move : request.play) {
    if (!move.is_pass() && request.board.contains(move.point()))
      setting.also_playable.insert(move.point());
  }
  if (kept.analysis) kept.analysis->resume(deadline);
  Analysis& analysis =
      kept.analysis ? *kept.analysis : kept.analysis.emplace(engine, setting, deadline);
  const bool is_superko = request.ko == KoGame::superko;
  if (is_superko && stated_tactic(setting).value_or(GoalKind::race) != GoalKind::race)
    throw RequestError("--ko superko is for life and races. Give --goal live or --goal kill");
  if (is_superko && !setting.goal) setting.goal = GoalKind::life;
  const Choice choice = choose(analysis, {nodes_in(request.seconds), true, request.thorough});
  if (!choice.evidence) {
    Solution declined = unframed(request);
    if (request.play.empty()) add_hunch(analysis.hunch(), declined);
    return declined;
  }
  Evidence& evidence = kept.evidence.emplace(*choice.evidence);
  Solution solution = solution_of(evidence);
  if (solution.task->start.targets.empty())
    throw RequestError("the region leaves the target no liberty");

  const bool is_plain = request.play.empty();
  if (is_superko) {
    play_moves(request, solution);
    superko::solve_framed(engine, request, evidence.frame, analysis, deadline, solution);
  } else {
    solution =
        is_plain ? answer(analysis, request, choice) : answer_line(analysis, request, evidence);
    if (!solution.unknown && solution.task->goal.has_rival_targets())
      look_for_capture(engine, solution.task->fenced(solution.situation), deadline, solution);
  }
  if (is_plain || !solution.unknown) solution.clues = choice.clues;
  if (choice.rival) solution.rival = choice.rival->targets;
  solution.assess();
  solution.nodes += analysis.nodes();
  return solution;
}

/// Nobody prints a group with room to spare as a problem of life, if it is alive and in the open.
bool is_endgame(const Request& request, const Solution& solution) {
  constexpr int most_liberties_of_problem = 8;
  const bool is_asked = request.names_fight() || request.defender || request.likely_defender ||
                        request.goal || request.aim || !request.play.empty();
  const Explanation& told = solution.explanation;
  if (!request.expects_problem || is_asked || solution.unknown || solution.fence.empty())
    return false;
  const PointSet group = solution.task->region & request.board.stones(solution.task->defender);
  return solution.bounds.least == Value::alive() && (told.settled || told.best.empty()) &&
         request.board.liberties(group).size() > most_liberties_of_problem;
}

}  // namespace

Solution solve(Engine& engine, const Request& request) {
  Workings kept;
  const Solution solution = solve(engine, request, engine.deadline_in(request.seconds), kept);
  if (!is_endgame(request, solution)) return solution;
  Solution declined = unframed(request);
  declined.remark = fmt::format(
      "The group at {} lives whoever starts, so the problem asks something else. --target asks "
      "about that group.",
      move_name(*solution.situation.targets.begin(), request.board));
  add_hunch(kept.analysis->hunch(), declined);
  declined.nodes = solution.nodes;
  declined.seconds = solution.seconds;
  return declined;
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

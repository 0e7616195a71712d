#include "app/web/page_solver.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/report/figures/students_text.h"
#include "app/report/figures/study.h"
#include "app/report/solved_sgf.h"
#include "app/report/wording.h"
#include "diagrams/layout.h"
#include "diagrams/svg.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "problems/text_diagram.h"
#include "problems/tree_problems.h"
#include "solver/explore/scene.h"
#include "solver/instructions.h"
#include "solver/solution.h"

namespace tsumego::web {
namespace {

/// The page has the budgets of the command, and so its answers, but needs longer for them.
constexpr double slowness = 3;
/// With these, the first answer or guess comes within a second.
constexpr double first_seconds = 0.1;

EngineOptions page_resources() {
  EngineOptions options;
  options.threads = 1;
  options.memory_bytes = std::size_t{192} << 20U;
  return options;
}

Json stones_json(const Board& board, Color to_play) {
  return {{"black", points_json(board.stones(Color::black))},
          {"white", points_json(board.stones(Color::white))},
          {"toPlay", color_letter(to_play)}};
}

/// The nodes down to the position as SGF, with only their words, credits and lesser marks.
std::string details_of(const Problem& problem) {
  constexpr std::string_view kept = " GN N G C GC AN CP DT EV PB PW SO US LB TR SQ CR TSUMEGO ";
  const SgfTree& tree = *problem.tree;
  std::string nodes;
  for (NodeId id = problem.start; id != no_node; id = tree[id].parent) {
    std::string node;
    for (const SgfProperty& property : tree[id].properties) {
      if (contains(kept, ' ' + std::string(property.id()) + ' '))
        node.append(property.id()).append(property.spelling());
    }
    nodes.insert(0, node.empty() || nodes.empty() ? node : node + ';');
  }
  return nodes;
}

/// The moves of its main line if it is a game, and otherwise 0.
int game_length(const Problem& problem) {
  const SgfTree& tree = *problem.tree;
  int moves = 0;
  for (NodeId id = 0; id != no_node;
       id = tree[id].children.empty() ? no_node : tree[id].children.front())
    moves += tree[id].move() != nullptr ? 1 : 0;
  const bool is_game = std::ranges::none_of(tree.nodes, &SgfNode::adds_stones) ||
                       parse_number(tree[0].text("HA")).value_or(0) > 1;
  return is_game ? moves : 0;
}

/// A problem without a name takes its file's, if that is one.
Json position_json(const Problem& problem, bool is_from_file) {
  Json position = stones_json(problem.board, problem.to_play);
  const bool takes_name = is_from_file && problem.name.empty();
  const std::string name = takes_name ? problem.title() : problem.name;
  position["width"] = problem.board.width();
  position["height"] = problem.board.height();
  position["marked"] = points_json(problem.marked);
  position["details"] = (takes_name ? "GN" + std::string(SgfProperty("GN", name).spelling()) : "") +
                        details_of(problem);
  position["name"] = printable(name);
  position["comment"] = problem.comment;
  return position;
}

/// One of the page's goals.
std::string_view goal_word(const Task& task, Color player) {
  return task.goal.kind == GoalKind::race ? "race" : aim_text(task.goal, task.side(player));
}

/// With its targets and its goal, so that it asks the same wherever it is pasted.
std::string diagram_of(Problem problem, const Solution& solution) {
  const Task& task = *solution.task;
  const std::string_view word = goal_word(task, problem.to_play);
  const StatedGoal named = parse_goal(problem.name);
  problem.marked = solution.situation.targets;
  problem.name = fmt::format("{} to {}. {}", color_name(problem.to_play),
                             word == "race"                              ? "win the capturing race"
                             : word == "capture" && task.goal.any_target ? "play a double atari"
                                                                         : word,
                             named.player || named.status ? "" : problem.name);
  problem.name = trimmed(problem.name);
  return write_diagram(problem);
}

Json solution_json(const Solution& solution, const Problem& shown, bool is_later) {
  Json object = Json::object();
  add_solution(object, solution, {});
  object["verdict"] = verdict_text(solution);
  if (!solution.task) return object;
  const Task& task = *solution.task;
  const Value value = solution.bounds.least;
  // After a move this is a result, and not a problem without a solution.
  if (is_later && !solution.unknown && loses_outright(task.side(shown.to_play), value)) {
    object["verdict"] =
        fmt::format("{}, whatever {} plays.", value_text(value, task.defender, task.goal),
                    color_name(shown.to_play));
  }
  object["target"] = points_json(solution.situation.targets);
  object["region"] = points_json(scene_of_fight(task, solution.situation));
  object["fence"] = points_json(solution.fence);
  object["reading"] = question_text(solution);
  object["premises"] = certainty_text(solution);
  object["goals"] = {{"B", goal_word(task, Color::black)}, {"W", goal_word(task, Color::white)}};
  object["diagram"] = diagram_of(shown, solution);
  return object;
}

Json grade_json(const Solution& solution, const TriedMove& move, int left) {
  const Task& task = *solution.task;
  const Side side = task.side(solution.situation.mover);
  const Value best = solution.bounds.least;
  const bool is_best = side == Side::defender ? move.value >= best : move.value <= best;
  const char* const merit = loses_outright(side, move.value) ? "fails"
                            : is_best                        ? "best"
                                                             : "lesser";
  return {{"move", move_key(move.line.front())},
          {"merit", merit},
          {"outcome", outcome_name(move.value.outcome())},
          {"result", value_text(move.value, task.defender, task.goal)},
          {"line", moves_json(move.line)},
          {"left", left}};
}

}  // namespace

PageSolver::PageSolver(std::function<void(const std::string&)> tell,
                       std::function<bool()> is_wanted)
    : tell_(std::move(tell)), is_wanted_(std::move(is_wanted)), engine_(page_resources()) {}

void PageSolver::tell(const char* kind, const Json& content) const {
  Json part;
  part[kind] = content;
  tell_(json_line(part));
}

void PageSolver::answer(std::string_view request, std::string bytes) {
  const Engine::Watch watch(engine_, is_wanted_);
  try {
    const Json asked = Json::parse(request);
    if (asked.at("verb") == "open") return open(asked, std::move(bytes));
    set_problem(asked);
    if (asked.at("verb") == "explore") return explore(asked);
    save(asked);
  } catch (const std::bad_alloc&) {
    explorer_.reset();
    tell("error", "there is not enough memory");
  } catch (const std::exception& error) {
    tell("error", error.what());
  }
}

void PageSolver::open(const Json& request, std::string bytes) const {
  ReadOptions options;
  options.encoding = request.value("encoding", "");
  options.allow_empty = true;
  if (request.contains("move")) options.move = request.at("move").get<int>();
  ProblemReader reader(request.at("name"), std::move(bytes), options);
  while (const std::optional<Entry> entry = reader.next()) {
    if (const auto* problem = std::get_if<Problem>(&*entry)) {
      Json position = position_json(*problem, request.value("isFile", false));
      const int moves = game_length(*problem);
      if (moves > 0 && !options.move)
        position["game"] = {{"sgf", write_sgf(own_tree(*problem))}, {"moves", moves}};
      if (moves > 0 || problem->board.empty_points() != problem->board.points()) {
        tell("position", position);
      } else {
        tell("error", problem->place.describe("there are no stones on the board"));
      }
    } else if (const auto* failure = std::get_if<Failure>(&*entry)) {
      tell("error", failure->place.describe(failure->message));
    } else {
      tell("notice", std::get<Notice>(*entry).message);
    }
  }
}

void PageSolver::set_problem(const Json& request) {
  const Json& problem = request.at("problem");
  if (explorer_ && problem.dump() == key_) return;
  explorer_.reset();
  const Entry entry = ProblemReader("board", problem.at("sgf"), {}).next().value();
  if (const auto* failure = std::get_if<Failure>(&entry)) throw ReadError(failure->message);
  problem_ = std::get<Problem>(entry);
  Instructions instructions;
  instructions.seconds = request.at("seconds");
  instructions.targets = problem.at("targets");
  const auto goal = problem.at("goal").get<std::string>();
  const auto word = std::ranges::find(aim_words, goal);
  if (word != aim_words.end()) instructions.aim = aims_of_words.at(word - aim_words.begin());
  Request asked = instructions.request(problem_);
  if (goal == "race") {
    asked.aim = Aim::win_race;
    const PointSet black = asked.given() & asked.board.stones(Color::black);
    if (asked.names_target() && (black.empty() || black == asked.given()))
      asked.goal = GoalKind::race;
  }
  if (problem.value("anyTarget", false)) asked.aim = Aim::capture_any;
  explorer_.emplace(engine_, asked);
  key_ = problem.dump();
}

void PageSolver::explore(const Json& request) {
  const Explorer::Line line = moves_on(problem_.board, request.at("line"), "the move");
  const Request after = explorer_->request_after(line);
  Problem shown = problem_;
  shown.board = after.board;
  shown.to_play = after.to_play;
  shown.marked = after.marked;
  shown.hinted = after.hinted;
  tell("stones", stones_json(shown.board, shown.to_play));

  const double seconds = request.at("seconds");
  const bool is_longer = request.at("longer");
  if (!is_longer) {
    const Solution first =
        explorer_->glance(line, first_seconds, deadline_in(slowness * first_seconds));
    if (first.certainty != Certainty::proved && !engine_.interrupted()) {
      Solution early = first;
      if (early.unknown == UnknownReason::time) early.remark = "The search goes on.";
      tell("early", solution_json(early, shown, !line.empty()));
    }
  }
  Solution solution = is_longer
                          ? explorer_->solve_longer(line, seconds, deadline_in(slowness * seconds))
                          : explorer_->solve(line, deadline_in(slowness * seconds));
  if (solution.unknown == UnknownReason::time && engine_.interrupted())
    solution.remark = "The search was stopped.";
  Json told = solution_json(solution, shown, !line.empty());
  if (!solution.task) told["diagram"] = write_diagram(shown);
  tell("solution", told);
  if (solution.unknown || engine_.interrupted() || !request.at("grades")) return;
  const bool is_complete = explorer_->grade(
      line, deadline_in(slowness * seconds),
      [&](const TriedMove& move, int left) { tell("grade", grade_json(solution, move, left)); });
  tell("graded", is_complete);
}

void PageSolver::save(const Json& request) {
  Request problem = explorer_->request_after({});
  problem.seconds = request.at("seconds");
  std::string text;
  if (request.at("verb") == "sgf") {
    problem.detail.tree = true;
    Workings workings;
    const Deadline deadline = deadline_in(slowness * problem.seconds);
    const Solution solution = solve(engine_, problem, deadline, workings);
    if (solution.unknown) tell("notice", verdict_text(solution));
    text = solved_sgf(problem_, solution, Labels::right);
  } else {
    problem.seconds *= slowness;
    Commission commission;
    commission.selection.whole_ladders = true;
    Studied studied = study_by_solving(engine_, problem_, problem, commission);
    prepare_for_students(studied.study);
    for (const std::string& note : studied.notes) tell("notice", note);
    const diagrams::Lesson lesson = illustrate(studied.study, std::nullopt, commission.selection);
    text = svg(sheet(lesson, diagrams::estimated_metrics), lesson.heading());
  }
  if (!engine_.interrupted()) tell("file", text);
}

}  // namespace tsumego::web

#include "app/web/page_solver.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/report/figures/study.h"
#include "app/report/solved_sgf.h"
#include "app/report/wording.h"
#include "diagrams/layout.h"
#include "diagrams/svg.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/text.h"
#include "problems/text_diagram.h"
#include "solver/explore/scene.h"
#include "solver/instructions.h"
#include "solver/solution.h"

namespace tsumego::web {
namespace {

/// The page has the budgets of the command, and so its answers, but needs longer for them.
constexpr double slowness = 3;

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

Json position_json(const Problem& problem) {
  Json position = stones_json(problem.board, problem.to_play);
  position["width"] = problem.board.width();
  position["height"] = problem.board.height();
  position["marked"] = points_json(problem.marked);
  position["details"] = details_of(problem);
  position["name"] = printable(problem.name);
  position["comment"] = problem.comment;
  return position;
}

Json solution_json(const Solution& solution) {
  Json object = Json::object();
  add_solution(object, solution, {});
  object["verdict"] = verdict_text(solution);
  object["provisional"] = solution.certainty == Certainty::probable;
  if (!solution.task) return object;
  object["target"] = points_json(solution.situation.targets);
  object["region"] = points_json(scene_of_fight(*solution.task, solution.situation));
  object["fence"] = points_json(solution.fence);
  object["reading"] = question_text(solution);
  object["premises"] = certainty_text(solution);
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
    if (asked.at("verb") == "open") return open(asked.at("name"), std::move(bytes));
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

void PageSolver::open(const std::string& name, std::string bytes) const {
  ProblemReader reader(name, std::move(bytes), {});
  while (const std::optional<Entry> entry = reader.next()) {
    if (const auto* problem = std::get_if<Problem>(&*entry)) {
      tell("position", position_json(*problem));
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
  const auto word = std::ranges::find(aim_words, problem.at("goal").get<std::string>());
  if (word != aim_words.end()) instructions.aim = aims_of_words.at(word - aim_words.begin());
  explorer_.emplace(engine_, instructions.request(problem_));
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
  Json stones = stones_json(shown.board, shown.to_play);
  stones["diagram"] = write_diagram(shown);
  tell("stones", stones);

  const double seconds = request.at("seconds");
  const Solution solution =
      request.at("afresh") ? explorer_->solve_afresh(line, seconds, deadline_in(slowness * seconds))
                           : explorer_->solve(line, deadline_in(slowness * seconds));
  tell("solution", solution_json(solution));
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
    const Studied studied = study_by_solving(engine_, problem_, problem, commission);
    for (const std::string& note : studied.notes) tell("notice", note);
    const diagrams::Lesson lesson = illustrate(studied.study, std::nullopt, commission.selection);
    text = svg(sheet(lesson, diagrams::estimated_metrics), lesson.heading());
  }
  if (!engine_.interrupted()) tell("file", text);
}

}  // namespace tsumego::web

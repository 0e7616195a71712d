#include "tsumego/tsumego.h"

#include <stdexcept>

#include "app/report/json_report.h"
#include "app/report/wording.h"
#include "problems/limits.h"
#include "problems/point_names.h"
#include "problems/reader.h"
#include "solver/instructions.h"

namespace tsumego::api {
namespace {

Color public_color(tsumego::Color color) {
  return color == tsumego::Color::black ? Color::black : Color::white;
}

Outcome public_outcome(Value value) {
  if (value.outcome() == tsumego::Outcome::ko) return Outcome::ko;
  if (value == Value::dead()) return Outcome::dead;
  return value == Value::seki() ? Outcome::seki : Outcome::alive;
}

void check(const Options& options) {
  if (!(options.seconds >= 0)) throw std::invalid_argument("seconds must be 0 or more");
  if (options.threads < 0) throw std::invalid_argument("threads must be 0 or more");
  if (options.memory_mib < 1) throw std::invalid_argument("memory_mib must be 1 or more");
}

std::vector<Entry> read_entries(std::string_view text, std::optional<Color> to_play) {
  ReadOptions options;
  if (to_play) {
    options.to_play = to_play == Color::black ? tsumego::Color::black : tsumego::Color::white;
  }
  ProblemReader reader("text", std::string(text), options);
  std::vector<Entry> entries;
  while (std::optional<Entry> entry = reader.next()) {
    if (!std::holds_alternative<Notice>(*entry)) entries.push_back(std::move(*entry));
  }
  return entries;
}

Answer failed(const Failure& failure, const std::string& name = "") {
  Answer answer;
  answer.name = name;
  answer.error = failure.place.describe(failure.message);
  answer.json = json_line(failure);
  return answer;
}

Answer solved(const Problem& problem, const Solution& solution) {
  Answer answer;
  answer.name = problem.name;
  answer.to_play = public_color(solution.situation.mover);
  answer.assumed = solution.is_provisional();
  answer.certainty = static_cast<Certainty>(solution.certainty);
  answer.odds = solution.odds;
  answer.verdict = verdict_text(solution);
  answer.json = json_line(problem, solution, {});
  if (solution.task) {
    answer.defender = public_color(solution.task->defender);
    answer.goal = static_cast<Goal>(solution.task->goal.kind);
  }
  if (solution.unknown) return answer;

  const Value value = solution.bounds.least;
  answer.outcome = public_outcome(value);
  if (answer.outcome == Outcome::ko) {
    const tsumego::Color defender = solution.task->defender;
    answer.ko = {public_color(value.needs() == Side::defender ? defender : opponent(defender)),
                 value.threats()};
  }
  const Explanation& told = solution.explanation;
  if (!told.best.empty()) answer.best = move_name(told.best.front(), problem.board);
  for (const Move move : told.line) answer.line.push_back(move_name(move, problem.board));
  return answer;
}

Answer answer_to(const Entry& entry, Engine& engine, const Instructions& instructions) {
  const auto* problem = std::get_if<Problem>(&entry);
  if (problem == nullptr) return failed(std::get<Failure>(entry));
  try {
    return solved(*problem, tsumego::solve(engine, instructions.request(*problem)));
  } catch (const RequestError& error) {
    return failed({problem->place, error.what(), nullptr}, problem->name);
  }
}

}  // namespace

std::vector<Answer> solve(std::string_view text, const Options& options) {
  check(options);
  Instructions instructions{options.seconds, options.targets, {}, std::nullopt};
  instructions.thorough = options.thorough;
  if (options.aim) instructions.aim = aims_of_words.at(static_cast<std::size_t>(*options.aim));
  const std::vector<Entry> entries = read_entries(text, options.to_play);
  EngineOptions resources;
  resources.threads = options.threads;
  resources.no_clock = options.no_clock;
  resources.memory_bytes = options.memory_mib * limits::mebibyte;
  // With fewer problems than threads, each gets a larger share of the memory.
  resources.problems_at_once = static_cast<int>(entries.size());

  std::vector<Answer> answers(entries.size());
  Engine engine(resources);
  engine.run(jobs_for(entries.size(), [&](std::size_t index) {
    answers[index] = answer_to(entries[index], engine, instructions);
  }));
  return answers;
}

}  // namespace tsumego::api

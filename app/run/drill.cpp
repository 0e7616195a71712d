#include "app/run/drill.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "problems/turning.h"
#include "solver/explain/difficulty.h"

namespace tsumego {
namespace {

/// With this many to choose from for each place, levels and goals come out even.
constexpr std::size_t choices_for_place = 5;
constexpr double seconds_to_sort = 1;
/// In ranks: how far from its level a problem may be, for a goal that has come once less.
constexpr double worth_of_variety = 2;

struct Pickable {
  Problem problem;
  double difficulty = 0;
  std::string_view topic;
};

/// Takes a problem for each of `count` levels, evenly from the least to the greatest.
std::vector<Pickable> spread_out(std::vector<Pickable> pool, int count) {
  const auto [easiest, hardest] = std::ranges::minmax(pool, {}, &Pickable::difficulty);
  std::map<std::string_view, int> picked_of;
  std::vector<Pickable> picked;
  for (int place = 0; place < count && !pool.empty(); ++place) {
    const double level = std::lerp(easiest.difficulty, hardest.difficulty, (place + 0.5) / count);
    const auto best = std::ranges::min_element(pool, {}, [&](const Pickable& any) {
      return std::abs(any.difficulty - level) + worth_of_variety * picked_of[any.topic];
    });
    ++picked_of[best->topic];
    picked.push_back(std::move(*best));
    pool.erase(best);
  }
  return picked;
}

}  // namespace

Problem Drill::dealt(const Problem& problem) const {
  if (!changes_problems()) return problem;
  std::seed_seq seeds{seed, problem.place.number};
  const bool is_square = problem.board.width() == problem.board.height();
  const auto way = std::mt19937(seeds)() % (is_square ? Symmetry::count : Symmetry::count / 2);
  return turned(problem, {Symmetry::numbered(turns ? static_cast<int>(way) : 0),
                          black_plays && problem.to_play == Color::white});
}

std::vector<Entry> shuffled_entries(const Input& input, int seed) {
  std::vector<Entry> entries;
  ProblemReader reader(input.paths, input.options);
  while (std::optional<Entry> entry = reader.next()) entries.push_back(std::move(*entry));
  const auto problems = std::stable_partition(
      entries.begin(), entries.end(),
      [](const Entry& entry) { return !std::holds_alternative<Problem>(entry); });
  std::shuffle(problems, entries.end(), std::mt19937(seed));
  return entries;
}

Picking pick_problems(const Input& input, const Drill& drill, const Syllabus& syllabus,
                      const Instructions& instructions, EngineOptions engine, Console& console) {
  engine.no_clock = true;
  Batch batch(shuffled_entries(input, drill.seed), engine, console);
  std::vector<Pickable> pool;
  const auto is_enough = [&] {
    return drill.count && pool.size() >= choices_for_place * *drill.count;
  };
  Picking picking;
  picking.status = batch.run([&](Engine& searcher, const Problem& problem) -> Batch::Report {
    Request request = instructions.request(problem);
    if (drill.count && request.seconds > seconds_to_sort) request.seconds = seconds_to_sort;
    const Solution solution = solve(searcher, request);
    const std::optional<double> difficulty = difficulty_of(solution);
    if (solution.unknown || !difficulty || !syllabus.takes(solution, difficulty).value_or(false))
      return {};
    return [&, fit = Pickable{problem, *difficulty, topic_of(solution)}] {
      is_enough() ? batch.wind_up() : pool.push_back(fit);
    };
  });
  if (batch.interrupted()) return picking;
  if (pool.empty())
    throw CommandError(
        "no problem is solved and has the level, goal and technique that were asked for");
  if (drill.count) {
    if (std::ssize(pool) < *drill.count)
      console.warn(
          fmt::format("note: only {} of the {} problems were found", pool.size(), *drill.count));
    pool = spread_out(std::move(pool), *drill.count);
  }
  std::ranges::sort(pool, {}, [](const Pickable& any) { return any.problem.place.number; });
  for (Pickable& fit : pool) picking.problems.emplace_back(std::move(fit.problem));
  return picking;
}

}  // namespace tsumego

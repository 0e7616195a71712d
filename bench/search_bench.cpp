#include <benchmark/benchmark.h>

#include <algorithm>
#include <random>
#include <string>

#include "solver/search/searcher.h"
#include "solver/training/workload.h"

namespace tsumego {
namespace {

std::vector<Move> random_moves(const Task& task) {
  std::mt19937 random(1);
  std::vector<Move> moves;
  for (Situation situation = task.start; moves.size() < 40;) {
    std::vector<Move> legal{Move::pass()};
    for (const Point point : task.region) {
      if (task.allows(situation, point)) legal.emplace_back(point);
    }
    moves.push_back(legal[random() % legal.size()]);
    situation = task.after(situation, moves.back());
  }
  return moves;
}

/// Chains, legal moves and captures on one instruction set's board.
void board(benchmark::State& state, const VectorTarget* target) {
  constexpr int repeats = 200;
  const Task task = standard_tasks(1).front();
  const std::vector<Move> moves = random_moves(task);
  while (state.KeepRunning()) benchmark::DoNotOptimize(target->replay(task, moves, repeats));
  state.SetItemsProcessed(state.iterations() * repeats * std::ssize(moves));
}

void prove(benchmark::State& state, EngineOptions options, const std::vector<Task>& tasks) {
  options.problems_at_once = 1;
  Engine engine(options);
  std::uint64_t nodes = 0;
  while (state.KeepRunning()) nodes += prove_all(engine, tasks, 0).nodes;
  state.counters["nodes"] = {static_cast<double>(nodes), benchmark::Counter::kAvgIterations};
}

void search(benchmark::State& state, const VectorTarget* target) {
  EngineOptions options;
  options.threads = 1;
  options.target = target;
  prove(state, options, standard_tasks(100));
}

std::vector<Task> hardest_tasks() {
  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  std::vector<Task> hard = standard_tasks(1000);
  std::erase_if(hard, [&](const Task& task) {
    return prove_all(engine, {&task, 1}, 0).nodes < 30'000;
  });
  return hard;
}

void threads_in_one_problem(benchmark::State& state) {
  static const std::vector<Task> tasks = hardest_tasks();
  EngineOptions options;
  options.threads = static_cast<int>(state.range(0));
  prove(state, options, tasks);
}
BENCHMARK(threads_in_one_problem)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool registered = [] {
  for (const VectorTarget* target : vector_targets()) {
    const std::string name(target->name);
    benchmark::RegisterBenchmark(("board/" + name).c_str(), board, target);
    benchmark::RegisterBenchmark(("search/" + name).c_str(), search, target)
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace tsumego

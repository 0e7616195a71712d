#include "solver/training/workload.h"

#include "solver/analysis/first_frame.h"
#include "solver/evaluate.h"
#include "solver/training/shapes.h"

namespace tsumego {

std::vector<Task> standard_tasks(int count) {
  constexpr int most_empty_points = 14;
  std::mt19937 random(2026);
  std::vector<Task> tasks;
  while (std::ssize(tasks) < count) {
    const Task task = random_enclosure(random);
    if ((task.region & task.start.board.empty_points()).size() <= most_empty_points)
      tasks.push_back(task);
  }
  return tasks;
}

std::optional<Task> first_task(const Setting& setting) {
  const std::vector<Hypothesis> all = hypotheses(setting);
  if (all.empty()) return std::nullopt;
  return first_frame(setting, all.front(), Fit::usual).task(setting.to_play, Fence::attacker);
}

Cost prove_all(Engine& engine, std::span<const Task> tasks, double seconds_each) {
  const auto start = std::chrono::steady_clock::now();
  Cost cost;
  for (const Task& task : tasks) {
    const std::unique_ptr<Prover> prover = engine.open(task, deadline_in(seconds_each));
    cost.unknown += evaluate(*prover, task.start).exact() ? 0 : 1;
    cost.nodes += prover->nodes();
  }
  cost.seconds = seconds_since(start);
  return cost;
}

}  // namespace tsumego

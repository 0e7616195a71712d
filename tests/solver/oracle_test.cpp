#include "tests/support/oracle.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "solver/engine.h"
#include "solver/evaluate.h"
#include "solver/training/workload.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"
#include "tests/support/symmetry.h"

namespace tsumego {
namespace {

constexpr std::size_t small_table = std::size_t{16} << 20U;
constexpr std::size_t tiny_table = std::size_t{16} << 10U;

EngineOptions options_for(int threads, std::size_t memory_bytes) {
  EngineOptions options;
  options.threads = threads;
  options.memory_bytes = memory_bytes;
  options.problems_at_once = 1;
  return options;
}

std::unique_ptr<Prover> open(Engine& engine, const Task& task) {
  return engine.open(task, deadline_in(60));
}

void check_decision(const Oracle& oracle, const Situation& situation, Question question,
                    const Decision& decision) {
  const Value value = oracle.value(situation);
  EXPECT_EQ(decision.winner, oracle.winner(situation, question)) << question;
  EXPECT_TRUE(decision.bounds.least <= value && value <= decision.bounds.most)
      << question << " gives " << decision.bounds << " for " << value;
  if (decision.move) {
    EXPECT_TRUE(oracle.wins_with(situation, *decision.move, question))
        << question << " gives " << *decision.move;
  }
}

/// Asks every question, starting from a different one each time, so that proofs are reused in
/// every direction.
void check_situation(Prover& prover, const Oracle& oracle, const Situation& situation,
                     std::uint32_t first) {
  std::vector<Question> questions;
  for (Value value = Value::alive(); value > Value::dead(); value = value.below()) {
    questions.push_back(value.question());
  }
  const std::size_t stride = first % 2 == 0 ? 1 : 5;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const Question question = questions[(first / 2 + i * stride) % questions.size()];
    if (const std::optional<Decision> recalled = prover.recall(situation, question)) {
      check_decision(oracle, situation, question, *recalled);
    }
    const std::optional<Decision> decision = prover.prove(situation, question);
    ASSERT_TRUE(decision) << question;
    check_decision(oracle, situation, question, *decision);
  }
}

/// Returns how many situations were compared. Every other task keeps one prover for them all.
int compare_with_oracle(const EngineOptions& options, std::uint32_t first_seed, std::uint32_t tasks,
                        int free_points, Task (*make_task)(std::uint32_t, int) = random_task) {
  Engine engine(options);
  std::uint32_t compared = 0;
  for (std::uint32_t seed = first_seed; seed < first_seed + tasks; ++seed) {
    const Task task = make_task(seed, free_points);
    const Oracle oracle(task);
    std::unique_ptr<Prover> prover;
    for (const Situation& situation : oracle.telling_situations()) {
      if (seed % 2 == 0) prover.reset();
      if (!prover) prover = open(engine, task);
      check_situation(*prover, oracle, situation, compared++);
      if (testing::Test::HasFailure()) {
        ADD_FAILURE() << "seed " << seed << task << "at" << situation;
        return 0;
      }
    }
  }
  return static_cast<int>(compared);
}

TEST(AgainstOracle, SmallTasks) {
  EXPECT_GT(compare_with_oracle(options_for(1, small_table), 0, 500, 6), 5000);
}

TEST(AgainstOracle, LargerTasks) {
  EXPECT_GT(compare_with_oracle(options_for(1, small_table), 1000, 80, 7), 1000);
}

Task task_with_lanes(std::uint32_t seed, int free_points) {
  Task task = random_task(seed, free_points);
  for (const Point point : task.region) {
    if ((seed + point.x + point.y) % 5 != 0) task.lanes.insert(point);
  }
  return task;
}

TEST(AgainstOracle, WithLanes) {
  EXPECT_GT(compare_with_oracle(options_for(1, small_table), 4000, 300, 6, task_with_lanes), 3000);
}

TEST(AgainstOracle, CaptureAndConnection) {
  EXPECT_GT(compare_with_oracle(options_for(1, small_table), 5000, 450, 6, random_tactic), 3000);
}

TEST(AgainstOracle, WithATinyTable) {
  EXPECT_GT(compare_with_oracle(options_for(1, tiny_table), 2000, 200, 6), 2000);
}

TEST(AgainstOracle, WithEachTechniqueOff) {
  std::uint32_t seed = 3000;
  EngineOptions plain = options_for(1, small_table);
  for (const NamedTechnique& technique : named_techniques) {
    EngineOptions options = options_for(1, small_table);
    options.techniques.*technique.on = plain.techniques.*technique.on = false;
    EXPECT_GT(compare_with_oracle(options, seed += 20, 20, 6), 100) << technique.name;
  }
  EXPECT_GT(compare_with_oracle(plain, seed + 20, 40, 6), 200);
}

Bounds value_of(Engine& engine, const Task& task) {
  return evaluate(*open(engine, task), task.start);
}

/// Tasks beyond the oracle's reach.
Task large_task(std::uint32_t seed) { return random_task(seed, 11); }

TEST(Invariance, SymmetriesAndColorsKeepTheValue) {
  Engine engine(options_for(1, small_table));
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const Task task = large_task(seed);
    const Bounds value = value_of(engine, task);
    ASSERT_TRUE(value.exact()) << task;
    ASSERT_EQ(value_of(engine, with_colors_swapped(task)), value) << task;
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
      ASSERT_EQ(value_of(engine, transformed(task, symmetry)), value) << symmetry << task;
    }
  }
}

TEST(Invariance, ThreadsKeepTheValue) {
  Engine one(options_for(1, small_table));
  Engine four(options_for(4, small_table));
  int compared = 0;
  // A helper may wake up late, so this goes on until enough of them have searched.
  for (int round = 0; round < 50 && compared < 5; ++round) {
    for (const Task& task : standard_tasks(150)) {
      const std::unique_ptr<Prover> alone = open(one, task);
      alone->allow_nodes(30'000);
      const Bounds value = evaluate(*alone, task.start);
      if (!value.exact() || alone->nodes() < 3000) continue;
      const std::unique_ptr<Prover> shared = open(four, task);
      ASSERT_EQ(evaluate(*shared, task.start), value) << task;
      // One thread always searches the same nodes.
      compared += shared->nodes() != alone->nodes() ? 1 : 0;
    }
  }
  EXPECT_GE(compared, 5);
}

TEST(Invariance, AProverThatIsAloneSearchesTheSameNodesOnAnyEngine) {
  Engine one(options_for(1, small_table));
  Engine four(options_for(4, small_table));
  std::uint64_t most = 0;
  for (const Task& task : standard_tasks(100)) {
    const auto nodes_on = [&](Engine& engine) {
      const std::unique_ptr<Prover> prover = engine.open_alone(task, Deadline::max(), {});
      prover->allow_nodes(30'000);
      evaluate(*prover, task.start);
      return prover->nodes();
    };
    const std::uint64_t nodes = nodes_on(one);
    ASSERT_EQ(nodes_on(four), nodes) << task;
    most = std::max(most, nodes);
  }
  EXPECT_GT(most, 3000);
}

}  // namespace
}  // namespace tsumego

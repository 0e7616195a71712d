#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "solver/engine.h"
#include "solver/evaluate.h"
#include "solver/search/parallel_search.h"
#include "solver/training/workload.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"

namespace tsumego {
namespace {

EngineOptions one_thread() {
  EngineOptions options;
  options.threads = 1;
  options.memory_bytes = std::size_t{64} << 20U;
  return options;
}

/// An empty corner of this size inside a wall, with one target.
Task walled_corner(int width, int height) {
  Task task{{Board(max_board_size), Color::black, {{0, 0}}},
            Color::black,
            PointSet::rectangle(width, height),
            {}};
  task.safe = task.region.grown() - task.region;
  for (const Point point : task.safe) task.start.board.set(point, Color::white);
  task.start.board.set({0, 0}, Color::black);
  return task;
}

void expect_boards_agree(const Task& task, std::uint32_t seed, int length) {
  std::mt19937 random(seed);
  const std::vector<Point> points(task.region.begin(), task.region.end());
  std::vector<Move> moves;
  Situation situation = task.start;
  for (int tries = 0; tries < length; ++tries) {
    moves.push_back(random() % 16 == 0 ? Move::pass() : points[random() % points.size()]);
    const bool legal = task.allows(situation, moves.back(), true);
    if (legal) situation = task.after(situation, moves.back());
    situation.after_quiet_pass = false;
    // Replaying is quadratic, so a long game is compared only now and then.
    if (tries % (length < 60 ? 1 : length / 6) == 0) {
      for (const VectorTarget* target : vector_targets()) {
        ASSERT_EQ(target->replay(task, moves, 1), legal ? std::optional(situation) : std::nullopt)
            << target->name << " seed " << seed << task << "after" << situation;
      }
    }
    if (!legal) moves.pop_back();
  }
}

TEST(SearchBoard, AgreesWithTheRulesBoardOnEveryTarget) {
  for (std::uint32_t seed = 0; seed < 100; ++seed)
    expect_boards_agree(random_task(seed, 11), seed, 59);
}

TEST(SearchBoard, AgreesInWindowsOfEverySize) {
  for (const auto& [width, height] :
       {std::pair(16, 8), {3, 16}, {9, 9}, {16, 16}, {17, 3}, {2, 52}, {19, 17}}) {
    expect_boards_agree(walled_corner(width, height), width, 4 * width * height);
  }
}

TEST(Search, EveryTargetSearchesTheSameNodes) {
  const std::vector<Task> tasks = standard_tasks(20);
  Engine widest(one_thread());
  const Cost expected = prove_all(widest, tasks, 0);
  EXPECT_GT(expected.nodes, 1000);
  for (const VectorTarget* target : vector_targets()) {
    EngineOptions options = one_thread();
    options.target = target;
    Engine engine(options);
    EXPECT_EQ(prove_all(engine, tasks, 0).nodes, expected.nodes) << target->name;
  }
}

/// Adds an empty point to the region, walled in and so far away that the window must grow.
Task stretched(Task task, Point far) {
  task.region.insert(far);
  for (const Point point : task.start.board.neighbours(far)) {
    task.start.board.set(point, opponent(task.defender));
    task.safe.insert(point);
  }
  return task;
}

TEST(Search, WiderWindowsGiveTheSameValues) {
  Engine engine(one_thread());
  int compared = 0;
  for (const Task& task : standard_tasks(30)) {
    const Bounds value = evaluate(*engine.open(task, Deadline::max()), task.start);
    for (const Point far : {Point{14, 14}, Point{18, 18}}) {
      if (task.region.grown().grown().contains(far)) continue;
      const Task wide = stretched(task, far);
      ASSERT_EQ(evaluate(*engine.open(wide, Deadline::max()), wide.start), value) << wide;
      ++compared;
    }
  }
  EXPECT_GT(compared, 50);
}

// These tasks are too large for the oracle, and large enough for the eye bound's rarer cases.
TEST(Search, StaticKnowledgeAndZonesKeepTheValuesOfLargerTasks) {
  EngineOptions plain = one_thread();
  plain.techniques.eye_bound = plain.techniques.miai = plain.techniques.zones = false;
  plain.techniques.gates = false;
  Engine with(one_thread());
  Engine without(plain);
  int compared = 0;
  for (const Task& task : standard_tasks(400)) {
    if ((task.region & task.start.board.empty_points()).size() > 8) continue;
    const std::unique_ptr<Prover> slow = without.open(task, Deadline::max());
    slow->allow_nodes(20'000);
    const Bounds bounds = evaluate(*slow, task.start);
    const Value value = evaluate(*with.open(task, Deadline::max()), task.start).least;
    ASSERT_TRUE(bounds.least <= value && value <= bounds.most) << task;
    compared += bounds.exact() ? 1 : 0;
  }
  EXPECT_GT(compared, 50);
}

TEST(Search, GivesUpAtItsNodeLimit) {
  Engine engine(one_thread());
  const Task task = walled_corner(6, 5);
  const std::unique_ptr<Prover> prover = engine.open(task, Deadline::max());
  prover->allow_nodes(500);
  EXPECT_FALSE(evaluate(*prover, task.start).exact());
  EXPECT_LT(prover->nodes(), 600);
}

Proof sized(float size) {
  Proof proof = Proof::outright(Side::attacker);
  proof.size = size;
  return proof;
}

TEST(Table, AProofAnswersOnlyTheQuestionsItCovers) {
  Table table(1 << 16);
  table.store({1, 2}, {Side::defender, false, 2}, {7, 8});
  Table::Entry entry{};
  EXPECT_EQ(table.find({1, 2}, {3, false}, entry), Table::Found::nothing);
  EXPECT_EQ(table.find({1, 2}, {0, true}, entry), Table::Found::nothing);
  EXPECT_EQ(table.find({1, 3}, {0, false}, entry), Table::Found::nothing);
  ASSERT_EQ(table.find({1, 2}, {-1, false}, entry), Table::Found::proof);
  EXPECT_EQ(entry.zone, (PackedZone{7, 8}));
  table.clear();
  EXPECT_EQ(table.find({1, 2}, {-1, false}, entry), Table::Found::nothing);
}

TEST(Table, ReplacesTheLeastWork) {
  Table one_bucket(128);
  for (const std::uint64_t size : {8, 2, 16, 4, 32})
    one_bucket.store({size, 0}, sized(static_cast<float>(size)), {});
  Table::Entry entry{};
  for (const std::uint64_t size : {2, 4, 8, 16, 32}) {
    EXPECT_EQ(one_bucket.find({size, 0}, {}, entry) == Table::Found::proof, size != 2) << size;
  }
}

TEST(Table, KeepsItsEntriesAsItGrowsToItsLimit) {
  constexpr std::size_t bytes = 700'032;
  Table table(bytes);
  const auto key = [](std::uint32_t i) { return Key{i, i * 4'294'000U}; };
  for (std::uint32_t i = 1; i <= 1000; ++i) table.store(key(i), sized(1), {i, 0});
  while (table.crowded(SIZE_MAX)) table.grow();
  EXPECT_EQ(table.bytes_in_use(), bytes);
  Table::Entry entry{};
  for (std::uint32_t i = 1; i <= 1000; ++i) {
    ASSERT_EQ(table.find(key(i), {}, entry), Table::Found::proof) << i;
    ASSERT_EQ(entry.zone[0], i);
  }
}

}  // namespace
}  // namespace tsumego

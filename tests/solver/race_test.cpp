#include <gtest/gtest.h>

#include <random>
#include <set>

#include "solver/engine.h"
#include "solver/evaluate.h"
#include "solver/search/eyes/big_eye.h"
#include "tests/support/printers.h"
#include "tests/support/random_races.h"

namespace tsumego {
namespace {

EngineOptions options_with(Techniques techniques) {
  return {.threads = 1, .memory_bytes = std::size_t{32} << 20U, .techniques = techniques};
}

TEST(Race, EqualMovesAndStaticKnowledgeKeepTheValue) {
  Engine pruning(options_with({}));
  Engine plain(options_with({.eye_bound = false, .race_counts = false, .equal_moves = false}));
  std::set<Outcome> outcomes;
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    const Task task = random_race(random);
    const Bounds expected = evaluate(*plain.open(task, Deadline::max()), task.start);
    ASSERT_EQ(evaluate(*pruning.open(task, Deadline::max()), task.start), expected) << task;
    outcomes.insert(expected.least.outcome());
  }
  EXPECT_GE(outcomes.size(), 3U);
}

/// An empty eye whose points all touch the chain, from pairs of points that are beside each other.
BigEye eye_of(int size, std::initializer_list<std::pair<int, int>> pairs) {
  BigEye eye;
  eye.points = eye.by_chain = static_cast<std::uint8_t>((1U << size) - 1);
  for (const auto& [one, other] : pairs) {
    eye.neighbours[one] |= 1U << other;
    eye.neighbours[other] |= 1U << one;
  }
  return eye;
}

// Players count 3, 5, 8 and 12 liberties for them. The last of those is the capture.
TEST(Race, BigEyesHaveTheLibertiesThatPlayersCount) {
  const BigEye three = eye_of(3, {{0, 1}, {1, 2}});
  const BigEye square = eye_of(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
  const BigEye bulky = eye_of(5, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}});
  BigEye rabbity = eye_of(6, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {0, 5}});
  rabbity.by_chain &= ~1U;
  EXPECT_EQ(least_spare_moves(three), 2);
  EXPECT_EQ(least_spare_moves(square), 4);
  EXPECT_EQ(least_spare_moves(bulky), 7);
  EXPECT_EQ(most_spare_moves(bulky), BigEye::endless);

  rabbity.fillers = 1;
  EXPECT_EQ(least_spare_moves(rabbity), 10);
  rabbity.outside = 2;
  EXPECT_EQ(most_spare_moves(rabbity), 13);
}

}  // namespace
}  // namespace tsumego

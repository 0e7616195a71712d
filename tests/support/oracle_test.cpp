#include "tests/support/oracle.h"

#include <gtest/gtest.h>

#include <map>
#include <stdexcept>

#include "tests/support/drawing.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"
#include "tests/support/symmetry.h"

namespace tsumego {
namespace {

Value value_of(const Task& task) { return Oracle(task).value(task.start); }
Value value_of(Side mover, std::string_view drawing) { return value_of(task_from(mover, drawing)); }

TEST(Oracle, StraightThreeGoesToWhoeverTakesItsMiddle) {
  const Task task = task_from(Side::defender, R"(
      +------------
      | . . . X O .
      | X X X X O .
      | O O O O O .)");
  const Oracle oracle(task);
  EXPECT_EQ(oracle.value(task.start), Value::alive());
  EXPECT_EQ(oracle.value(task.after(task.start, "B19"_point)), Value::alive());
  EXPECT_EQ(oracle.value(task.after(task.start, "A19"_point)), Value::dead());
  EXPECT_EQ(oracle.value(task.after(task.start, Move::pass())), Value::dead());

  Situation foreign = task.start;
  foreign.board.set("D19"_point, Color::white);
  EXPECT_THROW(oracle.value(foreign), std::out_of_range);
}

TEST(Oracle, ASekiStands) {
  EXPECT_EQ(value_of(Side::attacker, R"(
      +----------------
      | . O O O . X O .
      | X X X X X X O .
      | O O O O O O O .)"),
            Value::seki());
}

TEST(Oracle, OnePassDoesNotCostALivingGroupItsFullLife) {
  const Task task = task_from(Side::defender, R"(
      +--------------
      | . . . . X O .
      | X X X X X O .
      | O O O O O O .)");
  EXPECT_EQ(Oracle(task).value_with(task.start, Move::pass()), Value::alive());
}

TEST(Oracle, BentFourInTheCornerIsDead) {
  EXPECT_EQ(value_of(Side::defender, R"(
      +------------
      | O O . X O .
      | O X X X O .
      | . X O O O .
      | X X O . . .
      | O O O . . .)"),
            Value::dead());
}

TEST(Oracle, TheSideThatTakesAKoMakesTheOtherFindAThreat) {
  const Task task = task_from(Side::defender, R"(
      +--------------
      | . X . x O O .
      | X X X O . O .
      | O O X X O O .
      | . O O O O . .)");
  const Oracle oracle(task);
  const Situation taken = task.after(task.start, "E18"_point);
  EXPECT_EQ(oracle.value(task.start), Value::ko(Side::attacker, 1));
  EXPECT_EQ(oracle.value(taken), Value::ko(Side::attacker, 1));
  EXPECT_EQ(oracle.value(task.after(taken, "D18"_point)), Value::ko(Side::defender, 1));
}

TEST(Oracle, LinkingUpIsFullLife) {
  const std::string_view drawing = R"(
      +------------
      | . X X . X .
      | X X O O X .
      | O O O . . .)";
  EXPECT_EQ(value_of(Side::defender, drawing), Value::alive());
  EXPECT_EQ(value_of(Side::attacker, drawing), Value::dead());
}

TEST(Oracle, MoreThreatsNeverHurtAndSymmetryChangesNothing) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Task task = random_task(seed, 6);
    const Oracle oracle(task);
    for (const Situation& situation : random_game(task, seed, 8)) {
      const Value value = oracle.value(situation);
      for (Value asked = Value::alive(); asked > Value::dead(); asked = asked.below()) {
        ASSERT_EQ(oracle.winner(situation, asked.question()) == Side::defender, asked <= value)
            << task << situation;
      }
    }
    const Task image = transformed(task, static_cast<int>(seed % symmetry_count));
    ASSERT_EQ(value_of(with_colors_swapped(image)), oracle.value(task.start)) << task;
  }
}

TEST(RandomTasks, AreClosedAndCoverEveryOutcome) {
  std::map<Outcome, int> counts;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const Task task = random_task(seed, 6);
    ASSERT_EQ((task.region.grown() & task.start.board.points()) - task.safe, task.region) << task;
    const Oracle oracle(task);
    for (const Situation& situation : oracle.telling_situations()) {
      ++counts[oracle.value(situation).outcome()];
    }
  }
  for (const Outcome outcome : {Outcome::dead, Outcome::ko, Outcome::seki, Outcome::alive}) {
    EXPECT_GE(counts[outcome], 50) << static_cast<int>(outcome);
  }
}

}  // namespace
}  // namespace tsumego

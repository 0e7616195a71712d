#include "solver/explanation.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "solver/engine.h"
#include "solver/explain/grader.h"
#include "tests/support/drawing.h"
#include "tests/support/oracle_prover.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"

namespace tsumego {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Detail everything{.all_moves = true, .tree = true};

Explanation explained(Side mover, std::string_view drawing, Detail detail = {}) {
  const Task task = task_from(mover, drawing);
  const Oracle oracle(task);
  OracleProver prover(task, oracle);
  return explain(prover, task.start, oracle.value(task.start), detail);
}

constexpr std::string_view straight_three = R"(
    +------------
    | . . . X O .
    | X X X X O .
    | O O O O O .)";

TEST(Explain, ADeadShapeIsNotFilledIn) {
  const Explanation explanation = explained(Side::attacker, straight_three);
  EXPECT_THAT(explanation.best, ElementsAre("B19"_point));
  EXPECT_THAT(explanation.line, ElementsAre("B19"_point));
  EXPECT_FALSE(explanation.settled);
}

TEST(Explain, ALostPositionHasNoBestMove) {
  const Explanation explanation = explained(Side::defender, R"(
      +----------
      | . . X O .
      | . . X O .
      | X X X O .
      | O O O O .)",
                                            everything);
  EXPECT_THAT(explanation.best, IsEmpty());
  ASSERT_THAT(explanation.tree, testing::Not(IsEmpty()));
  EXPECT_FALSE(explanation.tree[0].right);
  EXPECT_EQ(explanation.tree[0].children.size(), 1) << "the refutation";
}

TEST(Explain, ASekiIsLeftAlone) {
  const Explanation explanation = explained(Side::attacker, R"(
      +----------------
      | . O O O . X O .
      | X X X X X X O .
      | O O O O O O O .)");
  EXPECT_THAT(explanation.line, ElementsAre(Move::pass()));
  EXPECT_TRUE(explanation.settled);
  EXPECT_EQ(explanation.by, Survival::seki);
}

TEST(Explain, AForcingMoveIsNotTheSolution) {
  // C19 and D19 threaten to link up, and White has to cut. Then G19 is still to be played.
  const std::string_view drawing = R"(
      +----------------------
      | . X . . X . . . X O .
      | . X O O X X X X X O .
      | . . . O O O O O O O .)";
  EXPECT_THAT(explained(Side::defender, drawing).best, ElementsAre("G19"_point));
  const Explanation all = explained(Side::defender, drawing, everything);
  EXPECT_THAT(all.best, ElementsAre("G19"_point, "C19"_point, "D19"_point));
  EXPECT_THAT(all.delays, ElementsAre("C19"_point, "D19"_point));
}

TEST(Explain, AWeakerSolutionIsNoDelay) {
  const Explanation explanation = explained(Side::defender, R"(
      --------------
      O X . . . X O
      O X . . X X O
      O X X X X O O
      O O O O O O .)",
                                            everything);
  EXPECT_THAT(explanation.best,
              testing::UnorderedElementsAre("F19"_point, "G19"_point, "G18"_point));
  EXPECT_THAT(explanation.delays, IsEmpty());
}

TEST(Explain, TheLineEndsWhereTheKoIsTaken) {
  const Explanation explanation = explained(Side::attacker, R"(
      +--------------
      | . . . X . O .
      | . X X X O O .
      | X X O O O . .
      | O O O . . . .)");
  EXPECT_THAT(explanation.line, ElementsAre("B19"_point, "A19"_point, "A18"_point));
  ASSERT_TRUE(explanation.ko);
  EXPECT_EQ(explanation.ko->kind, KoKind::direct);
  EXPECT_EQ(explanation.ko->takes_first, Color::white);
}

TEST(Explain, RunningOutOfTimeIsReportedAndKeepsWhatIsProved) {
  const Task task = task_from(Side::attacker, straight_three);
  const Oracle oracle(task);
  OracleProver prover(task, oracle, 1);
  const Explanation explanation = explain(prover, task.start, Value::dead(), everything);
  EXPECT_FALSE(explanation.complete);
  EXPECT_THAT(explanation.best, ElementsAre("B19"_point));
}

/// Checks what an explanation says against the oracle.
class Checker {
 public:
  Checker(const Task& task, const Oracle& oracle) : task_(task), oracle_(oracle) {}

  void check(const Situation& situation, const Explanation& explanation) const {
    const Value value = oracle_.value(situation);
    const bool lost = loses_outright(task_.side(situation.mover), value);
    EXPECT_TRUE(explanation.complete);
    EXPECT_EQ(explanation.best.empty(), lost);
    EXPECT_EQ(explanation.settled, !lost && oracle_.value_with(situation, Move::pass()) == value);
    EXPECT_EQ(explanation.by.has_value(), value == Value::seki());
    EXPECT_EQ(explanation.ko.has_value(), value.outcome() == Outcome::ko);
    for (const Move move : explanation.best) EXPECT_EQ(oracle_.value_with(situation, move), value);
    if (!lost) {
      EXPECT_EQ(explanation.line.at(0), explanation.best.at(0));
      EXPECT_EQ(std::ranges::count(explanation.delays, explanation.best.at(0)), 0);
    }
    check_line(situation, explanation.line, value);
    for (const auto& [move, grade] : explanation.moves) {
      EXPECT_EQ(grade, oracle_.value_with(situation, move)) << move;
      if (lost || move.is_pass()) continue;
      EXPECT_EQ(std::ranges::count(explanation.best, move), grade == value ? 1 : 0) << move;
    }
    for (const Variation& first : explanation.tree) {
      EXPECT_EQ(first.right, !lost && first.value == value);
      check_tree(situation, first);
    }
  }

 private:
  void check_line(Situation situation, const std::vector<Move>& line, Value value) const {
    for (const Move move : line) {
      ASSERT_EQ(oracle_.value_with(situation, move), value) << move;
      ASSERT_FALSE(line.size() > 1 && move.is_pass() && situation.after_quiet_pass);
      situation = task_.after(situation, move);
    }
  }

  void check_tree(const Situation& situation, const Variation& variation) const {
    ASSERT_EQ(oracle_.value_with(situation, variation.move), variation.value) << variation.move;
    const Situation next = task_.after(situation, variation.move);
    for (const Variation& child : variation.children) check_tree(next, child);
  }

  const Task& task_;
  const Oracle& oracle_;
};

void check_situations(Prover& prover, const Oracle& oracle) {
  const Task& task = prover.task();
  for (const Situation& situation : oracle.telling_situations()) {
    SCOPED_TRACE(testing::Message() << situation << task.region);
    const Value value = oracle.value(situation);
    for (const Detail detail : {Detail{}, everything}) {
      Checker(task, oracle).check(situation, explain(prover, situation, value, detail));
    }
    if (testing::Test::HasFailure()) return;
  }
}

TEST(Explain, SaysOnlyWhatTheOracleConfirms) {
  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  for (std::uint32_t seed = 0; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Task task = random_task(seed, 6);
    const Oracle oracle(task);
    OracleProver unhelpful(task, oracle);
    check_situations(unhelpful, oracle);
    check_situations(*engine.open(task, deadline_in(0)), oracle);
  }
}

}  // namespace
}  // namespace tsumego

// Which question a position without marks is taken to ask.

#include <gtest/gtest.h>

#include "solver/analysis/corridors.h"
#include "tests/support/printers.h"
#include "tests/support/solving.h"

namespace tsumego {
namespace {

TEST(Question, ACornerIsNoWayOut) {
  Setting setting;
  setting.board = board_from(R"(
      +----------------
      | . . . . . . . .
      | . . . . . O X .
      | . . . O O X . X
      | . . O X X . . .
      | . X X . . . . .)");
  const std::vector<Corridor> corridors =
      corridors_of(Frame(setting.board, hypotheses(setting).front(), Fit::bare));
  EXPECT_FALSE(corridors.empty());
  for (const Corridor& corridor : corridors) EXPECT_EQ(corridor.exit, std::nullopt);
}

TEST(Question, AKillThatFailsOnlyToACrawlPastTheWallIsTheAnswer) {
  const Solution solution = solved(request_for(Color::white, R"(
      --------------------------
      . . O X . . . X X . . . .
      . . O X . . . X O O . . .
      . . O X X X X O . . . . .
      . O O O O O O O . . . . .)"));
  EXPECT_EQ(solution.explanation.best, std::vector<Move>{"J18"_point});
  EXPECT_EQ(solution.bounds.most, Value::dead());
  EXPECT_EQ(solution.certainty, Certainty::probable);
}

TEST(Question, AKillOfAllComesBeforeOneThatLeavesStraysAlive) {
  const Solution solution = solved(request_for(Color::white, R"(
      +----------------
      | . . . . O . . .
      | . X . O X O O .
      | . . X O X X O .
      | . X . X X . O .
      | O O O . . O O .
      | . . O O . . . .)"));
  EXPECT_EQ(solution.explanation.best, std::vector<Move>{"A17"_point});
  ASSERT_TRUE(solution.task);
  EXPECT_TRUE(solution.task->start.targets.contains("B18"_point));
  EXPECT_EQ(solution.bounds.most, Value::dead());
}

TEST(Question, DeadStonesAmongOthersOfTheirColourAreNoProblemUnlessNamed) {
  Request request = request_for(Color::black, R"(
      . . . . . . . .
      . . X X X X X X
      . O O O O O O X
      . O . X X O O X
      . O O O O O O X
      . . X X X X X X)");
  request.seconds = 0.01;
  request.likely_defender = Color::black;
  request.aim = Aim::live;
  const Solution unnamed = solved(request);
  EXPECT_TRUE(unnamed.unknown);
  EXPECT_EQ(unnamed.bounds.most, Value::dead());
  request.named = {"H13"_point};
  const Solution named = solved(request);
  EXPECT_FALSE(named.unknown);
  EXPECT_EQ(named.bounds.most, Value::dead());
}

TEST(Question, AProvedCaptureAnswersWhileTheWholeGroupIsInDoubt) {
  Request request = request_for(Color::white, R"(
      +-------------------+
      | . . . . . . . . . |
      | . . . . . . . . . |
      | . . . . . . . . . |
      | . . . O O O . X . |
      | . . O X X X . X . |
      | . . . O O O . . . |
      | . . . . . . . . . |
      | . . . . . . . . . |
      | . . . . . . . . . |
      +-------------------+)");
  request.seconds = 0.5;
  const Solution solution = solved(request);
  EXPECT_FALSE(solution.unknown);
  EXPECT_EQ(solution.explanation.best, (std::vector<Move>{Point{6, 4}}));
}

TEST(Question, APositionThatAsksNoneStillHasAGuess) {
  Request request = request_for(Color::black, R"(
      +----------------
      | . . . . . . . .
      | . . . O X . . .
      | . . O O X . . .
      | . . . . X . . .)");
  request.aim = Aim::opening_or_endgame;
  const Solution solution = solved(request);
  EXPECT_EQ(solution.unknown, UnknownReason::not_life_and_death);
  EXPECT_EQ(solution.certainty, Certainty::guess);
  ASSERT_TRUE(solution.promising);
  EXPECT_EQ(request.board.legality(Color::black, *solution.promising), Legality::legal);
  EXPECT_GT(solution.odds, 0);
}

}  // namespace
}  // namespace tsumego

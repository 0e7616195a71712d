#include <gtest/gtest.h>

#include <algorithm>

#include "solver/analysis/doubts.h"
#include "solver/solve.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

Request request_for(Color to_play, std::string_view drawing) {
  Request request;
  request.board = board_from(drawing);
  request.to_play = to_play;
  request.seconds = 30;
  return request;
}

Solution solved(const Request& request) {
  EngineOptions options;
  options.threads = 1;
  options.memory_bytes = std::size_t{64} << 20U;
  Engine engine(options);
  return solve(engine, request);
}

constexpr std::string_view three_with_open_wall = R"(
    +--------------
    | . . . O X . .
    | O O O O X . X
    | . X X X . X .
    | . . . . . . .
    | . X . . . . .)";

TEST(Framing, FindsTheDefenderAndTheTargetBehindAnOpenWall) {
  const Solution solution = solved(request_for(Color::black, three_with_open_wall));
  ASSERT_TRUE(solution.task);
  EXPECT_EQ(solution.task->defender, Color::white);
  EXPECT_TRUE(solution.task->start.targets.contains("B18"_point));
  EXPECT_EQ(solution.bounds, (Bounds{Value::dead(), Value::dead()}));
  EXPECT_EQ(solution.explanation.best, std::vector<Move>{"B19"_point});
  EXPECT_EQ(solution.frame, FrameKind::independent);
  EXPECT_EQ(solution.situation.board, board_from(three_with_open_wall));
}

TEST(Framing, LifeBehindTheAttackersFenceIsIndependent) {
  const Solution solution = solved(request_for(Color::white, three_with_open_wall));
  EXPECT_EQ(solution.bounds.least, Value::alive());
  EXPECT_EQ(solution.frame, FrameKind::independent);
  EXPECT_EQ(solution.fence_holder, Fence::attacker);
}

TEST(Framing, TheUsersRegionIsKept) {
  Request request = request_for(Color::black, three_with_open_wall);
  request.region = PointSet::rectangle(4, 2);
  const Solution solution = solved(request);
  EXPECT_EQ(solution.task->region, request.region);
  EXPECT_EQ(solution.bounds.most, Value::dead());
  // The group touches the fence, so with the fence in its own hands it has escaped.
  EXPECT_EQ(solution.frame, FrameKind::assumed);
  EXPECT_EQ(solution.other_bounds.least, Value::alive());
}

TEST(Framing, AWallStoneShortOfLibertiesCanBeCaptured) {
  const Solution solution = solved(request_for(Color::black, R"(
      +------------------
      | . X O O . . . . .
      | X X X O X X O . .
      | O O X X X O O . .
      | . O O O O . . O .
      | . . . . . . . . .)"));
  EXPECT_EQ(solution.task->defender, Color::black);
  EXPECT_FALSE(solution.safe.contains("D19"_point));
  EXPECT_EQ(solution.bounds.least, Value::alive());
}

constexpr std::string_view slide_under_a_short_wall = R"(
    +------------
    | . X . X . .
    | O . X X O .
    | O X O O O .
    | . . O . . .
    | . . . . . .
    | . . O . . .)";

TEST(Framing, AGroupThatGetsPastTheWallsEndIsOut) {
  const Solution solution = solved(request_for(Color::black, slide_under_a_short_wall));
  EXPECT_EQ(solution.bounds.least, Value::alive());
  EXPECT_EQ(solution.explanation.best, std::vector<Move>{"B16"_point});
  EXPECT_TRUE(solution.shares_fence());
  EXPECT_EQ(solution.frame, FrameKind::assumed);
  EXPECT_EQ(solution.other_bounds.most, Value::dead());
}

TEST(Framing, TheFenceLeavesRoomForAHaneUnderTheWall) {
  const Board board = board_from(R"(
      +--------------
      | . . . . . . .
      | . X . X X O .
      | . . X X O O .
      | . O O O . . .)");
  const Frame frame(board, readings(board, Color::black).front(), Fit::usual);
  EXPECT_TRUE(frame.region().contains("A16"_point));
  EXPECT_TRUE(frame.region().contains("G19"_point));
}

TEST(Framing, AStoneInTheCornerBehindTheWallIsNotSafe) {
  const Board board = board_from(R"(
      +------------------
      | . . O . . . . . .
      | . . . . X . X O .
      | . . . . X . X O .
      | . O X X X X O O .
      | . O O O O O . . .)");
  const Frame frame(board, readings(board, Color::black).front(), Fit::usual);
  EXPECT_FALSE(frame.safe().contains("C19"_point));
  EXPECT_TRUE(frame.safe().contains("B16"_point));
}

TEST(Framing, EachDoubtIsWiderAndFreesOneWeakChain) {
  const Board board = board_from(R"(
      +----------------
      | . . . X . O . .
      | . X X . X O . .
      | . . . X O . O .
      | . . O . O O . .
      | . . . O . . . .)");
  const Reading reading = readings(board, Color::black).front();
  const Frame usual(board, reading, Fit::usual);
  const std::vector<Frame> doubts = doubts_of(usual, usual, Frame(board, reading, Fit::roomy));
  for (const Frame& doubt : doubts) EXPECT_TRUE(doubt.holds(usual) && !usual.holds(doubt));
  ASSERT_TRUE(usual.safe().contains("F19"_point) && usual.safe().contains("E17"_point));
  EXPECT_TRUE(std::ranges::any_of(doubts, [](const Frame& doubt) {
    return doubt.region().contains("F19"_point) && doubt.safe().contains("E17"_point);
  }));
}

TEST(Framing, AnOpeningIsNoProblem) {
  const Solution solution = solved(request_for(Color::black, R"(
      +----------------
      | . . . . . . . .
      | . . . . . . . .
      | . . . . . O . .
      | . . . X . . . .)"));
  EXPECT_EQ(solution.unknown, UnknownReason::not_life_and_death);
  EXPECT_FALSE(solution.task);
}

TEST(Framing, ASettledGroupDoesNotSendTheSearchAfterItsWall) {
  const Solution solution = solved(request_for(Color::black, R"(
      +----------
      | . . X O .
      | X X X O .
      | O O O O .)"));
  EXPECT_EQ(solution.task->defender, Color::black);
  EXPECT_EQ(solution.bounds.most, Value::dead());
  EXPECT_LT(solution.nodes, 1000);
}

TEST(Framing, ALargeAreaBehindAWallIsClosed) {
  Request request;
  for (int i = 0; i <= 9; ++i) {
    request.board.set({i, 9}, Color::white);
    request.board.set({9, i}, Color::white);
  }
  request.board.set({7, 7}, Color::black);
  request.marked = {{7, 7}};
  request.seconds = 1e-6;
  const Solution solution = solved(request);
  EXPECT_EQ(solution.frame, FrameKind::closed);
  EXPECT_EQ(solution.task->region, PointSet::rectangle(9, 9));
  EXPECT_EQ(solution.unknown, UnknownReason::time);
  EXPECT_TRUE(solution.promising);
}

TEST(Race, TheFirstPlayerWinsThreeLibertiesAgainstThree) {
  for (const Color first : {Color::black, Color::white}) {
    Request request = request_for(first, R"(
        +----------------
        | O . X O . X . .
        | O . X O . X . .
        | O . X O . X . .
        | O O O X X X . .
        | . . . . . . . .)");
    request.marked = {"C19"_point, "D19"_point};
    const Solution solution = solved(request);
    EXPECT_EQ(solution.task->defender, first);
    EXPECT_EQ(solution.bounds.least, Value::alive());
    EXPECT_EQ(solution.captures, true);
  }
}

TEST(Race, ALostRaceOnTheOpenBoardIsAnswered) {
  Request request = request_for(Color::black, R"(
      +--------------
      | O X O . . . .
      | O X O X . . .
      | O X O X X . .
      | O . O . . . .
      | O O O . . . .)");
  request.marked = {"B19"_point, "C19"_point};
  const Solution solution = solved(request);
  EXPECT_FALSE(solution.fence.empty());
  EXPECT_FALSE(solution.unknown);
  EXPECT_EQ(solution.bounds.most, Value::dead());
}

TEST(Race, TwoSharedLibertiesMakeASeki) {
  Request request = request_for(Color::black, R"(
      +--------------
      | O X . O X . .
      | O X . O X . .
      | O X X O X . .
      | O O O X X . .
      | . . . . . . .)");
  request.marked = {"B19"_point, "D19"_point};
  const Solution solution = solved(request);
  EXPECT_EQ(solution.bounds, (Bounds{Value::seki(), Value::seki()}));
  EXPECT_EQ(solution.captures, false);
}

}  // namespace
}  // namespace tsumego

#include "board/board.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

#include "board/eyes.h"
#include "board/life.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

TEST(PointSet, IteratesInReadingOrder) {
  const PointSet points{{51, 51}, {0, 2}, {7, 0}};
  EXPECT_EQ(std::vector(points.begin(), points.end()),
            (std::vector<Point>{{7, 0}, {0, 2}, {51, 51}}));
  EXPECT_EQ(points.size(), 3);
}

TEST(PointSet, GrowsByOneStepAndStopsAtTheLargestBoard) {
  EXPECT_EQ((PointSet{{3, 3}}.grown()), (PointSet{{3, 2}, {2, 3}, {3, 3}, {4, 3}, {3, 4}}));
  EXPECT_EQ((PointSet{{51, 51}}.grown()), (PointSet{{51, 50}, {50, 51}, {51, 51}}));
}

TEST(PointSet, ComponentsFollowASpiralButNoDiagonal) {
  const Board board = board_from(R"(
      +------------
      | X X X X X .
      | . . . . X .
      | X X X . X .
      | X . . . X .
      | X X X X X .
      | . . . . . X)");
  const std::vector<PointSet> parts = board.stones(Color::black).components();
  ASSERT_EQ(parts.size(), 2);
  EXPECT_EQ(parts[0].size(), 17);
  EXPECT_EQ(parts[1], PointSet{"F14"_point});
}

TEST(Board, TakesAnyRectangleFrom2To52) {
  EXPECT_EQ(Board(2, 52).empty_points().size(), 104);
  EXPECT_EQ(Board(52).liberties({{51, 51}}).size(), 3);
  EXPECT_EQ(Board(5, 3).neighbours({4, 2}).size(), 2);
  EXPECT_THROW(Board(1, 9), std::invalid_argument);
  EXPECT_THROW(Board(9, 53), std::invalid_argument);
}

TEST(Board, OneMoveCapturesTwoChains) {
  Board board = board_from(R"(
      +----------
      | O . O O X
      | X O X X .)");
  EXPECT_EQ(board.liberties(board.chain("C19"_point)), PointSet{"B19"_point});
  EXPECT_EQ(board.play(Color::black, "B19"_point),
            (PointSet{"A19"_point, "C19"_point, "D19"_point}));
  EXPECT_FALSE(board.ko_point());
}

TEST(Board, RefusesAnIllegalMoveAndStaysAsItWas) {
  const Board before = board_from(R"(
      +--------
      | . O X .
      | X X X .)");
  Board board = before;
  EXPECT_EQ(board.legality(Color::white, "A19"_point), Legality::suicide);
  EXPECT_EQ(board.legality(Color::white, "C19"_point), Legality::occupied);
  EXPECT_EQ(board.legality(Color::white, Point{19, 0}), Legality::off_board);
  EXPECT_THROW(board.play(Color::white, "A19"_point), std::invalid_argument);
  EXPECT_EQ(board, before);
}

TEST(Board, AKoIsBannedForOneTurn) {
  Board board = board_from(R"(
      +--------
      | . O X .
      | O X . .)");
  board.play(Color::black, "A19"_point);
  EXPECT_EQ(board.ko_point(), "B19"_point);
  EXPECT_EQ(board.legality(Color::white, "B19"_point), Legality::ko);
  EXPECT_EQ(board.legality(Color::black, "B19"_point), Legality::legal);
  board.play(Color::white, Move::pass());
  EXPECT_EQ(board.legality(Color::white, "B19"_point), Legality::legal);
}

TEST(Board, ASnapbackIsNoKo) {
  Board board = board_from(R"(
      +----------
      | X . O X .
      | O O O X .
      | X X X X .)");
  EXPECT_EQ(board.play(Color::white, "B19"_point).size(), 1);
  EXPECT_FALSE(board.ko_point());
  EXPECT_EQ(board.play(Color::black, "A19"_point).size(), 5);
}

TEST(Board, ASafeStoneNeedsNoLiberty) {
  Board board = board_from(R"(
      +------
      | O . X
      | X X .)");
  const PointSet safe{"A19"_point};
  EXPECT_EQ(board.legality(Color::white, "B19"_point, safe), Legality::legal);
  EXPECT_TRUE(board.play(Color::black, "B19"_point, safe).empty());
}

TEST(Eyes, AtTheEdgeOneDiagonalMakesAnEyeFalse) {
  const Board board = board_from(R"(
      +--------------
      | . X . X O . .
      | X X X O O . .)");
  EXPECT_EQ(eye_at(board, "A19"_point, Color::black), Eye::real);
  EXPECT_EQ(eye_at(board, "C19"_point, Color::black), Eye::false_eye);
  EXPECT_EQ(eye_at(board, "A19"_point, Color::white), Eye::none);
  EXPECT_EQ(eye_at(board, "F19"_point, Color::white), Eye::none);
}

TEST(Eyes, InTheCentreItTakesTwoDiagonals) {
  Board board = board_from(R"(
      O X .
      X . X
      . X .)");
  EXPECT_EQ(eye_at(board, "E15"_point, Color::black), Eye::real);
  board.set("F14"_point, Color::white);
  EXPECT_EQ(eye_at(board, "E15"_point, Color::black), Eye::false_eye);
}

TEST(Eyes, TwoHeadedDragonHasTwoRealEyes) {
  Board board = board_from(R"(
      +-------------+
      | . X X X X X |
      | X O O O O X |
      | X O . O O X |
      | X O O . O X |
      | X O O O O X |
      | X X X X X . |
      +-------------+)");
  EXPECT_EQ(eye_at(board, "A19"_point, Color::black), Eye::real);
  EXPECT_EQ(unconditionally_alive(board, Color::black), board.stones(Color::black));
  board.set("F14"_point, Color::black);
  EXPECT_EQ(eye_at(board, "A19"_point, Color::black), Eye::real) << "one chain rings it";
  board.set("F14"_point, Color::white);
  board.set("F15"_point, Color::white);
  EXPECT_EQ(eye_at(board, "A19"_point, Color::black), Eye::false_eye);
}

TEST(Life, TwoEyesLiveAndOneDoesNot) {
  Board board = board_from(R"(
      +----------
      | . X . X O
      | X X X X O
      | O O O O O)");
  EXPECT_EQ(unconditionally_alive(board, Color::black), board.stones(Color::black));
  EXPECT_TRUE(unconditionally_alive(board, Color::white).empty());
  board.set("C19"_point, Color::black);
  EXPECT_TRUE(unconditionally_alive(board, Color::black).empty());
}

TEST(Life, AFalseEyeFallsWithItsWeakChain) {
  const Board board = board_from(R"(
      +------------
      | . X . X . O
      | X X X O O O
      | O O O O . .)");
  EXPECT_TRUE(unconditionally_alive(board, Color::black).empty());
}

TEST(Life, AnEyeCountsOnlyIfAllItsEmptyPointsAreLiberties) {
  Board board = board_from(R"(
      +------------
      | . . X . X .
      | . . X X X .
      | X X X . . .)");
  EXPECT_TRUE(unconditionally_alive(board, Color::black).empty());
  board.set("A19"_point, Color::white);
  EXPECT_EQ(unconditionally_alive(board, Color::black), board.stones(Color::black));
}

TEST(Life, SafeStonesLiveAndSpoilEyes) {
  const Board board = board_from(R"(
      +--------------
      | O . X . X . X
      | X X X X X . X)");
  const PointSet friends{"G19"_point, "G18"_point};
  EXPECT_EQ(unconditionally_alive(board, Color::black, {"G18"_point}), board.stones(Color::black));
  EXPECT_EQ(unconditionally_alive(board, Color::black, {"G18"_point, "A19"_point}), friends);
}

}  // namespace
}  // namespace tsumego

#include "solver/explain/technique.h"

#include <gtest/gtest.h>

#include "tests/support/drawing.h"

namespace tsumego {
namespace {

/// What is said of a line that Black starts against the white stones.
std::string told(std::string_view drawing, const std::vector<Move>& moves,
                 Outcome outcome = Outcome::dead, GoalKind goal = GoalKind::life) {
  const Board board = board_from(drawing);
  std::string text;
  for (const auto [technique, number] : find_techniques({board,
                                                         {},
                                                         board.stones(Color::white),
                                                         goal,
                                                         Color::white,
                                                         Color::black,
                                                         moves,
                                                         outcome})) {
    text += (text.empty() ? "" : " ") + technique_sentence(technique, std::to_string(number));
  }
  return text;
}

constexpr std::string_view three_in_a_row = R"(
    +-------------
    | . O . . . O X
    | O O O O O O X
    | X X X X X X X)";

TEST(Technique, ThrowInHasOneLiberty) {
  EXPECT_EQ(told(three_in_a_row, {"C19"_point}), "1 is a throw-in.");
  EXPECT_EQ(told(three_in_a_row, {"D19"_point}), "");
}

TEST(Technique, TakingAKoIsNoThrowIn) {
  EXPECT_EQ(told(R"(
      +-------------
      | . O . O X .
      | O O O X X .
      | X X X X . .)",
                 {"C19"_point}, Outcome::ko),
            "");
}

TEST(Technique, NeedsTheWinningSide) {
  EXPECT_EQ(told(three_in_a_row, {"C19"_point}, Outcome::alive), "");
}

TEST(Technique, SnapbackNeedsTheLastLiberty) {
  EXPECT_EQ(told(R"(
      +---------
      | . . O X
      | O O O X
      | X X X X)",
                 {"A19"_point, "B19"_point, "A19"_point}),
            "1 sets up a snapback.");
  EXPECT_EQ(told(R"(
      +---------
      | . . O X
      | O O O X
      | . X X X)",
                 {"A19"_point, "B19"_point}),
            "1 is a throw-in.");
}

TEST(Technique, SnapbackMayUseAStoneThatIsThereAlready) {
  constexpr std::string_view drawing = R"(
      +---------
      | X . O X
      | O O O X
      | . X X X)";
  EXPECT_EQ(told(drawing, {"A17"_point}), "1 sets up a snapback.");
  EXPECT_EQ(told(drawing, {"A16"_point}), "");
}

TEST(Technique, ThrowInMakesAnEyeFalseOnlyAtACut) {
  EXPECT_EQ(told(R"(
      +-----------------
      | . O . . O O . X
      | O O O O X X X X
      | . X X X X . . .)",
                 {"D19"_point, "C19"_point}),
            "1 is a throw-in. 1 makes an eye false.");
  EXPECT_EQ(told(R"(
      +-----------------
      | . O . . O O . X
      | O O O O O X X X
      | . X X X X . . .)",
                 {"D19"_point, "C19"_point}),
            "1 is a throw-in.");
}

TEST(Technique, EyeInTheCentreIsFalseWithTwoCornersTaken) {
  EXPECT_EQ(told(R"(
      X O O .
      O . O .
      O O . X)",
                 {"F14"_point}),
            "1 makes an eye false.");
  EXPECT_EQ(told(R"(
      . O O .
      O . O .
      O O . X)",
                 {"F14"_point}),
            "");
}

TEST(Technique, ConnectAndDieForbidsTheConnection) {
  EXPECT_EQ(told(R"(
      +---------------
      | . O . O O . X
      | O O O X X X X
      | X X X X . . .)",
                 {"F19"_point}),
            "After 1 it is connect-and-die.");
  EXPECT_EQ(told(R"(
      +---------------
      | . O . O O . X
      | O O O X X X X
      | . X X X . . .)",
                 {"F19"_point}),
            "");
}

TEST(Technique, ShortageOfLibertiesForbidsAtariFromEitherSide) {
  EXPECT_EQ(told(R"(
      +-----------------
      | X O . . . O X
      | X O O X O O X
      | X X X O X X X
      | . . . O . . .)",
                 {"D19"_point}),
            "1 uses a shortage of liberties.");
  EXPECT_EQ(told(R"(
      +-----------------
      | X O . . . O .
      | X O O X O O .
      | X X X O X X X
      | . . . O . . .)",
                 {"D19"_point}),
            "");
}

TEST(Technique, BulkyFiveNeedsItsShapeAndItsVitalPoint) {
  constexpr std::string_view bulky_five = R"(
      +-----------
      | . . . O X
      | . . O O X
      | O O O X X
      | X X X X .)";
  EXPECT_EQ(told(bulky_five, {"B19"_point}), "After 1 the eye space is a dead bulky five.");
  EXPECT_EQ(told(bulky_five, {"B18"_point}), "");
  EXPECT_EQ(told(R"(
      +-------------
      | . . . . O X
      | O . O O O X
      | O O O X X X
      | X X X X . .)",
                 {"B19"_point}),
            "");
}

TEST(Technique, BentFourBendsAroundTheCorner) {
  EXPECT_EQ(told(R"(
      +-----------
      | X X . O X
      | . O O O X
      | . O X X X
      | O O X . .
      | X X X . .)",
                 {"A18"_point}),
            "After 1 the shape is a bent four in the corner.");
  EXPECT_EQ(told(R"(
      ----------+
      X O . . . |
      X O O O . |
      X X X O O |
      . . X X X |)",
                 {"S19"_point}, Outcome::ko),
            "After 1 the shape is a bent four in the corner.");
  EXPECT_EQ(told(R"(
      +-----------
      | . . . O X
      | O O . O X
      | X O O O X
      | X X X X X)",
                 {"B19"_point}, Outcome::ko),
            "");
}

TEST(Technique, UnderTheStonesCutsWhereAPlacementDoesNot) {
  const std::vector<Move> moves = {"D18"_point, "B18"_point, "C18"_point};
  EXPECT_EQ(told(R"(
      +-------------
      | X O X X O .
      | X . X . O .
      | X X O O O .
      | . X X X X .)",
                 moves),
            "3 plays under the stones.");
  EXPECT_EQ(told(R"(
      +-------------
      | X O X X O .
      | X . X . O .
      | X O O O O .
      | . X X X X .)",
                 moves),
            "");
}

constexpr std::string_view cutting_stone = R"(
    +-------------
    | . . . . . .
    | . . . . . .
    | . . . . X .
    | . . . O X .
    | . . X X . .)";

TEST(Technique, ANetBarsTheWayWithoutTouching) {
  const auto capture = [](Point move, Outcome outcome) {
    return told(cutting_stone, {move}, outcome, GoalKind::capture);
  };
  EXPECT_EQ(capture("C17"_point, Outcome::dead), "1 is a net.");
  EXPECT_EQ(capture("C17"_point, Outcome::alive), "");
  EXPECT_EQ(capture("D17"_point, Outcome::dead), "");
}

TEST(Technique, ALadderTurnsAndACrawlDoesNot) {
  const std::vector<Move> ladder = {"D17"_point, "C16"_point, "B16"_point, "C17"_point,
                                    "C18"_point};
  EXPECT_EQ(told(cutting_stone, ladder, Outcome::dead, GoalKind::capture), "1 starts a ladder.");
  EXPECT_EQ(told(cutting_stone, ladder, Outcome::alive, GoalKind::capture),
            "The ladder from 1 is broken.");
  EXPECT_EQ(told(R"(
      +-------------
      | . . . . O X
      | . . . . . X)",
                 {"E18"_point, "D19"_point, "D18"_point, "C19"_point, "C18"_point}, Outcome::dead,
                 GoalKind::capture),
            "");
}

}  // namespace
}  // namespace tsumego

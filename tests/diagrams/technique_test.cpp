#include "diagrams/technique.h"

#include <gtest/gtest.h>

#include "tests/diagrams/samples.h"
#include "tests/support/drawing.h"

namespace tsumego::diagrams {
namespace {

/// What is said of a line that Black starts against the white stones.
std::string told(std::string_view drawing, const std::vector<Move>& moves,
                 std::optional<Fate> fate = Fate::dies) {
  Study study;
  study.board = board_from(drawing);
  study.targets = study.board.stones(Color::white);
  std::string text;
  for (const Sighting sighting :
       find_techniques(study, {LineKind::solution, alternating(Color::black, moves), "", fate})) {
    text += (text.empty() ? "" : " ") + sentence(sighting);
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
                 {"C19"_point}, Fate::ko),
            "");
}

TEST(Technique, NeedsAProofAndTheWinningSide) {
  EXPECT_EQ(told(three_in_a_row, {"C19"_point}, std::nullopt), "");
  EXPECT_EQ(told(three_in_a_row, {"C19"_point}, Fate::survives), "");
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

TEST(Technique, ShortageOfLibertiesForbidsTheConnection) {
  EXPECT_EQ(told(R"(
      +---------------
      | . O . O O . X
      | O O O X X X X
      | X X X X . . .)",
                 {"F19"_point}),
            "1 uses a shortage of liberties.");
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
                 {"S19"_point}, Fate::ko),
            "After 1 the shape is a bent four in the corner.");
  EXPECT_EQ(told(R"(
      +-----------
      | . . . O X
      | O O . O X
      | X O O O X
      | X X X X X)",
                 {"B19"_point}, Fate::ko),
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

}  // namespace
}  // namespace tsumego::diagrams

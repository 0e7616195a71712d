#include "diagrams/figure.h"

#include <gtest/gtest.h>

#include "diagrams/lesson.h"
#include "diagrams/sensei.h"
#include "tests/diagrams/samples.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego::diagrams {
namespace {

std::vector<Figure> figures_of(std::string_view drawing, const std::vector<Move>& moves) {
  const Board board = board_from(drawing);
  return sequence_figures(board, alternating(Color::black, moves), crop(board, {}));
}

int count_stars(int size) {
  const Board board(size);
  const Window window = crop(board, {});
  int count = 0;
  for (const Point point : board.points()) count += window.is_star_point(point) ? 1 : 0;
  return count;
}

std::array<int, 4> sides(const Window& window) {
  return {window.left, window.top, window.right, window.bottom};
}

TEST(Window, ShowsNearEdgesAndCutsFarOnes) {
  Board board;
  board.set({9, 3}, Color::black);
  EXPECT_EQ(sides(crop(board, {})), (std::array{8, 0, 10, 4}));
  board.set({9, 3}, std::nullopt);
  board.set({9, 9}, Color::black);
  EXPECT_EQ(sides(crop(board, {})), (std::array{8, 8, 10, 10}));
}

TEST(Window, ShowsTheWallButNotTheRestOfTheGame) {
  Board board = straight_three().board;
  board.set("Q4"_point, Color::white);
  EXPECT_EQ(sides(crop(board, {"A19"_point, "C19"_point})), (std::array{0, 0, 5, 3}));
}

TEST(Window, HasTheCustomaryStarPoints) {
  EXPECT_EQ(count_stars(19), 9);
  EXPECT_EQ(count_stars(13), 5);
  EXPECT_EQ(count_stars(9), 5);
  EXPECT_EQ(count_stars(4), 0);
}

TEST(Sequence, NotesPassesAndMovesOnOneCapturedStone) {
  const auto figures = figures_of(R"(
      +---------
      | . . O X
      | O O O X
      | X X X X)",
                                  {"A19"_point, "B19"_point, "A19"_point, Move::pass()});
  ASSERT_EQ(figures.size(), 1);
  EXPECT_EQ(notes_text(figures[0]), "3 at 1, 4 elsewhere");
}

TEST(Sequence, MarksAnUnnumberedStoneThatANoteNeeds) {
  const auto figures = figures_of(R"(
      +-----------
      | . O . O X
      | O O O X X)",
                                  {"C19"_point, "D19"_point});
  ASSERT_EQ(figures.size(), 1);
  EXPECT_EQ(notes_text(figures[0]), "2 at □ after a ko threat");
  EXPECT_EQ(figures[0].find("D19"_point)->mark, Mark::square);
}

TEST(Sequence, OnlyALongLineStartsANewFigureWhereAChainWasCaptured) {
  const char* const corner = R"(
      +-----------
      | X . . O X
      | O O O O X)";
  std::vector<Move> line{"B19"_point, "C19"_point, "B19"_point};
  const auto whole = figures_of(corner, line);
  ASSERT_EQ(whole.size(), 1);
  EXPECT_EQ(notes_text(whole[0]), "3 at 1");

  line.resize(11, Move::pass());
  const auto figures = figures_of(corner, line);
  ASSERT_EQ(figures.size(), 2);
  EXPECT_EQ(figures[1].find("B19"_point)->number, 3);
  EXPECT_EQ(figures[1].find("A19"_point), nullptr);
}

TEST(Sequence, SplitsALongLineEvenly) {
  const auto figures = figures_of("X", std::vector(11, Move::pass()));
  ASSERT_EQ(figures.size(), 2);
  EXPECT_EQ(figures[0].moves, 6);
  EXPECT_EQ(figures[1].first_number, 7);
}

TEST(Sequence, CanBeReplayedFromItsFiguresAndNotes) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Study study;
    study.board = Board(3 + static_cast<int>(seed % 3), 4);
    std::vector<Play> plays = random_line(study.board, 45, seed);
    // A file's line need not alternate.
    if (seed % 4 == 0) plays.insert(plays.begin(), {Color::black, Move::pass()});
    study.lines = {{LineKind::solution, plays, "", std::nullopt}};

    Board board = study.board;
    std::vector<Play> read;
    for (const Replay& reading :
         follow_diagrams(sensei_text(illustrate(study, 1, {.problem = false})), study.board)) {
      board.lift_ko();
      ASSERT_EQ(reading.before, board);
      board = reading.after;
      read.insert(read.end(), reading.plays.begin(), reading.plays.end());
    }
    ASSERT_TRUE(read == plays);
  }
}

TEST(Lesson, StartsAVariationAtTheFigureInWhichItDiffers) {
  Study study = straight_three();
  std::vector<Move> moves{"A19"_point, Move::pass(), "B19"_point, "C19"_point, "B19"_point};
  moves.resize(11, Move::pass());
  const auto plays = alternating(Color::black, moves);
  study.lines[1] = {LineKind::variation, plays, "Ko.", std::nullopt, 5, "5 differs."};
  const Lesson lesson = illustrate(study, 1);
  ASSERT_EQ(lesson.answers.size(), 2);
  EXPECT_EQ(lesson.answers[1].heading, "Variation");
  EXPECT_EQ(lesson.answers[1].first_number, 5);
  EXPECT_EQ(lesson.answers[1].caption, "5 differs. Ko.");
  EXPECT_EQ(illustrate(study, 1, {.solution = false}).answers.at(0).first_number, 1);
}

TEST(Lesson, DrawsALineUpToItsIllegalMove) {
  Study study = straight_three();
  study.lines[0].plays.push_back({Color::white, "A18"_point});
  const Figure figure = illustrate(study, 1).answers.at(0);
  EXPECT_EQ(figure.moves, 1);
  EXPECT_EQ(figure.caption, "Move 2 of this line breaks the rules.");
}

TEST(Lesson, WithoutAnAnswerShowsTheProblem) {
  Study study;
  study.board = straight_three().board;
  study.goal = "Black to play.";
  const Lesson lesson = illustrate(study, 1, {.problem = false});
  ASSERT_EQ(lesson.figures().size(), 1);
  EXPECT_EQ(lesson.figures()[0]->caption, "Black to play.");
}

}  // namespace
}  // namespace tsumego::diagrams

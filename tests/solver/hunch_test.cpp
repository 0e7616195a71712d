#include "solver/analysis/hunch.h"

#include <gmock/gmock.h>

#include "board/symmetry.h"
#include "problems/reader.h"
#include "solver/analysis/vote.h"
#include "solver/training/book_moves.h"
#include "solver/training/shapes.h"
#include "tests/support/printers.h"
#include "tests/support/solving.h"

namespace tsumego {
namespace {

constexpr std::string_view bulky_five = R"(
    +----------------
    | . . . O X . . .
    | . . O O X . X .
    | O O O X X . . .
    | X X X X . . . .
    | . . . . . . . .)";

TEST(Hunch, SeesAVitalPointForEitherSide) {
  for (const Color mover : both_colors) {
    const Hunch hunch(board_from(bulky_five), mover);
    ASSERT_FALSE(hunch.ideas().empty());
    EXPECT_EQ(hunch.ideas().front().move, Move("B19"_point));
    EXPECT_GT(hunch.share_of("B19"_point), 0.5F);
    EXPECT_NEAR(hunch.share_in(board_from(bulky_five).points()), 1, 0.02);
  }
}

TEST(Hunch, IsTheSameWhenTheBoardIsTurnedAndTheColoursAreSwapped) {
  Board board = board_from(bulky_five);
  // It lies outside the window that the network sees.
  board.set("S2"_point, Color::white);
  const Hunch plain(board, Color::black);
  ASSERT_FALSE(plain.ideas().empty());
  for (int way = 1; way < Symmetry::count; ++way) {
    const Symmetry view = Symmetry::numbered(way);
    Board turned(board.width(), board.height());
    for (const Color color : both_colors) {
      for (const Point stone : view.image(board, board.stones(color)))
        turned.set(stone, opponent(color));
    }
    const Hunch hunch(turned, Color::white);
    for (const auto& [move, share] : plain.ideas())
      EXPECT_EQ(hunch.share_of(view.image_of(board, move.point())), share) << way;
  }
}

TEST(Hunch, HasNoIdeaWhereStonesAreSpreadOverTheBoard) {
  Board board(19, 19);
  EXPECT_TRUE(Hunch(board, Color::black).ideas().empty());
  for (const Point stone : {"B2"_point, "B18"_point, "S2"_point, "S18"_point})
    board.set(stone, Color::white);
  EXPECT_TRUE(Hunch(board, Color::black).ideas().empty());
}

TEST(Hunch, GuessesWhereNoQuestionHasAMove) {
  const Hunch hunch(board_from(bulky_five), Color::black);
  const std::optional<Vote> vote = vote_of({}, hunch, 1);
  ASSERT_TRUE(vote);
  EXPECT_EQ(vote->move, Move("B19"_point));
  EXPECT_EQ(vote->backer, nullptr);
  EXPECT_FALSE(vote_of({}, Hunch(), 1));
}

TEST(Hunch, LearnsABooksAnswerAndNotItsWrongTries) {
  ReadOptions reading;
  reading.answers = true;
  const Problem problem =
      parse_problems(
          "(;SZ[19]AW[da][ab:db]AB[ea:ec][ac:dc](;B[ba]C[Correct])(;B[aa];W[ba]C[Wrong]))", reading)
          .at(0);
  Setting setting;
  setting.board = problem.board;
  const TaughtProblem taught{setting, verify::read_book(problem)};
  std::mt19937 random(1);
  std::size_t longest = 0;
  for (int line = 0; line < 8; ++line) {
    const std::vector<Sample> samples = sample_book_moves(taught, random);
    longest = std::max(longest, samples.size());
    for (const Sample& sample : samples)
      EXPECT_EQ(std::ranges::count(sample.labels, UINT8_MAX, &Sample::MoveLabel::share), 1);
  }
  // The wrong line has its refutation too.
  EXPECT_EQ(longest, 2U);
  EXPECT_EQ(has_right_hunch(taught, built_in_reader()), true);
}

TEST(Hunch, HoldsOutTheSameTenthOfABookHoweverItIsTurned) {
  TaughtProblem problem;
  problem.book.start.claim = Claim::right;
  int held_out = 0;
  std::mt19937 random(1);
  for (int count = 0; count < 500; ++count) {
    const Board board = problem.setting.board = random_brawl(random);
    const bool is_held_out = problem.is_held_out();
    held_out += is_held_out ? 1 : 0;
    const Symmetry view = Symmetry::numbered(count % Symmetry::count);
    problem.setting.board = Board(board.width(), board.height());
    for (const Point stone : view.image(board, board.points() - board.empty_points()))
      problem.setting.board.set(stone, Color::white);
    EXPECT_EQ(problem.is_held_out(), is_held_out);
  }
  EXPECT_NEAR(held_out, 50, 20);
}

}  // namespace
}  // namespace tsumego

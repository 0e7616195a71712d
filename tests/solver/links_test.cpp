#include <gtest/gtest.h>

#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactical_questions.h"
#include "tests/support/printers.h"
#include "tests/support/solving.h"

namespace tsumego {
namespace {

/// Whether Black's stones count as linked without a search, with White to play.
bool is_plainly_linked(std::string_view drawing) {
  Setting setting;
  const Board& board = setting.board = board_from(drawing);
  const Hypothesis link = tactical_hypothesis(board, GoalKind::connect, board.stones(Color::black));
  const Task task = first_frame(setting, link, Fit::usual).task(Color::white, Fence::attacker);
  Engine engine(repeatable_engine());
  const std::optional<Decision> decision =
      engine.open(task, Deadline::max())->recall(task.start, Value::alive().question());
  return decision && decision->winner == Side::defender;
}

TEST(SecureLinks, ATigersMouthLinks) {
  EXPECT_TRUE(is_plainly_linked(R"(
    X X O .
    X . . .
    O X O .
    . X X .)"));
}

TEST(SecureLinks, AMouthInWhichAThrowInStartsAKoDoesNot) {
  EXPECT_FALSE(is_plainly_linked(R"(
    X X O .
    X . . O
    O X O .
    . X X .)"));
}

}  // namespace
}  // namespace tsumego

#include <gtest/gtest.h>

#include "board/symmetry.h"
#include "solver/analysis/choice.h"
#include "solver/analysis/first_frame.h"
#include "solver/instructions.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"
#include "tests/support/solving.h"

namespace tsumego {
namespace {

Request life_request(Color to_play, std::string_view drawing) {
  Request request = request_for(to_play, drawing);
  request.goal = GoalKind::life;
  return request;
}

constexpr std::string_view three_with_open_wall = R"(
    +--------------
    | . . . O X . .
    | O O O O X . X
    | . X X X . X .
    | . . . . . . .
    | . X . . . . .)";

TEST(Analysis, FindsTheDefenderAndTheTargetBehindAnOpenWall) {
  const Solution solution = solved(life_request(Color::black, three_with_open_wall));
  ASSERT_TRUE(solution.task);
  EXPECT_EQ(solution.task->defender, Color::white);
  EXPECT_TRUE(solution.task->start.targets.contains("B18"_point));
  EXPECT_EQ(solution.bounds, (Bounds{Value::dead(), Value::dead()}));
  EXPECT_EQ(solution.explanation.best, std::vector<Move>{"B19"_point});
  EXPECT_EQ(solution.frame, FrameKind::independent);
  EXPECT_EQ(solution.situation.board, board_from(three_with_open_wall));
}

TEST(Analysis, LifeBehindTheAttackersFenceIsIndependent) {
  const Solution solution = solved(life_request(Color::white, three_with_open_wall));
  EXPECT_EQ(solution.bounds.least, Value::alive());
  EXPECT_EQ(solution.frame, FrameKind::independent);
  EXPECT_EQ(solution.fence_holder, Fence::attacker);
}

TEST(Analysis, TheUsersRegionIsKept) {
  Request request = life_request(Color::black, three_with_open_wall);
  request.region = PointSet::rectangle(4, 2);
  const Solution solution = solved(request);
  EXPECT_EQ(solution.task->region, request.region);
  EXPECT_EQ(solution.bounds.most, Value::dead());
  // The group touches the fence, so with the fence in its own hands it has escaped.
  EXPECT_EQ(solution.frame, FrameKind::assumed);
  EXPECT_EQ(solution.other_bounds.least, Value::alive());
}

TEST(Analysis, AWallStoneShortOfLibertiesCanBeCaptured) {
  const Solution solution = solved(life_request(Color::black, R"(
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

TEST(Analysis, AGroupThatGetsPastTheWallsEndIsOut) {
  const Solution solution = solved(life_request(Color::black, slide_under_a_short_wall));
  EXPECT_EQ(solution.bounds.least, Value::alive());
  EXPECT_EQ(solution.explanation.best, std::vector<Move>{"B16"_point});
  EXPECT_TRUE(solution.shares_fence());
  EXPECT_EQ(solution.frame, FrameKind::assumed);
  EXPECT_EQ(solution.other_bounds.most, Value::dead());
}

TEST(Analysis, AStoneInTheCornerBehindTheWallIsNoPremise) {
  Request request = life_request(Color::black, R"(
      +------------------
      | . . O . . . . . .
      | . . . . X . X O .
      | . . . . X . X O .
      | . O X X X X O O .
      | . O O O O O . . .)");
  request.seconds = 0.2;
  const Solution solution = solved(request);
  EXPECT_FALSE(solution.safe.contains("C19"_point));
  EXPECT_TRUE(solution.safe.contains("C15"_point));
}

TEST(Analysis, TheDefenderGetsNoPostBesideHisSafeStones) {
  Request request = life_request(Color::white, R"(
      +----------------
      | . O O O . . O .
      | O O O O X X . .
      | X X X X X X . .)");
  const Solution unbounded = solved(request);
  EXPECT_EQ(unbounded.bounds.most, Value::dead());

  // F19 lies beside the safe stone. As White's post, it would let E19 link up.
  request.region = PointSet::rectangle(5, 2);
  const Solution solution = solved(request);
  EXPECT_EQ(solution.frame, FrameKind::assumed);
  EXPECT_EQ(solution.fence_holder, Fence::defender);
  EXPECT_EQ(solution.other_bounds.most, Value::dead());
}

constexpr std::string_view tripod = R"(
    +----------------
    | . . X . . . . .
    | . . . X O . . .
    | . X X O O O O .
    | . . O O . . . .
    | . . O . . . . .
    | . . O . . . . .
    | . . O . . . . .)";

TEST(Analysis, TheTripodGroupLives) {
  Request request = request_for(Color::white, tripod);
  impose(Aim::kill, request);
  const Solution solution = solved(request);
  EXPECT_FALSE(solution.unknown);
  EXPECT_EQ(solution.task->defender, Color::black);
  EXPECT_EQ(solution.bounds.least, Value::alive());
}

constexpr std::string_view l_group = R"(
    +----------------
    | . . . . . . . .
    | . . X O . . . .
    | . . X O . O . .
    | X X X O . . . .
    | O O O . . . . .
    | . . . O . . . .)";

TEST(Analysis, ADoubtThatIsLeftOpenIsAPremise) {
  const Request request = life_request(Color::white, tripod);
  Engine engine({.threads = 1, .memory_bytes = std::size_t{64} << 20U, .techniques = {}});
  Analysis analysis(engine, request, Deadline::max());
  const Query query{first_frame(request, hypotheses(request).front(), Fit::usual), Color::white};

  const Evidence hurried = analysis.establish(query, {.value = 1'000'000, .doubts = 100});
  ASSERT_EQ(hurried.bounds.most, Value::dead());
  EXPECT_EQ(hurried.kind(), FrameKind::assumed);
  EXPECT_TRUE(hurried.is_in_doubt(Doubt::Subject::edge));

  const Evidence thorough = analysis.establish(query, usual_budget(10'000'000));
  EXPECT_EQ(thorough.bounds.least, Value::alive());
  EXPECT_TRUE(thorough.doubts.empty());
}

TEST(Analysis, NothingIsSearchedTwice) {
  const Request request = life_request(Color::black, three_with_open_wall);
  Engine engine({.threads = 1, .memory_bytes = std::size_t{64} << 20U, .techniques = {}});
  Analysis analysis(engine, request, Deadline::max());
  const Query query{first_frame(request, hypotheses(request).front(), Fit::usual), Color::black};
  ASSERT_EQ(analysis.establish(query, usual_budget(1'000'000)).kind(), FrameKind::independent);
  const std::uint64_t nodes = analysis.nodes();
  EXPECT_EQ(analysis.establish(query, usual_budget(1'000'000)).kind(), FrameKind::independent);
  EXPECT_EQ(analysis.nodes(), nodes);
}

/// With the other colours, and so that the corner moves.
Request turned(const Request& request, Symmetry view) {
  Request result = request;
  result.board = Board();
  for (const Color color : {Color::black, Color::white}) {
    for (const Point point : view.image(request.board, request.board.stones(color)))
      result.board.set(point, opponent(color));
  }
  result.to_play = opponent(request.to_play);
  return result;
}

TEST(Analysis, ATurnedPositionTakesTheSameNodes) {
  for (const std::string_view drawing : {tripod, l_group, slide_under_a_short_wall}) {
    const Request request = life_request(Color::white, drawing);
    const Solution plain = solved(request);
    for (const Symmetry view : {Symmetry{true, false, false}, {false, true, true}}) {
      const Solution solution = solved(turned(request, view));
      EXPECT_EQ(solution.bounds, plain.bounds) << drawing;
      EXPECT_EQ(solution.task->region, view.image(request.board, plain.task->region)) << drawing;
      EXPECT_EQ(solution.nodes, plain.nodes) << drawing;
    }
  }
}

TEST(Analysis, DetailAndThreadsChangeNeitherFrameNorValue) {
  for (const std::string_view drawing : {tripod, l_group, slide_under_a_short_wall}) {
    for (const Color first : {Color::black, Color::white}) {
      Request request = life_request(first, drawing);
      const Solution plain = solved(request);
      request.detail = {.all_moves = true, .tree = true};
      const Solution detailed = solved(request, 3);
      EXPECT_EQ(detailed.bounds, plain.bounds) << drawing;
      EXPECT_EQ(detailed.frame, plain.frame) << drawing;
      EXPECT_EQ(detailed.task->region, plain.task->region) << drawing;
      EXPECT_EQ(detailed.doubts, plain.doubts) << drawing;
    }
  }
}

TEST(Analysis, AnOpeningIsNoProblem) {
  const Solution solution = solved(life_request(Color::black, R"(
      +----------------
      | . . . . . . . .
      | . . . . . . . .
      | . . . . . O . .
      | . . . X . . . .)"));
  EXPECT_EQ(solution.unknown, UnknownReason::not_life_and_death);
  EXPECT_FALSE(solution.task);
}

TEST(Analysis, ASettledGroupDoesNotSendTheSearchAfterItsWall) {
  const Solution solution = solved(life_request(Color::black, R"(
      +----------
      | . . X O .
      | X X X O .
      | O O O O .)"));
  EXPECT_EQ(solution.task->defender, Color::black);
  EXPECT_EQ(solution.bounds.most, Value::dead());
  EXPECT_LT(solution.nodes, 1000);
}

TEST(Analysis, ALargeAreaBehindAWallIsClosed) {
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
  EXPECT_EQ(solution.unknown, UnknownReason::time);
  EXPECT_TRUE(solution.promising);
}

TEST(Race, TheFirstPlayerWinsThreeLibertiesAgainstThree) {
  for (const Color first : {Color::black, Color::white}) {
    Request request = life_request(first, R"(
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
  Request request = life_request(Color::black, R"(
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
  Request request = life_request(Color::black, R"(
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

// One question, one verdict: whoever asks, and with however much time.

#include <gmock/gmock.h>

#include <array>
#include <random>

#include "solver/analysis/candidates.h"
#include "solver/status/group.h"
#include "tests/support/printers.h"
#include "tests/support/solving.h"

namespace tsumego {
namespace {

constexpr std::array<std::string_view, 3> open_shapes{R"(
    +--------------
    | . . . O X . .
    | O O O O X . X
    | . X X X . X .
    | . . . . . . .
    | . X . . . . .)",
                                                      R"(
    +----------------
    | . . . . . . . .
    | . . X O . . . .
    | . . X O . O . .
    | X X X O . . . .
    | O O O . . . . .)",
                                                      R"(
    +----------------
    | . . . . . . . .
    | X X X X X O O .
    | O O O O O . . .
    | . . . . . O . .)"};

/// One of those shapes, with a stone less.
Request varied_request(unsigned seed) {
  std::mt19937 random(seed);
  Request request = request_for(random() % 2 == 0 ? Color::black : Color::white,
                                open_shapes[seed % open_shapes.size()]);
  const PointSet all = request.board.points() - request.board.empty_points();
  const std::vector<Point> stones(all.begin(), all.end());
  request.board.set(stones[random() % stones.size()], std::nullopt);
  request.seconds = 0.3;
  return request;
}

std::optional<Outcome> outcome_of(const Verdict& verdict) {
  return verdict.unknown ? std::nullopt : std::optional(verdict.bounds.least.outcome());
}

TEST(OneVerdict, HoldsForStatusAllMovesPlayAndMoreTime) {
  int moves_played = 0;
  int proved = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Request request = varied_request(seed);
    SCOPED_TRACE(testing::Message() << seed << request.board);
    const Solution plain = solved(request);
    EXPECT_EQ(plain.certainty == Certainty::guess, plain.unknown.has_value());

    Engine engine(repeatable_engine());
    const GroupStatus status = group_status(engine, request, engine.deadline_in(request.seconds));
    EXPECT_EQ(outcome_of(status.of(request.to_play).solution), outcome_of(plain));
    if (!plain.remark.empty()) {
      EXPECT_EQ(status.status, std::nullopt);
    }

    Request graded = request;
    graded.detail.all_moves = true;
    const Solution all = solved(graded);
    EXPECT_EQ(all.bounds, plain.bounds);
    if (plain.unknown) continue;
    const std::vector<Move>& best = all.explanation.best;
    for (std::size_t i = 0; i < std::min<std::size_t>(3, best.size()) && !all.explanation.settled;
         ++i) {
      const Move move = best[i];
      Request after = request;
      after.play = {move};
      const Solution next = solved(after);
      if (next.unknown) continue;
      EXPECT_EQ(outcome_of(next), outcome_of(plain)) << move;
      ++moves_played;
    }

    if (plain.certainty != Certainty::proved) continue;
    Request longer = request;
    longer.seconds = 2;
    const Solution later = solved(longer);
    EXPECT_EQ(later.bounds, plain.bounds);
    EXPECT_EQ(later.situation.targets, plain.situation.targets);
    ++proved;
  }
  EXPECT_GE(moves_played, 3);
  EXPECT_GE(proved, 3);
}

TEST(OneVerdict, TheTextLeavesOnlyItsOwnQuestions) {
  Request request = request_for(Color::black, open_shapes[1]);
  const auto is_life_of_black = [](const Candidate& any) {
    return any.hypothesis().goal.kind == GoalKind::life &&
           any.hypothesis().defender == Color::black;
  };
  EXPECT_FALSE(std::ranges::all_of(candidates(request), is_life_of_black));
  request.aim = Aim::live;
  request.likely_defender = Color::black;
  EXPECT_FALSE(candidates(request).empty());
  EXPECT_TRUE(std::ranges::all_of(candidates(request), is_life_of_black));
}

TEST(OneVerdict, ARacingChainIsChasedOnce) {
  Request request = request_for(Color::black, R"(
      +----------------
      | . X O . . . . .
      | . X O . X . . .
      | . X O . X . . .
      | O O X X X . . .
      | . O . . . . . .
      | . O . . . . . .
      | . . . . . . . .)");
  const PointSet chain = request.board.chain({2, 0});
  request.pressed = chain;
  EXPECT_EQ(std::ranges::count_if(candidates(request),
                                  [&](const Candidate& any) {
                                    const Hypothesis& asked = any.hypothesis();
                                    return asked.goal.is_tactical() && asked.targets == chain;
                                  }),
            1);
}

TEST(OneVerdict, AWallIsNotSafeForLinkingWithStonesThatAreShutIn) {
  // The three white stones on the D line have three liberties, and link only to the corner.
  const Solution solution = solved(request_for(Color::white, R"(
      +------------------
      | . O . O X . . . .
      | X O . O X . O . .
      | . X . O X X . O .
      | . X X X O . O O .
      | . X . . O O . . .)"));
  EXPECT_NE(solution.bounds.most, Value::dead());
}

TEST(OneVerdict, ThoroughGoesOnWithAProbableAnswer) {
  Request request = request_for(Color::white, R"(
      +--------------------
      | . . . . . . . . . .
      | . X X X X X X O . .
      | . O O O O O O O . .)");
  request.seconds = 1.5;
  const Solution quick = solved(request);
  request.thorough = true;
  const Solution thorough = solved(request);
  EXPECT_EQ(quick.certainty, Certainty::probable);
  EXPECT_EQ(thorough.bounds, quick.bounds);
  EXPECT_GT(thorough.nodes, 3 * quick.nodes);
}

}  // namespace
}  // namespace tsumego

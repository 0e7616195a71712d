#include "solver/explore/explorer.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "problems/reader.h"
#include "solver/instructions.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

class Exploring : public testing::Test {
 protected:
  static Request example(const std::string& name) {
    const std::string path = TSUMEGO_SOURCE_DIR "/problems/examples/" + name + ".sgf";
    return Instructions().request(read_problems(path).front());
  }
  static Request open_three() {
    Request request;
    request.board = board_from(R"(
        +--------------
        | . . . O X . .
        | O O O O X . X
        | . X X X . X .
        | . . . . . . .
        | . X . . . . .)");
    return request;
  }
  static std::map<Move, Value> grades(Explorer& explorer, const Explorer::Line& line) {
    std::map<Move, Value> values;
    EXPECT_TRUE(explorer.grade(line, never, [&](const TriedMove& move, int /*left*/) {
      EXPECT_TRUE(values.emplace(move.line.front(), move.value).second);
    }));
    return values;
  }

  static inline const Deadline never = Deadline::max();
  Engine engine{{1, std::size_t{32} << 20U, 1, {}}};
};

TEST_F(Exploring, ASearchGoesOnFromAGlanceToTheSameValue) {
  EngineOptions options;
  options.threads = 1;
  Engine alone(options);
  const Request request = example("29-carpenters-square");
  const Solution direct = Explorer(alone, request).solve({}, never);
  Explorer explorer(alone, request);
  const Solution first = explorer.glance({}, 0.01, Deadline::by_nodes(0.01));
  const Solution later = explorer.solve({}, never);
  EXPECT_TRUE(first.unknown);
  EXPECT_EQ(later.bounds, direct.bounds);
  // It counts both runs.
  EXPECT_LT(later.nodes, first.nodes + direct.nodes);
}

TEST_F(Exploring, AGlanceDoesNotCostAProblemWithManySolutionsItsAnswer) {
  Request request;
  request.board = board_from(R"(
      +----------------
      | . . . . . . . .
      | . O O O . . . .
      | . O X X . X . .
      | . X X . . . . .)");
  const Solution direct = Explorer(engine, request).solve({}, Deadline::by_nodes(1));
  Explorer explorer(engine, request);
  explorer.glance({}, 0.1, Deadline::by_nodes(0.04));
  const Solution later = explorer.solve({}, Deadline::by_nodes(1));
  EXPECT_FALSE(later.unknown);
  EXPECT_EQ(later.odds, direct.odds);
}

TEST_F(Exploring, GradesAsSolveDoesBeforeAndAfterTheBestMove) {
  for (const char* name : {"11-bulky-five-dies", "39-direct-ko", "46-under-the-stones"}) {
    Request request = example(name);
    Explorer explorer(engine, request);
    const Explorer::Line main = explorer.solve({}, never).explanation.line;
    request.detail.all_moves = true;
    for (const Explorer::Line& line : {Explorer::Line(), Explorer::Line{main.front()}}) {
      request.play = line;
      const Solution expected = solve(engine, request);
      std::map<Move, Value> values;
      for (const auto& [move, value] : expected.explanation.moves) values.emplace(move, value);
      EXPECT_EQ(explorer.solve(line, never).bounds, expected.bounds) << name;
      EXPECT_EQ(grades(explorer, line), values) << name;
      EXPECT_EQ(explorer.solve({Move::pass()}, never).bounds.least,
                grades(explorer, {}).at(Move::pass()));
    }
  }
}

TEST_F(Exploring, AMoveInsideTheProofTakesFewNodes) {
  Explorer explorer(engine, example("29-carpenters-square"));
  const Solution first = explorer.solve({}, never);
  ASSERT_GT(first.explanation.line.size(), 2);
  Explorer::Line line;
  for (const Move move : first.explanation.line) {
    line.push_back(move);
    const Solution next = explorer.solve(line, never);
    EXPECT_EQ(next.bounds.least.outcome(), Outcome::ko);
    EXPECT_LT(next.nodes, first.nodes / 10) << line.size();
  }
}

TEST_F(Exploring, AFailureComesWithItsRefutation) {
  Explorer explorer(engine, example("02-straight-three-lives"));
  std::map<Move, Explorer::Line> lines;
  explorer.grade({}, never, [&](const TriedMove& move, int) { lines[move.line[0]] = move.line; });
  EXPECT_THAT(lines["A19"_point],
              testing::ElementsAre("A19"_point, testing::AnyOf("B19"_point, "C19"_point)));
}

TEST_F(Exploring, ALineThatLeavesTheFrameGetsANewOneAboutTheSameStones) {
  Explorer explorer(engine, open_three());
  const Solution first = explorer.solve({}, never);
  const Explorer::Line line{"Q4"_point};
  EXPECT_TRUE(explorer.covers({"B19"_point}));
  EXPECT_FALSE(explorer.covers(line));
  const Solution next = explorer.solve(line, never);
  EXPECT_EQ(next.situation.targets, first.situation.targets);
  EXPECT_EQ(next.situation.board.at("Q4"_point), Color::black);
  EXPECT_EQ(next.bounds.least, Value::alive());
  EXPECT_EQ(grades(explorer, line).at("B19"_point), Value::alive());
  EXPECT_EQ(explorer.solve({"B19"_point}, never).bounds.most, Value::dead());
}

TEST_F(Exploring, AnIllegalMoveIsNamed) {
  Explorer explorer(engine, open_three());
  EXPECT_THAT(
      [&] {
        explorer.solve({"B19"_point, "B19"_point}, never);
      },
      testing::ThrowsMessage<RequestError>(testing::HasSubstr("White can't play B19")));
}

TEST_F(Exploring, AWatchCallsASearchOffAndTheEngineGoesOn) {
  Request hard;
  hard.board =
      parse_problems("(;AB[ag:gg][ha:hg]AW[ah:ih][ia:ig][bb][dd][ee][be][eb])").front().board;
  hard.to_play = Color::white;
  hard.marked = {"A13"_point};
  Explorer explorer(engine, hard);
  {
    const Engine::Watch watch(engine, [] { return false; });
    EXPECT_EQ(explorer.solve({}, never).unknown, UnknownReason::time);
  }
  EXPECT_FALSE(explorer.covers({}));
  EXPECT_EQ(solve(engine, example("02-straight-three-lives")).bounds.least, Value::alive());
}

}  // namespace
}  // namespace tsumego

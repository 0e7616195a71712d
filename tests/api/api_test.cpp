#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <future>
#include <stdexcept>

#include "tsumego/tsumego.h"

namespace tsumego::api {
namespace {

using testing::HasSubstr;

const std::string straight_three = R"(
$$B Three
$$ +------------
$$ | . . . X O .
$$ | X X X X O .
$$ | O O O O O .)";

const std::string six_in_the_corner =
    "(;PL[B]GN[Six]AB[ad][bd][cd][dd][eb][ec][ed][fa][fb]AW[ac][bc][cc][da][db][dc]MA[ac])";

Answer only(const std::string& text, const Options& options = {}) {
  const std::vector<Answer> answers = solve(text, options);
  EXPECT_EQ(answers.size(), 1U);
  return answers.at(0);
}

TEST(Api, TakesTheFirstPlayersAim) {
  const Answer answer = only("(;PL[B]AB[co][dp][ep]AW[do])", {.aim = Aim::capture});
  EXPECT_EQ(answer.goal, Goal::capture);
  EXPECT_EQ(answer.outcome, Outcome::dead);
  EXPECT_EQ(answer.best, "D6");
}

TEST(Api, SolvesADiagram) {
  const Answer answer = only(straight_three);
  EXPECT_EQ(answer.name, "Three");
  EXPECT_EQ(answer.error, "");
  EXPECT_EQ(answer.outcome, Outcome::alive);
  EXPECT_EQ(answer.defender, Color::black);
  EXPECT_FALSE(answer.ko || answer.assumed);
  EXPECT_EQ(answer.best, "B19");
  EXPECT_EQ(answer.line.at(0), "B19");
  EXPECT_THAT(answer.verdict, HasSubstr("lives with B19"));
  EXPECT_THAT(answer.json, HasSubstr(R"("best":["ba"])"));
}

TEST(Api, TakesThePlayerAndTheTargetFromTheOptions) {
  const Answer answer = only(straight_three, {.to_play = Color::white, .targets = {"A18"}});
  EXPECT_EQ(answer.to_play, Color::white);
  EXPECT_EQ(answer.outcome, Outcome::dead);
  EXPECT_THAT(only(straight_three, {.targets = {"A19"}}).error, HasSubstr("A19 is not a stone"));
}

TEST(Api, NamesTheColourThatNeedsKoThreats) {
  const Answer answer = only(six_in_the_corner);
  EXPECT_EQ(answer.outcome, Outcome::ko);
  ASSERT_TRUE(answer.ko);
  EXPECT_EQ(answer.ko->needs, Color::white);
  EXPECT_EQ(answer.ko->threats, 1);
}

TEST(Api, ABadProblemKeepsItsPlaceAndStopsNoOther) {
  const std::vector<Answer> answers =
      solve(six_in_the_corner + "\n(;SZ[9]AB[ss])\n" + six_in_the_corner, {.threads = 2});
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[0].outcome, Outcome::ko);
  EXPECT_EQ(answers[1].outcome, Outcome::unknown);
  EXPECT_THAT(answers[1].error, testing::StartsWith("text:2:"));
  EXPECT_EQ(answers[2].outcome, Outcome::ko);
}

TEST(Api, TextWithoutProblemsIsAnError) {
  EXPECT_NE(only("").error, "");
  EXPECT_NE(only("Dear Sir,").error, "");
}

TEST(Api, OutOfTimeIsUnknown) {
  const Answer answer = only(R"(
$$W
$$ +------------------
$$ | . . . . . . . O .
$$ | . . . . . . . O .
$$ | . . . . X . . O .
$$ | . . X . . . . O .
$$ | . . . . . . . O .
$$ | O O O O O O O O .)",
                             {.seconds = 1e-6, .targets = {"C16"}});
  EXPECT_EQ(answer.error, "");
  EXPECT_EQ(answer.outcome, Outcome::unknown);
  EXPECT_EQ(answer.best, "");
}

TEST(Api, RefusesOptionsOutOfRange) {
  EXPECT_THROW(solve(straight_three, {.seconds = NAN}), std::invalid_argument);
  EXPECT_THROW(solve(straight_three, {.threads = -1}), std::invalid_argument);
  EXPECT_THROW(solve(straight_three, {.memory_mib = 0}), std::invalid_argument);
}

TEST(Api, TakesCallsFromSeveralThreads) {
  auto other = std::async(std::launch::async, [] { return only(six_in_the_corner); });
  EXPECT_EQ(only(straight_three).outcome, Outcome::alive);
  EXPECT_EQ(other.get().outcome, Outcome::ko);
}

}  // namespace
}  // namespace tsumego::api

#include <gtest/gtest.h>

#include <optional>
#include <string_view>
#include <vector>

#include "problems/reader.h"
#include "solver/explain/difficulty.h"
#include "solver/solve.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

using enum Outcome;

constexpr std::optional<Move> any_move;

/// What Go theory says of a shape.
struct Known {
  std::string_view name;
  Outcome outcome;
  std::optional<Move> best = {};
  std::optional<KoKind> ko = {};
  std::optional<Survival> by = {};
};

std::vector<Known> known_results() {
  return {
      {"Two-point eye", dead},
      {"Straight three lives", alive, "B19"_point},
      {"Straight three dies", dead, "B19"_point},
      {"Bent three", dead, "G19"_point},
      {"Square four", dead},
      {"Straight four", alive},
      {"Bent four on the side", alive},
      {"Twisted four", alive},
      {"Pyramid four", dead, "G19"_point},
      {"Straight five", alive},
      {"Bulky five dies", dead, "G19"_point},
      {"Bulky five lives", alive, "G19"_point},
      {"Crossed five", dead, "G13"_point},
      {"Rabbity six", dead, "G13"_point},
      {"Rectangular six on the side", alive},
      {"Rectangular six, no liberty", dead, "B18"_point},
      {"Rectangular six, one liberty", ko, "B19"_point},
      {"Rectangular six, two liberties", alive},
      {"Six die", dead},
      {"Seven live first", alive},
      {"Seven die second", dead},
      {"Eight live", alive},
      {"L group", dead},
      {"L plus one lives", alive},
      {"L plus one dies", dead},
      {"L plus two", alive},
      {"J group dies", dead},
      {"J group lives", alive},
      {"Carpenter's square", ko},
      {"Bent four in the corner", dead},
      {"Bent four ko", ko, "B19"_point, KoKind::direct},
      {"Bent four squeeze", alive},
      {"Seki without eyes", seki, Move::pass(), {}, Survival::seki},
      {"Making seki", seki, "H19"_point, {}, Survival::seki},
      {"Seki with eyes", seki, Move::pass(), {}, Survival::seki},
      {"False eye", dead},
      {"False eye throw-in", dead, "D19"_point},
      {"False eye diagonal", alive, "D18"_point},
      {"Direct ko", ko, "E18"_point, KoKind::direct},
      {"Approach ko", ko, "B19"_point, KoKind::approach},
      {"Ten-thousand-year ko", ko, any_move, KoKind::ten_thousand_year},
      {"Two-headed dragon", alive},
      {"Two-stage ko", ko, "E19"_point, KoKind::two_stage},
      {"Double ko", seki, any_move, {}, Survival::double_ko},
      {"Snapback", alive, "E19"_point},
      {"Under the stones", alive, "F18"_point},
  };
}

void check(const Solution& solution, const Known& known) {
  ASSERT_FALSE(solution.unknown);
  const Explanation& explanation = solution.explanation;
  EXPECT_EQ(solution.bounds.least.outcome(), known.outcome) << solution.bounds.least;
  if (known.best) {
    EXPECT_EQ(explanation.best, std::vector{*known.best});
  }
  if (known.ko) {
    EXPECT_EQ(explanation.ko.value().kind, known.ko);
  }
  EXPECT_EQ(explanation.by, known.by);
}

TEST(Examples, EachHasItsKnownResult) {
  const std::vector<Problem> problems = read_problems(TSUMEGO_SOURCE_DIR "/problems/examples");
  const std::vector<Known> known = known_results();
  ASSERT_EQ(problems.size(), known.size());

  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  for (std::size_t i = 0; i < problems.size(); ++i) {
    SCOPED_TRACE(known[i].name);
    ASSERT_EQ(problems[i].name, known[i].name);
    Request request;
    request.board = problems[i].board;
    request.to_play = problems[i].to_play;
    request.marked = problems[i].marked;
    request.seconds = 0;
    check(solve(engine, request), known[i]);
  }
}

TEST(Examples, DoubleKoIsNamedWhenTheDefenderMovesFirst) {
  const Problem problem =
      read_problems(TSUMEGO_SOURCE_DIR "/problems/examples/44-double-ko.sgf").front();
  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  Request request;
  request.board = problem.board;
  request.to_play = Color::white;
  request.marked = problem.marked;
  request.seconds = 0;
  const Solution solution = solve(engine, request);
  EXPECT_EQ(solution.bounds.least, Value::seki());
  EXPECT_EQ(solution.explanation.by, Survival::double_ko);
}

Solution solved(const Problem& problem, double seconds = 0) {
  EngineOptions options;
  options.threads = 1;
  Engine engine(options);
  Request request;
  request.board = problem.board;
  request.to_play = problem.to_play;
  request.marked = problem.marked;
  request.seconds = seconds;
  return solve(engine, request);
}

Problem example(const std::string& name) {
  return read_problems(TSUMEGO_SOURCE_DIR "/problems/examples/" + name + ".sgf").front();
}

TEST(Examples, ASacrificeIsShownUntilItIsTaken) {
  const Solution solution = solved(example("45-snapback"));
  const std::vector<Move>& line = solution.explanation.line;
  ASSERT_EQ(line.size(), 3);
  EXPECT_EQ(line[2], line[0]);
}

TEST(Difficulty, RisesFromTheFirstShapeToTheCarpentersSquare) {
  double last = 1;
  for (const char* name : {"03-straight-three-dies", "11-bulky-five-dies", "25-l-plus-one-dies",
                           "29-carpenters-square"}) {
    // It needs no proof.
    const double difficulty = difficulty_of(solved(example(name), 0.01)).value();
    EXPECT_GT(difficulty, last) << name;
    last = difficulty;
  }
}

TEST(Difficulty, IsTheSameInAnotherCornerAndColour) {
  const std::vector<Problem> problems = parse_problems(
      "(;PL[B]AW[da][cb][db][ac:dc]AB[ea:ec][ad:ed])(;PL[W]AB[sp][rq][rp][qp:qs]AW[qo:so][po:ps])");
  EXPECT_EQ(difficulty_of(solved(problems[0])).value(), difficulty_of(solved(problems[1])));
}

TEST(Difficulty, LevelsAreReadAsTheyAreWritten) {
  for (int level = 1; level <= 39; ++level) EXPECT_EQ(parse_level(level_name(level)), level);
  EXPECT_EQ(level_name(level_of(30.4)), "1 kyu");
  EXPECT_EQ(parse_level("1D"), 31);
  for (const char* bad : {"", "k", "0k", "31k", "10d", "5", "-3k"}) EXPECT_FALSE(parse_level(bad));
}

}  // namespace
}  // namespace tsumego

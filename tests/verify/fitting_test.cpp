#include "solver/verify/fitting.h"

#include <gmock/gmock.h>

#include "problems/point_names.h"
#include "problems/reader.h"
#include "solver/analysis/tactical_questions.h"
#include "solver/verify/checking.h"
#include "solver/verify/ends.h"
#include "solver/verify/hints.h"

namespace tsumego::verify {
namespace {

using testing::ElementsAre;

/// Stones on the second line, under a wall that is open at both ends.
const std::string seven = "(;PL[B]AB[fb:lb]AW[ec:mc][eb][mb][cb][ob]";
const std::string six = "(;PL[B]AB[fb:kb]AW[ec:lc][eb][lb][cb][nb]";

class FittedBook : public testing::Test {
 protected:
  void read(const std::string& sgf) {
    ReadOptions options;
    options.answers = true;
    const Problem problem = parse_problems(sgf, options).at(0);
    book = read_book(problem);
    setting.board = problem.board;
    setting.to_play = problem.to_play;
    setting = first_setting(setting, book);
  }

  Fitting start(const std::string& sgf) {
    read(sgf);
    const Hypothesis hypothesis = hypotheses(setting).front();
    return {analysis,
            tight_frame(with_room_for_lines(setting, book, hypothesis, Fit::tight), hypothesis),
            book};
  }

  Fitting fit(const std::string& sgf) {
    Fitting fitting = start(sgf);
    for (int turn = 0; turn < 100 && !fitting.is_read() && !fitting.is_refuted(); ++turn)
      fitting.advance(30'000);
    return fitting;
  }

  ClaimCheck check(const Fitting& fitting) {
    return check_hypothesis(analysis, Evidence{fitting.frame(), setting.to_play}, book, false,
                            endless_nodes)
        .claims;
  }

  std::vector<std::string> proved(const Fitting& fitting) const {
    std::vector<std::string> lines;
    for (const CheckedLine& line : fitting.proved_lines())
      lines.push_back(moves_text(line.moves, setting.board) + " from " + std::to_string(line.from));
    return lines;
  }

  Engine engine{{.threads = 1, .memory_bytes = std::size_t{32} << 20U, .techniques = {}}};
  Setting setting;
  Analysis analysis{engine, setting, Deadline::max()};
  Book book;
};

TEST_F(FittedBook, StillShowsAMissingSolution) {
  const ClaimCheck claims = check(fit(seven + "AW[qb];B[fa];W[la];B[ka]C[RIGHT])"));
  EXPECT_TRUE(claims.is_complete);
  std::vector<std::vector<Move>> missing;
  for (const Mistake& mistake : claims.mistakes) {
    EXPECT_EQ(mistake.finding.kind, Kind::missing_solution);
    missing.push_back(mistake.finding.line);
  }
  EXPECT_THAT(missing, testing::Contains(std::vector<Move>{Point{11, 0}}));
}

TEST_F(FittedBook, TheFenceTakesNoLastLibertyFromALine) {
  const ClaimCheck claims = check(fit(seven + "(;B[fa]C[RIGHT])(;B[db];W[da]))"));
  EXPECT_TRUE(claims.is_complete);
  EXPECT_EQ(claims.lines_beyond_frame, 0);
}

TEST_F(FittedBook, RoomThatIsTakenInLaterIsForCrawlingOnly) {
  const Frame tight = start(seven + ";B[fa]C[RIGHT])").frame();
  Frame wider = tight;
  const Point beyond{3, 2};
  ASSERT_FALSE(tight.region().contains(beyond));
  wider.widen({beyond});
  const Task task = wider.task(Color::black, Fence::attacker);
  EXPECT_FALSE(task.allows(task.start, beyond));
  EXPECT_TRUE(task.allows(task.after(task.start, Move::pass()), beyond));
  EXPECT_FALSE(wider.holds(wider.with_jumps_only_at(wider.region())));
}

TEST_F(FittedBook, AnAnswerThatDiesRefutesTheGoal) {
  const Fitting fitting = fit(six + ";B[fa]C[RIGHT])");
  EXPECT_TRUE(fitting.is_refuted());
  EXPECT_THAT(proved(fitting), testing::IsEmpty());
}

TEST_F(FittedBook, SaysFromWhichMoveEachLineIsProved) {
  // The last reply is a blunder, after which Black lives.
  const Fitting fitting =
      fit(seven + "(;B[fa];W[la];B[ka]C[RIGHT])(;B[ga];W[la])(;B[la];W[ga];B[ma];W[fa]))");
  EXPECT_THAT(proved(fitting), testing::Contains("F19 M19 L19 from 1"));
  EXPECT_THAT(proved(fitting), testing::Contains("M19 G19 N19 F19 from 4"));
  EXPECT_GE(fitting.misfit(), 1);
}

TEST_F(FittedBook, NothingIsProvedBeforeItIsSearched) {
  EXPECT_THAT(proved(start(seven + ";B[fa]C[RIGHT])")), testing::IsEmpty());
}

TEST_F(FittedBook, TheEndsOfTheLinesPointToTheGoal) {
  // A ladder, with another weak stone that no line cares about.
  read(
      "(;PL[B]AB[cn][co][dp][ep][pc][qd]AW[do][pd]"
      "(;B[dn];W[eo];B[fo];W[en];B[em]C[RIGHT])(;B[eo];W[dn]))");
  const auto fit_of_capture = [&](Point stone) {
    return fit_of_ends(analysis, tactical_hypothesis(setting.board, GoalKind::capture, {stone}),
                       book);
  };
  EXPECT_GT(fit_of_capture({3, 14}), 0.2F);
  EXPECT_EQ(fit_of_capture({15, 3}), 0);
}

}  // namespace
}  // namespace tsumego::verify

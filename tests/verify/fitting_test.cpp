#include "verify/fitting.h"

#include <gmock/gmock.h>

#include "problems/reader.h"
#include "solver/analysis/choice.h"
#include "verify/checking.h"
#include "verify/hints.h"

namespace tsumego::verify {
namespace {

/// Stones on the second line, under a wall that is open at both ends.
const std::string seven = "(;PL[B]AB[fb:lb]AW[ec:mc][eb][mb][cb][ob]";
const std::string six = "(;PL[B]AB[fb:kb]AW[ec:lc][eb][lb][cb][nb]";

class Fitting : public testing::Test {
 protected:
  bool takes(const std::string& sgf) {
    ReadOptions options;
    options.answers = true;
    const Problem problem = parse_problems(sgf, options).at(0);
    book = read_book(problem);
    setting.board = problem.board;
    setting.to_play = problem.to_play;
    setting = first_setting(setting, book);
    reading = readings(setting).front();
    setting = with_room_for_lines(setting, book, reading, Fit::tight);
    return can_be_fitted(setting, reading, book);
  }

  std::optional<Evidence> fit(Budget budget = usual_budget(4'000'000)) {
    return fit_frame(analysis, reading, book, budget);
  }
  ClaimCheck check() { return check_reading(analysis, fit(), book, false, Budget::endless).claims; }

  Engine engine{{.threads = 1, .memory_bytes = std::size_t{32} << 20U, .techniques = {}}};
  Setting setting;
  Analysis analysis{engine, setting, Deadline::max()};
  Reading reading;
  Book book;
};

TEST_F(Fitting, AFittedFrameStillShowsAMissingSolution) {
  ASSERT_TRUE(takes(seven + ";B[fa];W[la];B[ka]C[RIGHT])"));
  EXPECT_EQ(fit().value().bounds.least, Value::alive());
  const ClaimCheck claims = check();
  EXPECT_TRUE(claims.is_complete);
  std::vector<std::vector<Move>> missing;
  for (const Mistake& mistake : claims.mistakes) {
    EXPECT_EQ(mistake.finding.kind, Kind::missing_solution);
    missing.push_back(mistake.finding.line);
  }
  EXPECT_THAT(missing, testing::Contains(std::vector<Move>{Point{11, 0}}));
}

TEST_F(Fitting, TheFenceTakesNoLastLibertyFromALine) {
  ASSERT_TRUE(takes(seven + "(;B[fa]C[RIGHT])(;B[db];W[da]))"));
  const ClaimCheck claims = check();
  EXPECT_TRUE(claims.is_complete);
  EXPECT_EQ(claims.lines_beyond_frame, 0);
}

TEST_F(Fitting, RoomThatIsTakenInLaterIsForCrawlingOnly) {
  ASSERT_TRUE(takes(seven + ";B[fa]C[RIGHT])"));
  const Frame tight = fit().value().frame;
  Frame wider = tight;
  const Point beyond{3, 2};
  ASSERT_FALSE(tight.region().contains(beyond));
  wider.widen({beyond});
  const Task task = wider.task(Color::black, Fence::attacker);
  EXPECT_FALSE(task.allows(task.start, beyond));
  EXPECT_TRUE(task.allows(task.after(task.start, Move::pass()), beyond));
  EXPECT_FALSE(wider.holds(wider.with_jumps_only_at(wider.region())));
}

TEST_F(Fitting, AnAnswerThatDiesGetsNoFrame) {
  ASSERT_TRUE(takes(six + ";B[fa]C[RIGHT])"));
  EXPECT_FALSE(fit());
}

TEST_F(Fitting, AnAnswerThatIsNotProvedInTimeGetsNoFrame) {
  ASSERT_TRUE(takes(seven + ";B[fa]C[RIGHT])"));
  EXPECT_THROW(fit({.value = 1}), OutOfTime);
}

TEST_F(Fitting, IsOnlyForAnswersThatLive) {
  EXPECT_FALSE(takes(seven + ";B[fa]C[RIGHT. It is a ko.])"));
  EXPECT_FALSE(takes("(;PL[W]AB[fb:lb]AW[ec:mc][eb][mb][cb][ob];W[fa]C[RIGHT])"));
}

}  // namespace
}  // namespace tsumego::verify

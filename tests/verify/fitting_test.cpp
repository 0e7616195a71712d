#include "verify/fitting.h"

#include <gmock/gmock.h>

#include "problems/reader.h"
#include "solver/analysis/first_frame.h"
#include "verify/checking.h"
#include "verify/readings.h"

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
    return can_be_fitted(setting, book);
  }

  Framing fit(Deadline give_up = Deadline::max()) {
    return fit_frame(engine, setting, book, give_up, Deadline::max());
  }

  Engine engine{{.threads = 1, .memory_bytes = std::size_t{32} << 20U, .techniques = {}}};
  Setting setting;
  Book book;
};

TEST_F(Fitting, TheFrameIsTighterThanUsualAndStillShowsAMissingSolution) {
  ASSERT_TRUE(takes(seven + ";B[fa];W[la];B[ka]C[RIGHT])"));
  Framing framing = fit();
  ASSERT_TRUE(framing.frame);
  EXPECT_EQ(framing.bounds.least, Value::alive());
  EXPECT_TRUE((book.played - framing.frame->region()).empty());
  EXPECT_LT(framing.frame->region().size(),
            first_frame(setting, framing.frame->reading(), Fit::usual).region().size());

  const CheckedReading checked = hear(std::move(framing), setting, book, false, Deadline::max());
  EXPECT_TRUE(checked.claims.is_complete);
  std::vector<std::vector<Move>> missing;
  for (const Mistake& mistake : checked.claims.mistakes) {
    EXPECT_EQ(mistake.finding.kind, Kind::missing_solution);
    missing.push_back(mistake.finding.line);
  }
  EXPECT_THAT(missing, testing::Contains(std::vector<Move>{Point{11, 0}}));
}

TEST_F(Fitting, TheFenceTakesNoLastLibertyFromALine) {
  ASSERT_TRUE(takes(seven + "(;B[fa]C[RIGHT])(;B[db];W[da]))"));
  const CheckedReading checked = hear(fit(), setting, book, false, Deadline::max());
  ASSERT_TRUE(checked.frame);
  EXPECT_EQ(checked.claims.lines_beyond_frame, 0);
}

TEST_F(Fitting, RoomThatIsTakenInLaterIsForCrawlingOnly) {
  ASSERT_TRUE(takes(seven + ";B[fa]C[RIGHT])"));
  const Frame tight = fit().frame.value();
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
  EXPECT_FALSE(fit().frame);
}

TEST_F(Fitting, AnAnswerThatIsNotProvedInTimeGetsNoFrame) {
  ASSERT_TRUE(takes(seven + ";B[fa]C[RIGHT])"));
  EXPECT_FALSE(fit(Deadline::clock::now()).frame);
}

TEST_F(Fitting, IsOnlyForAnswersThatLive) {
  EXPECT_FALSE(takes(seven + ";B[fa]C[RIGHT. It is a ko.])"));
  EXPECT_FALSE(takes("(;PL[W]AB[fb:lb]AW[ec:mc][eb][mb][cb][ob];W[fa]C[RIGHT])"));
}

}  // namespace
}  // namespace tsumego::verify

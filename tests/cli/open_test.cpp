// Nets for any change to the search or to the analysis of open positions.

#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OpenProblems : public Shell {
 protected:
  OpenProblems() { run("cp $SOURCE/tests/cli/open-problems.txt open.txt"); }
};

// A refactoring leaves this count alone. A change to the search gives the new one here.
TEST_F(Shell, BenchSearchesTheSameNodes) {
  EXPECT_THAT(run("tsumego bench").out, HasSubstr("nodes     211500\n"));
}

TEST_F(OpenProblems, TheCheckerConfirmsEachValue) {
  const Ran solved = run("tsumego solve open.txt --json --proof p");
  EXPECT_EQ(solved.status, 0) << solved.err;
  const Ran checked = run("tsumego check --json p");
  EXPECT_EQ(checked.status, 0) << checked.err;
  for (const Ran& ran : {solved, checked}) {
    EXPECT_THAT(field(ran, "/outcome"),
                ElementsAre("dead", "alive", "alive", "dead", "alive", "dead", "ko", "dead"));
    EXPECT_THAT(field(ran, "/defender"), ElementsAre("W", "W", "B", "B", "B", "B", "B", "B"));
  }
}

}  // namespace
}  // namespace tsumego

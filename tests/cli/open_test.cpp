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
  EXPECT_THAT(run("tsumego bench").out, HasSubstr("nodes     146756\n"));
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

TEST_F(OpenProblems, StatusAndGtpSayWhatSolveSays) {
  const Ran solved = run("tsumego solve open.txt --json");
  EXPECT_EQ(field(run("tsumego status open.txt --json"), "/outcome"), field(solved, "/outcome"));
  write("commands", "loadsgf one.sgf\nowl_attack B18\nowl_defend B18\n");
  const Ran ran = run("tsumego convert open.txt --only 1 --out one.sgf; tsumego gtp <commands");
  EXPECT_EQ(ran.out, "= black\n\n= 1 B19\n\n= 1 B19\n\n");
}

TEST_F(OpenProblems, AKillThatIsIndependentIsProvedInsideTheDefendersFence) {
  ASSERT_EQ(run("tsumego solve open.txt --only 1 --proof p").status, 0);
  EXPECT_THAT(run("tsumego check p").out, HasSubstr("Fence, taken to be White"));
}

TEST_F(OpenProblems, AnOpenDoubtIsInEveryReport) {
  write("hard.sgf", "(;PL[W]AB[bc:dc][db]AW[bd:dd][ec][fc][ee])");
  const std::string command = "tsumego solve hard.sgf --time 3 --no-clock ";
  EXPECT_THAT(field(run(command + "--json"), "/doubts/0/about"), testing::Not(ElementsAre("-")));
  for (const char* flags :
       {"", "--out -",
        "--journal j >first; tsumego solve hard.sgf --time 3 --no-clock --journal j"}) {
    EXPECT_THAT(run(command + flags).out,
                testing::ContainsRegex(R"(Probable \([0-9]+%\)\. It assumes that Black can't)"))
        << flags;
  }
}

TEST_F(OpenProblems, AnUnknownHasAGuessInWordsOfItsOwn) {
  write("wide.sgf", "(;PL[W]AB[ag:gg][ha:hg]AW[ah:ih][ia:ig][bb][dd][ee][be][eb]MA[ag])");
  const std::string command = "tsumego solve wide.sgf --time 0.1 --no-clock ";
  const Ran ran = run(command + "--json");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("unknown"));
  EXPECT_THAT(field(ran, "/best"), ElementsAre("[]"));
  EXPECT_EQ(field(ran, "/likely/line/0"), field(ran, "/unproved_move"));
  EXPECT_THAT(std::stod(field(ran, "/likely/odds").at(0)),
              testing::AllOf(testing::Gt(0), testing::Lt(1)));
  for (const char* flags :
       {"", "--journal j >first; tsumego solve wide.sgf --time 0.1 --no-clock --journal j"}) {
    EXPECT_THAT(run(command + flags).out, testing::AllOf(HasSubstr("A guess, not proved: Black"),
                                                         HasSubstr("Try more --time")))
        << flags;
  }
}

}  // namespace
}  // namespace tsumego

// Threads that fail, memory that is refused, and readers that go away.
#include <gmock/gmock.h>

#include <set>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

class Failures : public Shell {
 protected:
  Failures() {
    // The second takes long enough for other threads to come, and the third never ends.
    write("a.sgf", straight_three("GN[first]") + "(;PL[W]AB[ac:ec][fa:fc]AW[ad:gd][ga:gc]MA[ac])");
    write("endless.sgf", "(;PL[W]AB[ah:hh][ia:ih]AW[ai:ji][ja:jh][bb][dd][ff][bf][fb]MA[ah])");
  }
};

#ifdef TSUMEGO_SABOTAGE
TEST_F(Failures, AnyThatIsInjectedGivesAMessageAndKeepsWhatIsFinished) {
  for (const std::string kind : {"FAIL_THREAD", "FAIL_MAP"}) {
    int failures = 0;
    for (int call = 1; call <= 10; ++call) {
      const std::string start = "rm -f out*; timeout -s KILL 30 env LD_PRELOAD=" TSUMEGO_SABOTAGE
                                " " +
                                kind + '=' + std::to_string(call) + " tsumego ";
      const Ran ran = run(start + "solve a.sgf --threads 3 --json --out out.sgf");
      SCOPED_TRACE(kind + std::to_string(call));
      ASSERT_THAT(ran.status, AnyOf(0, 2));
      failures += ran.status / 2;
      EXPECT_EQ(ran.status == 2, ran.err.find("memory") != ran.err.find("thread")) << ran.err;
      if (ran.out.find(R"("name":"first")") != std::string::npos) {
        EXPECT_THAT(run("cat out*.sgf").out, HasSubstr("GN[first]"));
      }
      EXPECT_THAT(run(start + "score a.sgf --threads 2 --time 0.1").status, AnyOf(0, 2));
      const Ran served = run("printf 'loadsgf endless.sgf\\nowl_attack A12\\nname\\n' >in; " +
                             start + "gtp --threads 2 --time 0.1 <in");
      EXPECT_THAT(served.out, HasSubstr("= tsumego"));
    }
    EXPECT_GE(failures, 2) << kind;
  }
}

TEST_F(Failures, TooLittleMemoryIsStatusTwo) {
  std::set<int> statuses;
  for (const int mib : {60, 100, 140, 180, 220, 260, 300, 340, 4000}) {
    const Ran ran =
        run("ulimit -v " + std::to_string(1000 * mib) +
            "; timeout -s KILL 30 tsumego diagram a.sgf --only 1 --memory 8 --out a.pdf");
    // The loader itself may find no room for the libraries.
    if (ran.status == 127) continue;
    statuses.insert(ran.status);
    EXPECT_EQ(ran.status == 2, !ran.err.empty()) << mib << ran.err;
  }
  EXPECT_THAT(statuses, testing::ElementsAre(0, 2));
}

TEST_F(Failures, AHelperThatCannotStartCostsOnlyItsOwnProblem) {
  // The first thread watches for signals, and the second solves problems.
  const Ran ran = run("head -1 a.sgf | cat - endless.sgf >b.sgf; LD_PRELOAD=" TSUMEGO_SABOTAGE
                      " FAIL_THREAD=3 tsumego solve b.sgf --threads 2 --out out.sgf");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("a thread can't be started"));
  EXPECT_THAT(run("cat out*.sgf").out, HasSubstr("GN[first]"));
}
#endif

TEST_F(Failures, AClosedPipeOrAHangUpKeepsWhatIsFinished) {
  const std::string solve =
      "tsumego solve book.sgf --json --time 0 --threads 1 --out out.sgf --proof out.txt";
  run("head -1 a.sgf | cat - endless.sgf >book.sgf; mkfifo pipe");
  for (const std::string& script :
       {solve + " >pipe & true <pipe; wait $!",
        solve + " >pipe & { read -r; kill -HUP $!; cat; } <pipe; wait $!"}) {
    EXPECT_EQ(run("rm -f out*; " + script).status, 3) << script;
    EXPECT_THAT(read("out.partial.sgf"), HasSubstr("GN[first]"));
    EXPECT_EQ(run("tsumego check out.partial.txt").status, 0);
  }
}

TEST_F(Failures, WithoutTheClockAStalledRunGivesTheSameResult) {
  const std::string solve = "tsumego solve a.sgf endless.sgf --json --time 0.2 --no-clock ";
  const std::string timeless = R"(; sed -E 's/"seconds":[^,}]*//' lines)";
  const Ran calm = run(solve + "--threads 1 >lines" + timeless);
  EXPECT_THAT(calm.out, HasSubstr(R"("reason":"time")"));
  const std::string stall = "& sleep 0.05; kill -STOP $!; sleep 0.5; kill -CONT $!; wait";
  EXPECT_EQ(run(solve + "--threads 3 >lines " + stall + timeless).out, calm.out);
}

TEST_F(Failures, AProofKeepsToTheMemory) {
  write("wide.sgf", "(;PL[W]AB[ad:ed][fa:fd]AW[ae:ge][ga:gd][bb][db]MA[ad])");
  const Ran ran = run("tsumego solve wide.sgf --time 0 --proof out.txt --memory 2 --threads 1");
  EXPECT_THAT(ran.err, HasSubstr("no proof: it needs more --memory"));
}

}  // namespace
}  // namespace tsumego

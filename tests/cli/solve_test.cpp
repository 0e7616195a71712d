#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class SolveCommand : public Shell {
 protected:
  SolveCommand() {
    write("three.sgf", straight_three("GN[three]"));
    write("kinds.sgf", straight_three("GN[three]") + ko + settled + hopeless);
  }

  // The rectangular six in the corner with one outside liberty.
  const std::string ko = "(;GN[ko]PL[W]AB[ac:dc][db][da]AW[ad:ed][ec][eb][fb][fa])\n";
  const std::string settled = "(;GN[settled]PL[B]AB[ab:eb][ea]AW[ac:fc][fb][fa])\n";
  const std::string hopeless = "(;GN[hopeless]PL[B]AB[ab:cb][ca]AW[ac:dc][db][da]MA[ab])\n";
  // Whether two stones can live in an empty 9 x 9 corner is far beyond any search.
  const std::string endless = "(;GN[endless]PL[B]AW[aj:jj][ja:ji]AB[cc][dd]MA[cc][dd])\n";
  const std::string open = "(;PL[B]AW[ab:db][da]AB[ac:ec][eb][fb])\n";
};

TEST_F(SolveCommand, OneProblemGetsABoardAndASentence) {
  const Ran ran = run("tsumego solve three.sgf");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("18 | # # # # O"), HasSubstr("Black to play lives with B19")));
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(run("tsumego solve --to-play w - <three.sgf").out,
              HasSubstr("White to play kills with B19"));
}

TEST_F(SolveCommand, ACollectionGetsRowsAndASummary) {
  const Ran ran = run("tsumego solve kinds.sgf");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, testing::ContainsRegex("1 +Black +B19 +Black lives .* three\n +2 +White"));
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Solved 4 of 4"), HasSubstr("2 alive, 1 ko, 1 dead")));
}

TEST_F(SolveCommand, JsonHasAnObjectForEachProblem) {
  const Ran ran = run("tsumego solve kinds.sgf --json");
  EXPECT_THAT(field(ran, "/file"), Each("kinds.sgf"));
  EXPECT_THAT(field(ran, "/index"), ElementsAre("1", "2", "3", "4"));
  EXPECT_THAT(field(ran, "/to_play"), ElementsAre("B", "W", "B", "B"));
  EXPECT_THAT(field(ran, "/defender"), Each("B"));
  EXPECT_THAT(field(ran, "/frame"), Each("closed"));
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("alive", "ko", "alive", "dead"));
  EXPECT_THAT(field(ran, "/settled"), ElementsAre("false", "false", "true", "false"));
  EXPECT_THAT(field(ran, "/ko/takes_first"), ElementsAre("-", "W", "-", "-"));
  EXPECT_EQ(field(ran, "/ko/threats")[1], "1");
  EXPECT_EQ(field(ran, "/target")[0], R"(["da","ab","bb","cb","db"])");
  EXPECT_EQ(field(ran, "/best")[0], R"(["ba"])");
  EXPECT_EQ(field(ran, "/line/0")[0], "ba");
  EXPECT_EQ(field(ran, "/best")[3], "[]");
}

TEST_F(SolveCommand, GradesAllMovesAndAnswersWhatIf) {
  const Ran graded = run("tsumego solve three.sgf --json --all-moves");
  EXPECT_THAT(field(graded, "/moves/ba/outcome"), ElementsAre("alive"));
  EXPECT_THAT(field(graded, "/moves/aa/outcome"), ElementsAre("dead"));
  EXPECT_THAT(field(graded, "/delays"), ElementsAre("[]"));
  EXPECT_THAT(run("tsumego solve three.sgf --all-moves").out, HasSubstr("B19: Black lives\n  A19"));
  EXPECT_THAT(run("tsumego solve three.sgf --play pass").out,
              HasSubstr("White to play kills with B19"));
  EXPECT_THAT(field(run("tsumego solve three.sgf --json --play a19,B19"), "/outcome"),
              ElementsAre("dead"));
}

TEST_F(SolveCommand, TargetPicksOneOfTwoGroups) {
  write("two.sgf", "(;PL[B]AB[ab:db][da][qa][qb:sb]AW[ac:ec][eb][ea][pa][pb][pc:sc])");
  EXPECT_THAT(field(run("tsumego solve two.sgf --json --target A18"), "/outcome"),
              ElementsAre("alive"));
  EXPECT_THAT(field(run("tsumego solve two.sgf --json --target T18"), "/outcome"),
              ElementsAre("dead"));
}

TEST_F(SolveCommand, AnOpenProblemShowsItsReadingAndNoFence) {
  write("open.sgf", "(;PL[B]AW[ab:db][da]AB[ac:dc][fb])");
  const Ran ran = run("tsumego solve open.sgf --target A18 --region A19:E17 --out solved.sgf");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("White's corner group; Black to kill"),
                             HasSubstr("19 | . . . @ . ? ,"), HasSubstr("18 | @ @ @ @ . X ,"),
                             HasSubstr("17 | x x x x . , ,"),
                             HasSubstr("It assumes that White can't get out at F19.")));
  EXPECT_THAT(read("solved.sgf"), HasSubstr("AB[fb][ac][bc][cc][dc]AW[da][ab][bb][cb][db]MA"));
}

TEST_F(SolveCommand, AnAssumedResultGivesBothBounds) {
  // White dies if Black holds F19, and crawls out if not.
  write("open.sgf", "(;PL[W]AW[ab:db][ba:da]AB[ac:fc][eb][fb])");
  const std::string solve = "tsumego solve open.sgf --target A18 --region A19:E18";
  EXPECT_THAT(run(solve).out, HasSubstr("It assumes that White is safe once he gets out at F19."));
  const Ran ran = run(solve + " --json");
  EXPECT_THAT(field(ran, "/frame"), ElementsAre("assumed"));
  EXPECT_THAT(field(ran, "/outside"), ElementsAre("defender"));
  EXPECT_THAT(field(ran, "/other_bounds/most/outcome"), ElementsAre("dead"));
  EXPECT_THAT(field(ran, "/safe/0"), ElementsAre("eb"));
}

TEST_F(SolveCommand, BothPlayersFightOverTheSameStones) {
  write("open.sgf", open);
  const Ran ran = run("tsumego solve open.sgf --to-play both --json");
  EXPECT_THAT(field(ran, "/to_play"), ElementsAre("B", "W"));
  EXPECT_THAT(field(ran, "/defender"), Each("W"));
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("dead", "alive"));
  EXPECT_EQ(run("tsumego diagram open.sgf --to-play both --out a.svg; ls *.svg").out,
            "a-001.svg\na-002.svg\n");
}

TEST_F(SolveCommand, TheDefenderComesFromTheUserOrTheGoal) {
  const std::string stones = "PL[B]AB[ab:db][da][pa][pb][pc:sc][oc]AW[ac:ec][eb][ea][qa][qb:sb])";
  write("two.sgf", "(;" + stones);
  EXPECT_THAT(field(run("tsumego solve two.sgf --json --defender b"), "/defender"), Each("B"));
  write("told.sgf", "(;C[Black to live]" + straight_three().substr(2) + "(;C[Black to kill]PL[B]" +
                        "AW[ab:db][da]AB[ac:ec][eb][ea])");
  EXPECT_THAT(field(run("tsumego solve told.sgf --json"), "/defender"), ElementsAre("B", "W"));
}

TEST_F(SolveCommand, ARaceSaysWhoCaptures) {
  write("race.sgf", "(;PL[B]AB[ab][bb][cc][dc][ec][eb][ea]AW[cb][db][ac][bc][bd]MA[ab][cb])");
  EXPECT_THAT(field(run("tsumego solve race.sgf --json"), "/captures"), ElementsAre("true"));
  EXPECT_THAT(run("tsumego solve race.sgf").out, HasSubstr("wins the capturing race"));
}

TEST_F(SolveCommand, BadUsageIsStatusTwoWithItsCause) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "[SUBCOMMAND]"},
           {"three.sgf", "not a verb"},
           {"solve", "FILE"},
           {"solve three.sgf --fast", "--fast"},
           {"solve three.sgf --time -1", "--time"},
           {"solve three.sgf --time nan", "--time"},
           {"solve three.sgf --threads many", "--threads"},
           {"solve three.sgf --memory 0", "--memory"},
           {"solve three.sgf --only 5-3", "--only"},
           {"solve three.sgf --encoding klingon", "--encoding"},
           {"solve three.sgf --labels stars", "--labels"},
           {"solve three.sgf --play I5", "--play"},
           {"solve three.sgf --play Z9", "Z9 is off the 19x19 board"},
           {"solve three.sgf --play A19,A18", "--play A19,A18: move 2"},
           {"solve three.sgf --defender red", "--defender"},
           {"solve three.sgf --defender w --target A18", "A18 is Black's stone"},
           {"solve three.sgf --region A19:B18:C17", "--region"},
           {"solve three.sgf --region A19:Z1", "Z1 is off"},
           {"solve three.sgf --region K10:L11", "holds no stone"},
           {"solve three.sgf --region A19:B18 --target D18", "D18 is outside"},
           {"convert three.sgf --to-play both", "not b or w"},
           {"solve three.sgf --target K10", "K10"},
           {"solve missing.sgf", "missing.sgf: can't be read: No such file"},
       }) {
    const Ran ran = run("tsumego " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(ran.out, "");
  }
  EXPECT_THAT(run("tsumego --version").out, testing::StartsWith("tsumego 0."));
  EXPECT_THAT(run("tsumego solve --help").out, HasSubstr("--all-moves"));
}

TEST_F(SolveCommand, UnknownIsStatusThreeAndABadProblemOutranksIt) {
  write("hard.sgf", endless + straight_three());
  const Ran ran = run("tsumego solve hard.sgf --json --time 0.3 --no-clock");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(field(ran, "/reason"), ElementsAre("time", "-"));
  EXPECT_THAT(field(ran, "/bounds/most/outcome"), ElementsAre("alive", "-"));
  EXPECT_THAT(field(ran, "/unproved_move"), ElementsAre(Not("-"), "-"));
  EXPECT_EQ(field(ran, "/best")[0], "[]");

  write("bad.sgf", "(;FF[4]AB[zz])\n" + straight_three());
  const Ran worse = run("tsumego solve bad.sgf hard.sgf --json --time 0.3 --no-clock");
  EXPECT_EQ(worse.status, 2);
  EXPECT_THAT(field(worse, "/outcome"), ElementsAre("-", "alive", "unknown", "alive"));
  EXPECT_THAT(field(worse, "/error")[0], HasSubstr("bad.sgf:1:8: problem 1: AB[zz] is off"));
}

TEST_F(SolveCommand, OrderAndValuesAreTheSameOnAnyNumberOfThreads) {
  run("for i in {1..25}; do cat kinds.sgf; done >many.sgf");
  const Ran one = run("tsumego solve many.sgf --json --threads 1");
  const Ran four = run("tsumego solve many.sgf --json --threads 4 --memory 16");
  EXPECT_EQ(field(one, "/index").size(), 100U);
  EXPECT_EQ(field(four, "/index"), field(one, "/index"));
  EXPECT_EQ(field(four, "/outcome"), field(one, "/outcome"));
}

TEST_F(SolveCommand, CtrlCPrintsAndKeepsWhatIsFinished) {
  write("hard.sgf", straight_three("GN[first]") + endless);
  const Ran ran = run(R"(
      tsumego solve hard.sgf --json --time 0 --threads 1 --out solved.sgf >lines &
      until [ -s lines ] || ! kill -0 $!; do sleep 0.02; done
      kill -INT $!; wait $!; status=$?; cat lines; exit $status)");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(field(ran, "/name"), ElementsAre("first"));
  EXPECT_THAT(ran.err, HasSubstr("solved.partial.sgf"));
  EXPECT_THAT(read("solved.partial.sgf"), HasSubstr("GN[first]"));
  EXPECT_EQ(run("test -e solved.sgf").status, 1);
}

TEST_F(SolveCommand, SaysSoWhenItAssumesThePlayer) {
  const Ran ran = run("sed 's/PL.B.//' three.sgf | tsumego solve - --json");
  EXPECT_THAT(field(ran, "/to_play"), ElementsAre("B"));
  EXPECT_THAT(ran.err, HasSubstr("--to-play"));
}

TEST_F(SolveCommand, OutWritesTreesThatGnuGoOpens) {
  write("hard.sgf", endless);
  EXPECT_EQ(run("tsumego solve kinds.sgf hard.sgf --time 0.3 --no-clock --out solved.sgf").status,
            3);
  EXPECT_THAT(read("solved.sgf"),
              AllOf(HasSubstr("TSUMEGO[1]GN[three]C[Black to play lives with B19.]"),
                    HasSubstr("(;B[ba]C[RIGHT"), HasSubstr("C[WRONG\nBlack dies.]"),
                    HasSubstr("GN[settled]C[Already settled."),
                    HasSubstr("GN[hopeless]C[No solution."), HasSubstr("GN[endless]C[Unknown.")));
  const Ran opened = run("printf 'loadsgf solved.sgf\\ncolor B19\\n' | gnugo --mode gtp");
  EXPECT_EQ(opened.out, "= white\n\n= black\n\n");
  EXPECT_THAT(run("tsumego solve three.sgf --out - --labels chinese").out,
              AllOf(HasSubstr("正解"), Not(HasSubstr("RIGHT"))));
}

TEST_F(SolveCommand, ASolvedFileOfVersionOneIsSolvedAgainWithOneVerdict) {
  const Ran ran = run("tsumego solve \"$SOURCE/tests/cli/solved-1.sgf\" --only 1 --out -");
  EXPECT_THAT(ran.out, HasSubstr("C[Black to play lives with B19.\n\nThe author's words.]"));
}

TEST_F(SolveCommand, AFilesTextStaysText) {
  write("odd.sgf", straight_three("GN[\x1B[31m\xC2\x9B\"\\\\\\]\n黑]"));
  for (const std::string arguments : {"odd.sgf", "odd.sgf odd.sgf", "odd.sgf --json"}) {
    EXPECT_THAT(run("tsumego solve " + arguments).out,
                AllOf(HasSubstr("[31m"), Not(HasSubstr("\x1B")), Not(HasSubstr("\xC2\x9B"))));
  }
  EXPECT_THAT(field(run("tsumego solve odd.sgf --out - | tsumego solve - --json"), "/name"),
              ElementsAre("\x1B[31m\xC2\x9B\"\\]\n黑"));
}

TEST_F(SolveCommand, TheExamplesGiveTheSameHoweverTheyAreSaved) {
  run("tsumego convert \"$SOURCE/problems/examples\" --only 1-12 --out plain.sgf");
  const Ran plain = run("tsumego solve plain.sgf --json --threads 1");
  ASSERT_EQ(field(plain, "/outcome").size(), 12U);
  for (const std::string filter :
       {"sed 's/$/\\r/'", "tr '\\n' '\\r'", "sed G", "(printf '\\xEF\\xBB\\xBF'; cat)",
        "iconv -f UTF-8 -t UTF-16", "iconv -f UTF-8 -t GB18030", "tr a-z A-Z", "tr A-Z a-z",
        "tsumego convert - --format text"}) {
    const Ran saved = run(filter + " <plain.sgf | tsumego solve - --json --threads 1");
    for (const std::string name : {"/target", "/outcome", "/line"}) {
      EXPECT_EQ(field(saved, name), field(plain, name)) << filter;
    }
  }
}

}  // namespace
}  // namespace tsumego

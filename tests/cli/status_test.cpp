#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class WithPositions : public Shell {
 protected:
  WithPositions() {
    // Black's corner turns on B9, and the border is open at H4.
    write("open.txt", R"($$B
$$ +-------------------+
$$ | . . . X O . O . O |
$$ | X X X X O O O O O |
$$ | O O O O O O O O O |
$$ | O O O O O O O O O |
$$ | O O O O O O O O O |
$$ | X X X X X X X . X |
$$ | X . X X X X X . X |
$$ | X X X . X X X . X |
$$ | X X X X X X X X X |
$$ +-------------------+
)");
  }

  std::string example(const std::string& number, const std::string& flags = "") const {
    return run("tsumego status $SOURCE/problems/examples/" + number + "-* " + flags).out;
  }

  /// Black has the two left columns of 5 x 5 and White the right one. White's A4 is dead.
  static std::string game(const std::string& root) {
    return "(;SZ[5]" + root +
           ";B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de];B[bc];W[ec]"
           ";B[ac];W[ab];B[];W[])";
  }
};

using StatusCommand = WithPositions;
using ScoreCommand = WithPositions;

TEST_F(StatusCommand, GivesEachStatusWithItsVitalPoints) {
  const Ran ran = run("tsumego status $SOURCE/problems/examples --only 2,5,6,33,34,39 --json");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(field(ran, "/status"),
              ElementsAre("unsettled", "dead", "alive", "seki", "seki", "unsettled"));
  EXPECT_THAT(field(ran, "/defender_first/vital/0"), ElementsAre("ba", "-", "-", "-", "ha", "eb"));
  EXPECT_THAT(field(ran, "/attacker_first/outcome"),
              ElementsAre("dead", "dead", "alive", "seki", "seki", "dead"));
  EXPECT_EQ(field(ran, "/defender_first/outcome")[5], "ko");
  EXPECT_EQ(field(ran, "/eyes/0/shape")[1], "square four");
  EXPECT_EQ(field(ran, "/seki/shared")[3], R"(["fa","ja"])");
}

TEST_F(StatusCommand, ExplainsEyesAndDeadShapes) {
  EXPECT_THAT(example("36"), AllOf(HasSubstr("19 | E # F x"), HasSubstr("eye at A19 is real"),
                                   HasSubstr("C19 is false: White holds the diagonal D18")));
  EXPECT_THAT(example("02"), AllOf(HasSubstr("19 | . * . #"), HasSubstr("19 | D o D #"),
                                   HasSubstr("straight three, a dead shape")));
  EXPECT_THAT(example("30"), HasSubstr("is bent four in the corner: only White can start"));
}

TEST_F(StatusCommand, NamesTheKindsOfSeki) {
  EXPECT_THAT(example("33"), AllOf(HasSubstr("@ S x x x S @"), HasSubstr("seki without eyes")));
  EXPECT_THAT(example("35"), AllOf(HasSubstr("E x S @ E @"), HasSubstr("seki with one eye each")));
  write("false.txt", R"($$B
$$ +----------------
$$ | X . X X . X O .
$$ | X X O O O X O .
$$ | O X O . O X O .
$$ | O X O O O X O .
$$ | O X X X X X O .
$$ | O O O O O O O .
)");
  EXPECT_THAT(run("tsumego status false.txt").out,
              AllOf(HasSubstr("19 | # F x x S #"), HasSubstr("false eye that can't be filled")));
}

TEST_F(StatusCommand, NeverCallsADoubleKoASeki) {
  EXPECT_THAT(example("44"), AllOf(HasSubstr("lives by double ko"), Not(HasSubstr("seki"))));
  EXPECT_THAT(example("4[45]"), ContainsRegex("1 +double ko +White"));
}

TEST_F(StatusCommand, ReportsEveryGroupOfAWholeBoard) {
  EXPECT_THAT(run("tsumego status open.txt").out,
              AllOf(ContainsRegex("Black D9 +5 +unsettled +proved +White attacks at B9"),
                    ContainsRegex("White E9 +35 +alive +proved +2 real eyes"),
                    ContainsRegex("Black A4 +31 +alive +proved")));
  EXPECT_THAT(field(run("tsumego status open.txt --json"), "/groups/0/defence"),
              ElementsAre(R"(["ba"])"));
}

TEST_F(StatusCommand, TargetPicksOneGroup) {
  EXPECT_THAT(run("tsumego status open.txt --target A8").out,
              AllOf(HasSubstr("group at D9 is unsettled"), HasSubstr("lives with B9")));
  EXPECT_THAT(run("tsumego status open.txt --target A5").out,
              AllOf(HasSubstr("White's group at E9 is alive"), HasSubstr("@ E @ E @")));
  write("game.sgf", game(""));
  const Ran dead = run("tsumego status game.sgf --target A4 --json");
  EXPECT_THAT(field(dead, "/status"), ElementsAre("dead"));
  EXPECT_THAT(field(dead, "/target"), ElementsAre(R"(["ab"])"));
  const Ran empty = run("tsumego status open.txt --target A9");
  EXPECT_EQ(empty.status, 2);
  EXPECT_THAT(empty.err, HasSubstr("--target A9 is not a stone"));
}

TEST_F(StatusCommand, OutOfTimeIsUnknown) {
  write("hard.sgf", "(;PL[B]AW[aj:jj][ja:ji]AB[cc][dd]MA[cc][dd])");
  const Ran ran = run("tsumego status hard.sgf --time 0.05 --no-clock --json");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(field(ran, "/status"), ElementsAre("unknown"));
}

TEST_F(StatusCommand, WritesItsMarksAsSgf) {
  EXPECT_THAT(example("36", "--out -"), AllOf(HasSubstr("[aa:E]"), HasSubstr("[ca:F]")));
}

TEST_F(ScoreCommand, ShowsTheBoardAndTheArithmetic) {
  write("game.sgf", game("KM[0.5]RE[B+9]"));
  const Ran ran = run("tsumego score game.sgf");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("4 | o + X O - |"), ContainsRegex("Territory +8 +4\n"),
                             ContainsRegex("Dead stones +1 +0\n"), ContainsRegex("Total +9 +4.5\n"),
                             HasSubstr("Black wins by 4.5: B+4.5. The file says B+9."),
                             HasSubstr("Dead, proved: White A4"), Not(HasSubstr("not finished"))));
}

TEST_F(ScoreCommand, TakesRulesAndKomiFromTheFileOrFromFlags) {
  write("games.sgf",
        game("RU[Japanese]KM[0.5]") + game("RU[Chinese]KM[7.5]") + game("RU[AGA]KM[5]"));
  const Ran ran = run("tsumego score games.sgf --json");
  EXPECT_THAT(field(ran, "/result"), ElementsAre("B+4.5", "W+2.5", "0"));
  EXPECT_THAT(field(ran, "/counting"), ElementsAre("territory", "area", "aga"));
  EXPECT_THAT(field(ran, "/white/pass_stones"), ElementsAre("0", "0", "1"));
  EXPECT_THAT(field(ran, "/dead"), testing::Each(R"(["ab"])"));
  EXPECT_THAT(field(run("tsumego score games.sgf --json --rules chinese --komi -1"), "/result"),
              testing::Each("B+6"));
  EXPECT_THAT(run("tsumego score games.sgf").out, ContainsRegex("2 +W\\+2.5 +area +1 +0"));
}

TEST_F(ScoreCommand, CompensatesForAHandicap) {
  write("game.sgf",
        "(;SZ[5]HA[2]KM[0.5]AB[bc][ac];W[da];B[ca];W[db];B[cb];W[dc];B[cc];W[dd];B[cd];W[de];B[ce]"
        ";W[ec];B[];W[])");
  for (const auto& [rules, result] :
       {std::pair("japanese", "B+3.5"), {"chinese", "B+2.5"}, {"aga", "B+3.5"}}) {
    const Ran ran = run(std::string("tsumego score game.sgf --json --rules ") + rules);
    EXPECT_THAT(field(ran, "/result"), ElementsAre(result)) << rules;
  }
  EXPECT_THAT(run("tsumego score game.sgf --rules aga").out,
              HasSubstr("Counting area gives the same: 15 to 11.5."));
}

TEST_F(ScoreCommand, NamesWhatIsStillOpen) {
  const Ran ran = run("tsumego score open.txt");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Black D9 (5 stones) is unsettled"),
                             HasSubstr("The border at H4 is open")));
  EXPECT_THAT(ran.err, HasSubstr("there is no KM"));
  EXPECT_THAT(field(run("tsumego score open.txt --json"), "/finished"), ElementsAre("false"));
}

TEST_F(ScoreCommand, DeadAndAliveOverruleIt) {
  EXPECT_THAT(run("tsumego score open.txt --dead A8").out,
              AllOf(HasSubstr("Dead, as you say: Black D9"), Not(HasSubstr("unsettled"))));
  write("game.sgf", game("KM[0]"));
  // Beside a living A4, Black has room for one eye only.
  EXPECT_THAT(run("tsumego score game.sgf --alive A4").out,
              AllOf(HasSubstr("Alive, as you say: White A4"), ContainsRegex("Dead, .*: Black C5")));
}

TEST_F(ScoreCommand, RefusesWhatItCannotCount) {
  write("game.sgf", game("KM[0]"));
  write("komi.sgf", game("KM[six]"));
  write("empty.sgf", "(;SZ[9])");
  for (const auto& [arguments, message] : {std::pair("game.sgf --dead A1", "A1 is not a stone"),
                                           {"game.sgf --dead C1 --alive C2", "both name the chain"},
                                           {"game.sgf --rules chess", "'chess' is not japanese"},
                                           {"game.sgf --komi x", "'x' is not a komi"},
                                           {"komi.sgf", "KM[six]"},
                                           {"empty.sgf", "no stones"}}) {
    const Ran ran = run(std::string("tsumego score ") + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

TEST_F(ScoreCommand, WritesTerritoriesAsSgf) {
  write("game.sgf", game("KM[0.5]"));
  run("tsumego score game.sgf --out counted.sgf");
  EXPECT_THAT(read("counted.sgf"), AllOf(HasSubstr("RE[B+4.5]"), HasSubstr("TW[ea][eb][ed][ee]")));
}

}  // namespace
}  // namespace tsumego

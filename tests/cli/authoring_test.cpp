// Repairs, new problems, duplicates and drills.

#include <gmock/gmock.h>

#include <set>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class Authoring : public Shell {
 protected:
  /// Every problem of the file is sound, and is proved to have one solution.
  void expect_unique_solutions(const std::string& file) const {
    EXPECT_THAT(field(run("tsumego verify --json " + file), "/verdict"), Each("sound"));
    const Ran ran = run("tsumego solve --all-moves --json " + file);
    EXPECT_THAT(field(ran, "/certainty"), Each("proved"));
    EXPECT_THAT(field(ran, "/settled"), Each("false"));
    EXPECT_THAT(field(ran, "/best/0"), Each(Not("-")));
    EXPECT_THAT(field(ran, "/best/1"), Each("-"));
  }

  /// For each entry, the number of the one that it repeats.
  std::vector<std::string> repeats(const std::string& book) const {
    write("book.sgf", book);
    return field(run("tsumego verify book.sgf --json"), "/findings/0/repeats");
  }

  const std::string examples = "$SOURCE/problems/examples";
  const std::string side = "(;PL[B]AB[ga][gb:kb][ka]AW[fa][fb][fc:lc][lb][la]";
};

TEST_F(Authoring, RepairMendsEachKindOfFaultByOneStone) {
  // Already alive, dead, and with two ways to live.
  write("book.sgf",
        "(;GN[four]PL[B]AB[ab:eb][ea]AW[ac:fc][fb][fa]MA[ab])"
        "(;GN[square]PL[B]AB[ac:cc][ca:cb]AW[ad:dd][da:dc]MA[ac])"
        "(;GN[six]PL[B]AB[ac:dc][db][da]AW[ad:ed][ec][eb][ea]MA[ac])" +
            straight_three("GN[sound]"));
  const Ran ran = run("tsumego compose --repair book.sgf --count 1 --json --out mended.sgf");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(field(ran, "/repair"), ElementsAre("offered", "offered", "offered", "needless"));
  EXPECT_THAT(field(ran, "/offers/0/changes/1"), Each("-"));
  EXPECT_THAT(field(run("tsumego solve mended.sgf --json"), "/name"),
              ElementsAre("four", "square", "six"));
  expect_unique_solutions("mended.sgf");
}

TEST_F(Authoring, RepairKeepsTheAuthorsMoveAndVerifyNamesIt) {
  for (const std::string move : {"ba", "bb"}) {
    write("p.sgf", "(;PL[B]AB[ac:dc][db][da]AW[ad:ed][ec][eb][ea]MA[ac];B[" + move + "]C[RIGHT])");
    EXPECT_THAT(run("tsumego verify p.sgf").out, HasSubstr("Remedy: tsumego compose --repair"));
    EXPECT_THAT(field(run("tsumego compose --repair p.sgf --json"), "/offers/0/best/0"),
                ElementsAre(move));
  }
  EXPECT_THAT(run("tsumego compose --repair p.sgf").out,
              AllOf(HasSubstr("Offer 1. "), HasSubstr("19 ┃")));
}

TEST_F(Authoring, RepairTakesTwoChangesOnlyWhereOneWillNotDo) {
  write("p.sgf", "(;PL[B]AB[ab:cb][ca][cc]AW[ad:dd][da:dc][ac]MA[ab])");
  const Ran ran = run("tsumego compose --repair p.sgf --json");
  EXPECT_THAT(field(ran, "/offers/0/changes/2"), Each("-"));
  EXPECT_THAT(field(ran, "/offers/0/changes/1"), Each(Not("-")));
}

TEST_F(Authoring, NewProblemsAreSoundNewAndRepeatable) {
  const std::string compose = "tsumego compose " + examples + " --only 11-22 --count 3 --time 1 ";
  ASSERT_EQ(run(compose + "--seed 5 --out a.sgf").status, 0);
  expect_unique_solutions("a.sgf");
  EXPECT_THAT(field(run("tsumego solve a.sgf --json"), "/number"), SizeIs(3));
  EXPECT_THAT(run("tsumego convert " + examples +
                  " --only 11-22 | cat - a.sgf | tsumego convert - --unique")
                  .err,
              Not(HasSubstr("composed")));
  EXPECT_THAT(run("tsumego verify a.sgf").out, Not(HasSubstr("duplicate")));
  EXPECT_EQ(run(compose + "--seed 5 --threads 1 --out -").out, read("a.sgf"));
  EXPECT_THAT(field(run(compose + "--seed 6 --only-goal kill --json --out b.sgf"), "/outcome"),
              AllOf(SizeIs(3), Each(Not("alive"))));
}

TEST_F(Authoring, AProblemThatGivesNothingNewIsSaidTo) {
  write("p.sgf", "(;PL[B]AB[ab][bb][ba]AW[ac:cc][cb][ca]MA[ab])");
  const Ran ran = run("tsumego compose p.sgf --count 2 --out new.sgf");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.err, HasSubstr("only 0 of the 2"));
}

TEST_F(Authoring, ARepeatMayBeTurnedSwappedShiftedOrHaveIdleStones) {
  EXPECT_THAT(
      repeats(side + ")(;PL[W]AW[sg][rg:rk][sk]AB[sf][rf][qf:ql][rl][sl])" +
              "(;PL[B]AB[ca][cb:gb][ga]AW[ba][bb][bc:hc][hb][ha])" + side + "AW[pp][jd]AB[dp])"),
      ElementsAre("-", "1", "1", "1"));
}

TEST_F(Authoring, AnotherPlayerTargetOrLadderIsNoRepeat) {
  const std::string two = "(;PL[B]AB[da][ab:db][os][or][oq:sq]AW[ea][eb][ac:ec][ps][pr:sr]";
  const std::string ladder = "(;PL[B]AB[co][dp][ep][dn]AW[do]MA[do]";
  EXPECT_THAT(repeats(side + ")(;PL[W]" + side.substr(7) + ')' + two + "MA[ab])" + two + "MA[pr])" +
                      ladder + ')' + ladder + "AW[pd])"),
              Each("-"));
}

TEST_F(Authoring, UniqueDropsRepeatsAndSaysWhich) {
  write("book.sgf",
        straight_three("GN[first]") + side + "GN[second])" + straight_three("GN[third]"));
  const Ran ran = run("tsumego convert book.sgf --unique");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("first"), HasSubstr("second"), Not(HasSubstr("third"))));
  EXPECT_THAT(ran.err, HasSubstr("problem 3: left out. It repeats problem 1 (first)."));
}

TEST_F(Authoring, TurnedProblemsKeepTheirAnswersAndRepeatTheirSources) {
  ASSERT_EQ(run("tsumego solve " + examples + " --only 2-19 --out solved.sgf").status, 0);
  const std::string deal = "tsumego convert solved.sgf --turn --black-plays --seed ";
  run(deal + "3 --out dealt.sgf");
  EXPECT_EQ(run(deal + "3").out, read("dealt.sgf"));
  EXPECT_NE(run(deal + "4").out, read("dealt.sgf"));
  const Ran dealt = run("tsumego verify dealt.sgf --json");
  const Ran solved = run("tsumego verify solved.sgf --json");
  EXPECT_THAT(field(dealt, "/to_play"), Each("B"));
  EXPECT_EQ(field(dealt, "/verdict"), field(solved, "/verdict"));
  EXPECT_EQ(field(dealt, "/outcome"), field(solved, "/outcome"));
  EXPECT_EQ(run("tsumego convert solved.sgf dealt.sgf --unique | grep -c 'GN\\['").out, "18\n");
}

TEST_F(Authoring, SwappedColoursAndTurnedPointsAreInTheTextsToo) {
  write("p.sgf",
        "(;PL[W]AW[ab:db][da]AB[ac:ec][ea][eb]LB[ba:a]GN[白先活]"
        "C[White to live. 明白。Белые живут. 백선.];W[ba]C[RIGHT. B19 leaves black nothing.])");
  EXPECT_THAT(
      run("tsumego convert p.sgf --black-plays").out,
      AllOf(HasSubstr("GN[黑先活]"), HasSubstr("C[Black to live. 明白。Чёрные живут. 흑선.]"),
            HasSubstr(";B[ba]C[RIGHT. B19 leaves white nothing.]")));
  for (const std::string seed : {"1", "2", "3", "4"}) {
    run("tsumego convert p.sgf --turn --out t.sgf --seed " + seed);
    const std::string point = field(run("tsumego solve t.sgf --json"), "/best/0").at(0);
    const std::string name =
        run("tsumego solve t.sgf | grep -oP 'lives with \\K\\w+' | tr -d '\\n'").out;
    EXPECT_THAT(read("t.sgf"), AllOf(HasSubstr("LB[" + point + ":a]"),
                                     HasSubstr(";W[" + point + "]C[RIGHT. " + name + " leaves")));
  }
  EXPECT_THAT(run("tsumego diagram p.sgf --black-plays --turn").out, HasSubstr("Black to live."));
}

TEST_F(Authoring, APickIsMixedSpreadAndRepeatable) {
  const std::string flags = examples + " --only 1-26 --pick 6 --only-level 30k-8k --seed 2";
  const Ran ran = run("tsumego convert " + flags + " | tsumego solve - --json");
  const std::vector<std::string> levels = field(ran, "/level");
  ASSERT_THAT(levels, SizeIs(6));
  EXPECT_GE(std::set(levels.begin(), levels.end()).size(), 4);
  EXPECT_THAT(field(ran, "/outcome"), testing::IsSupersetOf({"alive", "dead"}));
  EXPECT_EQ(field(run("tsumego diagram " + flags + " --json --out p.txt"), "/name"),
            field(ran, "/name"));
  EXPECT_THAT(read("p.txt"), AllOf(HasSubstr("Problem 6"), Not(HasSubstr("Problem 7"))));
}

}  // namespace
}  // namespace tsumego

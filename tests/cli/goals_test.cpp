// Capture, escape, connect and cut, through the command.

#include <gmock/gmock.h>

#include <string>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;

// The white stone on D5 has two liberties, and its ladder runs to the upper right.
const std::string ladder = "PL[B]AB[co][dp][ep]AW[do]";
const std::string breaker = "AW[pc][pd][qd]";
// On the second line, Black's stones can link under White's stone.
const std::string underneath = "AB[cq][cr][bq][gr][gq][hq]AW[ep][eq][dp][fp][cp][gp]";

class Goals : public Shell {
 protected:
  Ran solve(const std::string& properties, const std::string& flags = "--json") const {
    write("p.sgf", "(;SZ[19]" + properties + ")");
    return run("tsumego solve p.sgf --time 30 --no-clock " + flags);
  }

  /// The goal, the outcome and the move.
  std::string answer(const std::string& properties, const std::string& flags = "") const {
    const Ran ran = solve(properties, "--json " + flags);
    return field(ran, "/goal").at(0) + ' ' + field(ran, "/outcome").at(0) + ' ' +
           field(ran, "/best/0").at(0);
  }
};

TEST_F(Goals, ALadderRunsAcrossTheBoardAndMeetsItsBreaker) {
  EXPECT_EQ(answer(ladder + "MA[do]"), "capture dead dn");
  EXPECT_EQ(answer(ladder + breaker + "MA[do]"), "capture alive -");
  EXPECT_EQ(answer(ladder + breaker + "MA[do]AB[cn]"), "capture dead en");
}

TEST_F(Goals, ALinkIsNotTheAnswerWhileALargerGroupIsUnread) {
  write("p.sgf", "(;PL[B]" + underneath + "AB[ae:ge][ha:he]AW[ad:gd][ga:gc]AB[bb][dc])");
  EXPECT_THAT(field(run("tsumego solve p.sgf --json --time 0.6 --no-clock"), "/goal"),
              ElementsAre("life"));
}

TEST_F(Goals, ALineGoesOnWithTheTryOfTheChainThatIsCaught) {
  const Ran ran = solve("PL[B]AB[ip:kp][hq][hr][lq]AW[iq:kq]MA[iq]", "--json --goal capture");
  EXPECT_THAT(field(ran, "/line/1"), ElementsAre(testing::MatchesRegex("[h-l][rs]")));
}

TEST_F(Goals, AnEscapeSaysWhereTheChaseWasGivenUp) {
  const Ran ran = solve(ladder + "MA[do]", "--to-play w");
  EXPECT_THAT(ran.out, HasSubstr("White to play escapes with"));
  EXPECT_THAT(ran.out, HasSubstr("assumes that a chain has escaped once it has"));
  EXPECT_THAT(field(solve(ladder + "MA[do]", "--to-play w --json"), "/frame"),
              ElementsAre("assumed"));
  EXPECT_THAT(field(solve(ladder + "MA[do]"), "/frame"), ElementsAre("independent"));
}

TEST_F(Goals, TheTextOrTheFlagFindsTheStones) {
  EXPECT_EQ(answer(ladder + "C[Black to play. Capture the white stone.]"), "capture dead dn");
  EXPECT_EQ(answer(ladder + "C[黑先吃]"), "capture dead dn");
  EXPECT_EQ(answer(ladder + "C[Black to live]", "--goal capture"), "capture dead dn");
}

TEST_F(Goals, ADoubleAtariTakesEitherStone) {
  const Ran ran =
      solve("PL[B]AB[ij][ji][kl][lk]AW[jj][kk]C[Black to play. Find the double atari.]");
  EXPECT_THAT(field(ran, "/any_target"), ElementsAre("true"));
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("dead"));
  EXPECT_THAT(field(ran, "/best/0"), ElementsAre(AnyOf("kj", "jk")));
}

TEST_F(Goals, StonesLinkUpOrAreCut) {
  const std::string marked = underneath + "MA[cr][gr]";
  EXPECT_THAT(answer(marked + "PL[B]", "--goal connect"), HasSubstr("connect alive"));
  EXPECT_THAT(answer(marked + "PL[W]", "--goal cut"), HasSubstr("connect dead"));
  EXPECT_THAT(solve(marked + "PL[W]C[White to cut]", "").out, HasSubstr("White to play cuts with"));
}

TEST_F(Goals, ARaceNeedsNoMarks) {
  const Ran ran = solve(
      "PL[B]AB[cr][dr][eq][fq][gr][gq]AW[er][fr][br][bq][cq][dq]"
      "C[Black to play. Win the capturing race.]");
  EXPECT_THAT(field(ran, "/goal"), ElementsAre("race"));
  EXPECT_THAT(field(ran, "/defender"), ElementsAre("W"));
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("dead"));
}

TEST_F(Goals, AProblemWithoutAWordMayBeToCatchCuttingStones) {
  EXPECT_EQ(answer("PL[B]AB[ii][ij][jk][kk][jh]AW[ji][jj][hh][ih]"), "capture dead ki");
}

TEST_F(Goals, ADeadGroupIsSettledAndNotOneToCapture) {
  EXPECT_THAT(answer("PL[B]AW[gb:lb]AB[fb][mb][ec:nc][db][ob]"), testing::StartsWith("life dead"));
}

TEST_F(Goals, AnEyeOfALivingGroupIsMadeFalse) {
  EXPECT_EQ(
      answer("PL[W]AB[an][bn][bo][ap][aq][bq][ar][cr][bs][cs]AW[bm][cm][cn][co][cp][cq][dq][dr][ds]"
             "C[White to play. Make an eye false.]"),
      "connect dead bp");
}

TEST_F(Goals, OpeningsAndEndgamesAreDeclined) {
  for (const std::string& properties :
       {std::string("PL[B]AB[pd][dp]AW[dd][pp]"), ladder + "C[Black to play. Play the joseki.]",
        underneath + "C[黑先 官子]",
        ladder + "C[Black to play. Defend the territory after White's move 1.]"}) {
    const Ran ran = solve(properties);
    EXPECT_THAT(field(ran, "/reason"), ElementsAre("not-life-and-death")) << properties;
  }
}

TEST_F(Goals, AGoalThatContradictsTheMarksIsRefused) {
  const Ran ran = solve(ladder + "MA[do]", "--goal escape");
  EXPECT_NE(ran.status, 0);
  EXPECT_THAT(ran.out + ran.err, HasSubstr("Is --to-play wrong?"));
}

TEST_F(Goals, HaveProofsThatTheCheckerAccepts) {
  for (const std::string& properties :
       {ladder + "MA[do]", ladder + "MA[do]AB[cn]", underneath + "MA[cr][gr]C[White to cut]",
        underneath + "MA[cr][gr]C[Black to connect]"}) {
    const Ran solved = solve(properties, "--json --proof proofs");
    const Ran checked = run("tsumego check --json proofs");
    EXPECT_EQ(checked.status, 0) << properties << checked.out << solved.err;
    for (const char* name : {"/goal", "/outcome", "/defender"})
      EXPECT_EQ(field(checked, name), field(solved, name)) << properties << name;
  }
}

TEST_F(Goals, AreReadOverGtp) {
  write("p.sgf", "(;SZ[19]" + ladder + ")");
  write("q.sgf", "(;SZ[19]" + underneath + ")");
  write("commands",
        "loadsgf p.sgf\nattack D5\ntrymove w Q16\nattack D5\npopgo\ndefend D5\n"
        "connect D5 C5\nloadsgf q.sgf\nconnect C2 G2\ndisconnect C2 G2\n");
  EXPECT_THAT(run("tsumego gtp --time 30 --no-clock <commands | grep . | tr '\\n' ,").out,
              testing::MatchesRegex("= black,= 1 D6,= ?,= 0,= ?,= 1 [A-T][0-9]+,"
                                    "\\? vertices must have same color,= black,= 1 E[12],= 1 .*"));
}

}  // namespace
}  // namespace tsumego

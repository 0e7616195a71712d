// Each verb answers the question that was asked, and says how sure it is.

#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Verdicts : public Shell {
 protected:
  Ran ask(const std::string& verb, const std::string& properties) const {
    write("p.sgf", "(;" + properties + ")");
    return run("tsumego " + verb + " p.sgf --no-clock");
  }
};

TEST_F(Verdicts, ADeadGroupIsNotSoundForAMoveThatCutsOrCaptures) {
  for (const std::string text :
       {"Black to live", "黑先活", "黒先生き", "흑선활", "Чёрные начинают и живут"}) {
    const Ran ran = ask("verify --json", "PL[B]AB[bb:fb][bc:fc][ba]AW[ad:gd][aa:ac][ga:gc][ea]C[" +
                                             text + "](;B[fa]C[RIGHT])(;B[da];W[fa]C[WRONG])");
    EXPECT_THAT(field(ran, "/verdict"), ElementsAre("faulty")) << text;
    EXPECT_THAT(field(ran, "/findings/0/kind"), ElementsAre("no-solution")) << text;
    EXPECT_THAT(field(ran, "/goal"), ElementsAre("life")) << text;
    EXPECT_THAT(field(ran, "/certainty"), ElementsAre("proved")) << text;
  }
}

TEST_F(Verdicts, AGoalThatFitsNoGroupIsNotSwappedForAnother) {
  const std::string problem = "PL[B]AW[da][ab:db]AB[ea][eb][ac:ec]C[Black to live]";
  EXPECT_THAT(ask("solve", problem).out, HasSubstr("The stated goal fits no group"));
  EXPECT_THAT(ask("solve --goal kill", problem).out, HasSubstr("kills with B19"));
  EXPECT_THAT(ask("solve --target A18", problem).out, HasSubstr("kills with B19"));
}

TEST_F(Verdicts, ASoundEntryNamesItsQuestion) {
  write("p.sgf", straight_three(";B[ba]C[RIGHT]"));
  EXPECT_THAT(run("tsumego verify p.sgf").out,
              HasSubstr("Black's corner group; Black to live. Proved."));
}

TEST_F(Verdicts, ToKillMayMeanStonesOfALivingGroup) {
  const Ran ran = ask("verify --json",
                      "PL[W]AB[ba][da][ab:db][fb:hb]AW[ac:ic][fa][ga][ha]"
                      "C[White to kill];W[ib]C[RIGHT]");
  EXPECT_THAT(field(ran, "/verdict"), Not(ElementsAre("faulty")));
}

TEST_F(Verdicts, ARaceIsLostByGivingUpMoreThanItTakes) {
  const Ran ran = ask("verify --json",
                      "PL[W]AW[gd:jd][cc:ec][gc][ic][jc][cb][db][fb][jb][ca][da]"
                      "AB[bd:fd][bc][fc][hc][bb][gb:ib][ba]C[White to win the capturing race.]"
                      "(;W[ea]C[RIGHT])(;W[ga];B[ea];W[ia];B[eb]C[WRONG])");
  EXPECT_THAT(field(ran, "/verdict"), ElementsAre("sound"));
}

TEST_F(Verdicts, AWordOfSekiDoesNotHideARace) {
  const Ran ran = ask("solve --json",
                      "PL[B]AW[bc:dc][bb][eb][ba][ea]AB[ec:hc][db][gb][da][ga]TR[db][da][eb][ea]"
                      "C[Black to play. Is this capturing race won, lost or a seki?]");
  EXPECT_THAT(field(ran, "/best/0"), ElementsAre(testing::AnyOf("fa", "fb")));
}

TEST_F(Verdicts, AStoneThatCanRunIsUnsettled) {
  const Ran ran = ask("status --json", "PL[W]AW[rq][rp][qr]AB[qq]MA[qq]");
  EXPECT_THAT(field(ran, "/status"), ElementsAre("unsettled"));
  EXPECT_THAT(field(ran, "/goal"), ElementsAre("capture"));
}

TEST_F(Verdicts, AStoneThatCanLinkOutIsNotInSeki) {
  const Ran ran = ask("score",
                      "SZ[9]AW[ab:fb][fa][ed][fd][ah:ih][ai][ci][ei:ii]"
                      "AB[ba:da][ac:cc][ad:cd][ae:ie][af][cf][ef:if][ag:ig][fc][gd:id][ia:ic]");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Black F7 (1 stone) is unsettled"),
                             HasSubstr("The game is not finished")));
}

TEST_F(Verdicts, AProbableAnswerMarksWhatItRestsOnAndIsTakenUpAgain) {
  const std::string open = "PL[W]AB[bc:dc][db]AW[bd:dd][ec][fc][ee]";
  EXPECT_THAT(ask("solve", open).out, AllOf(HasSubstr("O O ? ,"), HasSubstr("--thorough tries")));
  const Ran first = ask("solve --json --journal j --time 2", open);
  EXPECT_THAT(field(first, "/certainty"), ElementsAre("probable"));
  const Ran again = ask("solve --json --journal j --time 2", open);
  EXPECT_THAT(again.err, HasSubstr("from the journal"));
  EXPECT_EQ(field(again, "/odds"), field(first, "/odds"));
  EXPECT_THAT(ask("solve --journal j --time 3", open).err, Not(HasSubstr("from the journal")));
}

TEST_F(Verdicts, GtpCallsAProbableKillUncertainWhenAsked) {
  write("p.sgf", "(;PL[W]AB[bc:dc][db]AW[bd:dd][ec][fc][ee])");
  write("in", "loadsgf p.sgf\nowl_attack B17\nreport_uncertainty on\nowl_attack B17\n");
  EXPECT_THAT(run("tsumego gtp --no-clock <in | grep . | tr '\\n' ,").out,
              testing::MatchesRegex("= white,= 1 [A-T][0-9]+,= ?,= 1 [A-T][0-9]+ uncertain,"));
}

}  // namespace
}  // namespace tsumego

#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class VerifyCommand : public Shell {
 protected:
  VerifyCommand() {
    write("sound.sgf", straight_three("GN[sound](;B[ba]C[RIGHT])(;B[aa];W[ba])"));
    write("swapped.sgf", straight_three("GN[swapped](;B[aa]C[RIGHT])(;B[ba])"));
  }

  /// Each finding of one problem with this severity, as its kind and line.
  std::vector<std::string> findings(const std::string& sgf, const std::string& severity) const {
    write("book.sgf", sgf);
    const Ran ran = run("tsumego verify book.sgf --json --threads 1");
    std::vector<std::string> found;
    for (int i = 0;; ++i) {
      const auto part = [&](const char* name) {
        return field(ran, "/findings/" + std::to_string(i) + '/' + name).at(0);
      };
      if (part("kind") == "-") return found;
      if (part("severity") != severity) continue;
      std::string line = part("line");
      std::erase(line, '"');
      found.push_back(part("kind") + line);
    }
  }

  /// The book is faulty, and its correction is not.
  void expect_mended(const std::string& sgf) const {
    write("book.sgf", sgf);
    EXPECT_EQ(run("tsumego verify book.sgf --out fixed.sgf").status, 1) << sgf;
    EXPECT_THAT(field(run("tsumego verify fixed.sgf --json"), "/verdict"), Each("sound"))
        << read("fixed.sgf");
    EXPECT_EQ(read("book.sgf"), sgf);
  }

  const std::string to_kill = "(;PL[W]AB[ab:db][da]AW[ac:ec][eb][ea]";
  const std::string ladder = "(;PL[B]AB[co][dp][ep]AW[do]";
  // Black lives as he stands, and dies whatever he does.
  const std::string four = "(;AB[ab:eb][ea]AW[ac:fc][fb][fa]MA[ab]";
  const std::string two = "(;PL[B]AB[ab:cb][ca]AW[ac:dc][db][da]MA[ab]";
  // The rectangular six: B18 kills it without liberties, and with one it is ko.
  const std::string six = "(;PL[W]AB[ac:dc][db][da]AW[ad:ed][ec][eb][ea]MA[ac]";
  const std::string six_with_liberty = "(;PL[W]AB[ac:dc][db][da]AW[ad:ed][ec][eb][fb][fa]MA[ac]";
  // Seven on the second line die by either hane, and the corner by D19 among others.
  const std::string seven = "(;PL[W]AB[bb:hb]AW[ab][ac:ic][ib][jb][ja]MA[bb]";
  const std::string corner = "(;PL[W]AB[ac:cc][db][dc]AW[ad:ed][ec][eb][fa][fb]MA[ac]";
};

TEST_F(VerifyCommand, ReportsFaultsFirstAndCountsLast) {
  write("bare.sgf", straight_three());
  const Ran ran = run("tsumego verify bare.sgf sound.sgf swapped.sgf");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(
      ran.out,
      AllOf(testing::StartsWith("Faults\n\nswapped.sgf:1:1: problem 1: swapped: right-fails"),
            ContainsRegex("Black A19 is marked right, but after White [BC]19, Black dies[.]"),
            ContainsRegex("1  (2  [.]|[.]  2)"),
            testing::EndsWith(
                "Labels: right. 3 problems: 1 sound, 1 faulty, 0 unknown, 1 skipped.\n")));
  EXPECT_EQ(run("tsumego verify sound.sgf bare.sgf").status, 0);
  EXPECT_THAT(field(run("tsumego verify swapped.sgf --json"), "/findings/0/refutation"),
              ElementsAre(testing::AnyOf(R"(["ba"])", R"(["ca"])")));
}

TEST_F(VerifyCommand, NamesEachFaultAtItsMoveAndMendsIt) {
  for (const auto& [sgf, expected] : std::vector<std::pair<std::string, std::vector<std::string>>>{
           {straight_three(";B[aa]C[RIGHT]"), {"right-fails[aa]", "missing-solution[ba]"}},
           {to_kill + "(;W[ba]C[RIGHT])(;W[aa];B[ca]))", {"bad-refutation[aa,ca]"}},
           {straight_three(";B[ba];W[ba]C[RIGHT]"), {"illegal-move[ba,ba]"}},
           {straight_three(";B[ba];W[aa]C[RIGHT]"), {"illegal-move[ba,aa]"}},
           {straight_three("GN[Already alive]"), {"missing-solution[ba]"}},
           {six + ";W[bb];AB[ba];W[ca]C[RIGHT])", {"right-fails[bb,ba,ca]"}},
           {two + ";B[aa]C[RIGHT])", {"no-solution[]"}},
           {four + ";B[ba]C[RIGHT])", {"already-settled[]"}},
           {six_with_liberty + "C[White to kill];W[ba]C[RIGHT])", {"right-only-ko[ba]"}},
       }) {
    EXPECT_THAT(findings(sgf, "fault"), testing::IsSupersetOf(expected)) << sgf;
    expect_mended(sgf);
  }
}

TEST_F(VerifyCommand, FindsAFaultDeepInALine) {
  const std::string sgf = six + ";W[bb];B[ba];W[cb]C[RIGHT])";
  EXPECT_THAT(findings(sgf, "fault"), Contains(testing::MatchesRegex("right-.*.bb,ba,cb.")));
  expect_mended(sgf);
}

TEST_F(VerifyCommand, AcceptsWhatABookMayRightlySay) {
  for (const std::string& sgf : {
           four + "GN[黑棋不死];W[ba]N[參考圖];B[ca])",
           to_kill + "C[Black to kill];W[ba]C[RIGHT])",
           two + "C[No solution.](;B[aa]C[WRONG]))",
           straight_three("(;B[ba]N[正解])(;B[aa]N[變化圖];W[ca])"),
           to_kill + "(;W[ba]C[RIGHT])(;W[aa](;B[ca])(;B[ba])))",
           straight_three("(;B[ba];W[pp];B[pq]C[RIGHT])(;W[ba])"),
       }) {
    write("book.sgf", sgf);
    EXPECT_THAT(field(run("tsumego verify book.sgf --json"), "/verdict"), ElementsAre("sound"))
        << sgf;
  }
}

TEST_F(VerifyCommand, AdvisesOfAnotherMoveUnlessTheBookHasIt) {
  EXPECT_THAT(findings(seven + ";W[ba];B[ca];W[ha]C[RIGHT])", "advice"),
              Contains("other-move[ba,ca,ea]"));
  EXPECT_THAT(findings(seven + ";W[ba];B[ca](;W[ha]C[RIGHT])(;W[ea]C[RIGHT]))", "advice"),
              Not(Contains(HasSubstr("other-move"))));
}

TEST_F(VerifyCommand, AdvisesOfAHardDefenceUnlessTheBookHasIt) {
  EXPECT_THAT(findings(corner + ";W[da];B[aa];W[bb]C[RIGHT])", "advice"),
              ElementsAre("missing-defence[da,ba]"));
  EXPECT_THAT(findings(corner + ";W[da];B[ba](;W[ab]C[RIGHT])(;W[ca]C[RIGHT]))", "advice"),
              Not(Contains(HasSubstr("missing-defence"))));
}

TEST_F(VerifyCommand, AdvisesOfALineThatEndsBeforeTheResultIsPlain) {
  EXPECT_THAT(findings(corner + ";W[da]C[RIGHT])", "advice"), ElementsAre("ends-early[da]"));
  EXPECT_THAT(findings(straight_three(";B[ba]C[RIGHT]"), "advice"), IsEmpty());
}

TEST_F(VerifyCommand, AdviceFailsARunOnlyOnRequest) {
  write("book.sgf", seven + "(;W[ba];B[ca];W[ha]C[RIGHT])(;W[ha]C[RIGHT]))");
  EXPECT_EQ(run("tsumego verify book.sgf").status, 0);
  EXPECT_EQ(run("tsumego verify book.sgf --fail-on advice").status, 1);
}

TEST_F(VerifyCommand, AMoveThatTheBookGrantsIsNotCalledWrong) {
  const std::string book = seven + "(;W[ha]C[RIGHT])(;W[ba];B[ca](;W[ha]C[RIGHT])(;W[ea]";
  EXPECT_THAT(findings(book + ")))", "fault"), ElementsAre("wrong-works[ba,ca,ea]"));
  EXPECT_THAT(findings(book + "C[Also possible, but not the best.])))", "fault"), IsEmpty());
  EXPECT_THAT(findings(book + "C[This also kills.];B[da];W[ha])))", "fault"), IsEmpty());
  EXPECT_THAT(findings(book + "C[White can do better.])))", "fault"), IsEmpty());
  EXPECT_THAT(findings(book + "C[It's a ko, and White can do better.])))", "fault"),
              ElementsAre("wrong-works[ba,ca,ea]"));
}

TEST_F(VerifyCommand, ABookThatPunishesAMoveElsewhereHasMoreInMindThanTheGroup) {
  const std::string book =
      "(;PL[B]AB[fb:lb][qq]AW[ec:mc][eb][mb][cb][ob][pq][rq][qp](;B[fa]C[RIGHT])(;B[la]";
  EXPECT_THAT(findings(book + "))", "fault"), Contains("wrong-works[la]"));
  EXPECT_THAT(findings(book + ";W[qr]))", "warning"), Contains("wrong-works[la]"));
}

TEST_F(VerifyCommand, AMoveThatLeavesPartOfTheGroupAliveIsNoSecondKill) {
  // E18 catches the large chain, and White lives in the corner.
  const std::string book =
      "(;PL[B]AW[fb:ic][ab][ba][da][dc][ea]AB[fa:ja][jb][jc][ad:jd];B[cb]C[RIGHT])";
  EXPECT_THAT(findings(book, "fault"), IsEmpty());
  EXPECT_THAT(findings(book, "warning"), testing::Each("missing-solution[eb]"));
}

TEST_F(VerifyCommand, AGuessedEscapeThatTheAnswerMissesGivesNoFindings) {
  // The answer gives up D16, which may be just what the book means.
  write("book.sgf",
        "(;PL[B]AB[dd][fd][cb][ff]AW[cd][dc][de][bd][gd]"
        "(;B[bb];W[ed];B[db]C[RIGHT])(;B[ed];W[bb])(;B[ee];W[ed]))");
  const Ran guessed = run("tsumego verify book.sgf --json --no-clock");
  EXPECT_THAT(field(guessed, "/verdict"), ElementsAre("unknown"));
  EXPECT_THAT(field(guessed, "/remark"), ElementsAre(HasSubstr("misses the goal")));
  EXPECT_THAT(field(guessed, "/findings/0/kind"), ElementsAre("-"));
  const Ran named = run("tsumego verify book.sgf --json --no-clock --goal escape --target D16");
  EXPECT_THAT(named.out, HasSubstr("right-fails"));
}

TEST_F(VerifyCommand, WhatIsNotFullyCheckedIsNotSound) {
  std::string endless;
  for (int i = 0; i < 61; ++i) endless += ";W[];B[]";
  for (const auto& [sgf, remark] : std::vector<std::pair<std::string, std::string>>{
           {straight_three(";B[ba]" + endless + "C[RIGHT]"), "very long line"},
           {straight_three(";B[ba];C[Later];AW[jj][kk];B[ll]C[RIGHT]"), "sets up stones"},
           {"(;PL[B]AB[bb:gb]AW[bc:hc][hb][jb][be];B[ab]C[RIGHT])", "another goal"},
       }) {
    write("book.sgf", sgf);
    const Ran ran = run("tsumego verify book.sgf --json");
    EXPECT_THAT(field(ran, "/verdict"), ElementsAre("unknown")) << sgf;
    EXPECT_THAT(field(ran, "/remark"), ElementsAre(HasSubstr(remark)));
  }
}

TEST_F(VerifyCommand, ALineIsFollowedThoughTheFenceWouldTakeALastLiberty) {
  write("book.sgf",
        "(;PL[W]AB[fb:lb]AW[ec:mc][eb][mb][cb][ob]MA[fb]"
        ";W[fa];B[ga];W[la];B[na];W[oa];B[ma];W[ca]C[RIGHT])");
  const Ran ran = run("tsumego verify book.sgf --json --threads 1");
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("dead"));
  EXPECT_THAT(field(ran, "/remark"), ElementsAre("-"));
}

TEST_F(VerifyCommand, AFaultThatLeansOnAPostBesideSafeFriendsIsAWarning) {
  // E19 lives only if F19 is White's, and Black cuts there.
  write("open.sgf", "(;PL[W]AW[ab:db][ba:da][ga]AB[ac:fc][eb][fb]C[No solution])");
  const Ran ran = run("tsumego verify open.sgf --target A18 --region A19:E18 --json");
  EXPECT_THAT(field(ran, "/findings/0/kind"), ElementsAre("missing-solution"));
  EXPECT_THAT(field(ran, "/findings/0/severity"), ElementsAre("warning"));
}

TEST_F(VerifyCommand, AFaultThatLeansOnTheFenceIsAWarning) {
  // White dies only if Black holds F19.
  write("open.sgf", "(;PL[W]AW[ab:db][ba:da]AB[ac:fc][eb][fb]C[Already dead])");
  const std::string verify = "tsumego verify open.sgf --target A18 --region A19:E18";
  const Ran ran = run(verify + " --json");
  EXPECT_THAT(field(ran, "/findings/0/severity"), ElementsAre("warning"));
  EXPECT_THAT(field(ran, "/findings/0/message")[0], HasSubstr("only if White holds the outside"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(run(verify + " --fail-on warnings").status, 1);
}

TEST_F(VerifyCommand, CorrectionsKeepTheConventionAndAllElse) {
  for (const auto& [labels, lines] : std::vector<std::pair<std::string, std::string>>{
           {"right", "(;B[aa]C[Good.RIGHT])(;B[ba])"},
           {"ogs", "(;B[aa]C[CORRECT])(;B[ba]C[WRONG])"},
           {"correct", "(;B[aa]C[Correct. Good.])(;B[ba]C[Incorrect])"},
           {"plus", "(;B[aa]C[+Good.])(;B[ba])"},
           {"chinese", "(;B[aa]N[正解];W[ca])(;B[ba]N[失敗圖])"},
           {"korean", "(;B[aa]C[정답])(;B[ba]C[실패])"},
           {"wv", "(;B[aa])(;B[ba]WV[])"},
           {"wv", "(;B[aa])(;B[ba]TR[ba])(;B[ca]TR[ca])"},
           {"plus", "G[LIVE](;B[aa];W[ca]S[ALIVE])(;B[ba]S[DEAD])"},
           {"te", "(;B[aa]TE[1])(;B[ba]BM[1])"},
           {"main-line", "(;B[aa])(;B[ca])"},
       }) {
    expect_mended(straight_three("XY[kept]C[The author's words.]" + lines));
    EXPECT_THAT(field(run("tsumego verify fixed.sgf --json"), "/labels"), ElementsAre(labels));
    EXPECT_THAT(read("fixed.sgf"), AllOf(HasSubstr("XY[kept]C[The author's words.]"),
                                         HasSubstr("tsumego: Black A19")));
  }
}

TEST_F(VerifyCommand, ACorrectionInEasyGoBecomesTheMainLine) {
  expect_mended(seven + "(;W[ea])(;W[ba]C[correct])(;W[ha]))");
  EXPECT_THAT(field(run("tsumego verify fixed.sgf --json"), "/labels"), ElementsAre("easygo"));
}

TEST_F(VerifyCommand, WhatSolveWritesIsSound) {
  for (const std::string labels : {"right", "wv"}) {
    run("tsumego solve \"$SOURCE/problems/examples\" --only 1-14,37 --out solved.sgf --labels " +
        labels);
    const auto verdicts = field(run("tsumego verify solved.sgf --json"), "/verdict");
    EXPECT_THAT(verdicts, AllOf(testing::SizeIs(15), Each("sound")));
  }
}

TEST_F(VerifyCommand, AWrittenRefutationDoesNotRestOnTheFence) {
  write("open.sgf",
        "(;PL[B]AB[bb][eb][ac][bc][ec][bd][cd][dd]AW[db][dc][fc][ad][ed][fd][ae][be][ce][de][fe])");
  run("tsumego solve open.sgf --threads 1 --out solved.sgf");
  EXPECT_THAT(field(run("tsumego verify solved.sgf --json"), "/verdict"), ElementsAre("sound"));
}

TEST_F(VerifyCommand, FailOnAndTheBaselineChooseTheStatus) {
  EXPECT_EQ(run("tsumego verify swapped.sgf --fail-on illegal-move").status, 0);
  EXPECT_EQ(run("tsumego verify swapped.sgf --fail-on illegal-move,wrong-works").status, 1);
  EXPECT_EQ(run("tsumego verify swapped.sgf --fail-on none").status, 0);
  const std::string baseline = " --baseline \"$SOURCE/tests/cli/baseline-1.jsonl\"";
  const Ran known = run("cat sound.sgf swapped.sgf | tsumego verify -" + baseline);
  EXPECT_EQ(known.status, 0);
  EXPECT_THAT(known.out, HasSubstr("(in the baseline)"));
  write("new.sgf", straight_three("(;B[ca]C[RIGHT])(;B[ba])"));
  EXPECT_EQ(run("tsumego verify new.sgf" + baseline).status, 1);
  for (const std::string flags :
       {"--fail-on typos", "--baseline missing", "--baseline sound.sgf", "--baseline .",
        "--out a.pdf", "--out sound.sgf", "--to-play both"}) {
    EXPECT_EQ(run("tsumego verify sound.sgf " + flags).status, 2) << flags;
  }
}

TEST_F(VerifyCommand, AWarningOffersItsCorrectionAndSaysWhatSettlesIt) {
  const std::string book = "(;PL[W]AW[ab:db][ba:da]AB[ac:fc][eb][fb]C[Already dead]";
  const std::string verify = "tsumego verify open.sgf --target A18 --region A19:E18";
  write("open.sgf", book + ")");
  EXPECT_THAT(run(verify).out, AllOf(HasSubstr("To settle it: Add White stones at F19."),
                                     HasSubstr("Correction: Make E19")));
  run(verify + " --out kept.sgf");
  EXPECT_THAT(read("kept.sgf"), Not(HasSubstr("Disproved")));
  run(verify + " --out mended.sgf --mend warnings");
  EXPECT_THAT(read("mended.sgf"), HasSubstr("Disproved"));
}

TEST_F(VerifyCommand, AdviceHasABoardAndCanBeTaken) {
  write("book.sgf", corner + ";W[da]C[RIGHT])");
  run("tsumego verify book.sgf --out page.html");
  EXPECT_THAT(read("page.html"), ContainsRegex("<details>(.|\n)*ends-early(.|\n)*is about 1"));
  run("tsumego verify book.sgf --out fixed.sgf --mend faults,advice");
  EXPECT_THAT(findings(read("fixed.sgf"), "fault"), IsEmpty());
  EXPECT_THAT(findings(read("fixed.sgf"), "advice"), Not(Contains(HasSubstr("ends-early[da]"))));
}

TEST_F(VerifyCommand, TheMirrorImageOfARightMoveIsNotMissing) {
  const std::string side = "(;PL[B]AB[db:jb]AW[cb][cc:kc][kb]";
  const std::string lines = "(;B[ja]C[RIGHT])(;B[ga]C[RIGHT])";
  EXPECT_THAT(findings(side + lines + ")", "fault"), IsEmpty());
  EXPECT_THAT(findings(side + "AW[ld]" + lines + ")", "fault"), Contains("missing-solution[da]"));
  EXPECT_THAT(findings(side + lines + "(;B[da]C[WRONG]))", "fault"), Contains("wrong-works[da]"));
}

TEST_F(VerifyCommand, TheLinesTellThatStonesAreToBeCaught) {
  write("book.sgf", ladder + "(;B[dn];W[eo];B[fo];W[en];B[em]C[RIGHT])(;B[eo];W[dn]))");
  const Ran ran = run("tsumego verify book.sgf --json");
  EXPECT_THAT(field(ran, "/goal"), ElementsAre("capture"));
  EXPECT_THAT(field(ran, "/verdict"), ElementsAre("sound"));
}

TEST_F(VerifyCommand, TheWrongAtariOfALadderIsAFault) {
  const std::string book = ladder + "C[Black to capture]MA[do](;B[eo]C[RIGHT])(;B[dn]))";
  EXPECT_THAT(findings(book, "fault"),
              testing::IsSupersetOf({"right-fails[eo]", "wrong-works[dn]"}));
  EXPECT_THAT(run("tsumego verify book.sgf").out,
              AllOf(HasSubstr("White escapes"), HasSubstr("White is captured")));
  expect_mended(book);
}

TEST_F(VerifyCommand, ChecksALinkAndACut) {
  const std::string gap = "(;AB[bb][cb][eb][fb]AW[bc:fc]MA[cb][eb]";
  EXPECT_THAT(findings(gap + "PL[W]C[White to cut];W[aa]C[RIGHT])", "fault"),
              Contains("right-fails[aa]"));
  EXPECT_THAT(run("tsumego verify book.sgf").out, HasSubstr("Black connects"));
}

TEST_F(VerifyCommand, AnUnknownEntrySaysWhichLinesAreProved) {
  std::string endless;
  for (int i = 0; i < 61; ++i) endless += ";W[];B[]";
  write("book.sgf", straight_three("(;B[ba]" + endless + "C[RIGHT])(;B[aa];W[ba])"));
  const std::string verify = "tsumego verify book.sgf --journal j";
  for (int pass = 0; pass < 2; ++pass)
    EXPECT_THAT(run(verify).out,
                HasSubstr("These lines are proved:\n  right: B19\n  wrong: A19 B19"));
  EXPECT_THAT(field(run(verify + " --json"), "/proved/1/claim"), ElementsAre("wrong"));
}

TEST_F(VerifyCommand, ADeadGroupThatTheBookLeavesAloneIsNotItsProblem) {
  const std::string dead = "(;PL[B]AB[ab:cb][ca]AW[ac:dc][db][da]";
  const std::string elsewhere = "(;B[jj]C[RIGHT])(;B[kk];W[jj]))";
  EXPECT_THAT(findings(dead + elsewhere, "fault"), IsEmpty());
  EXPECT_THAT(findings(dead + "C[Black to live]" + elsewhere, "fault"), Contains("no-solution[]"));
  EXPECT_THAT(findings(dead + ";B[aa]C[RIGHT])", "fault"), Contains("no-solution[]"));
}

TEST_F(VerifyCommand, OutOfTimeIsUnknown) {
  write("hard.sgf", "(;AW[aj:jj][ja:ji]AB[cc][dd]MA[cc][dd];B[ee]C[RIGHT])");
  const Ran ran = run("tsumego verify hard.sgf --json --time 0.1 --no-clock");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(field(ran, "/verdict"), ElementsAre("unknown"));
}

TEST_F(VerifyCommand, ThePageHasBoardsAndKeepsTextAsText) {
  write("odd.sgf", straight_three("GN[<img src=x>];B[aa]C[RIGHT]"));
  run("tsumego verify odd.sgf --out report.html");
  EXPECT_THAT(read("report.html"), AllOf(HasSubstr("<svg"), HasSubstr("right-fails"),
                                         HasSubstr("img src=x"), Not(HasSubstr("<img"))));
}

}  // namespace
}  // namespace tsumego

// Each site's and program's files are read as it means them.

#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Sites : public Shell {
 protected:
  Ran on(const std::string& verb, const std::string& name, const std::string& content) const {
    write(name, content);
    return run("tsumego " + verb + ' ' + name);
  }
  std::string verdict(const std::string& name, const std::string& content) const {
    return field(on("verify --json", name, content), "/verdict").at(0);
  }

  /// White lives with A8, in a straight three on the side of the corner.
  static std::string puzzle(const std::string& tree) {
    return R"({"width": 9, "height": 9, "initial_player": "white",
        "initial_state": {"white": "adbdbcbbba", "black": "aebececdcccbca"},
        "move_tree": {"x": -1, "y": -1, )" +
           tree + "}}";
  }
  const std::string three = "(;SZ[9]PL[W]AW[ad][ba:bd]AB[ae:ce][ca:cd]";
};

TEST_F(Sites, RulesMayNameTheirCountingInBrackets) {
  const auto counting = [&](const std::string& rules) {
    return field(
        on("score --json", "game.sgf", "(;SZ[5]KM[0.5]AB[ba:be]AW[ca:ce]RU[" + rules + "])"),
        "/counting");
  };
  EXPECT_THAT(counting("Chinese (Area)"), ElementsAre("area"));
  EXPECT_THAT(counting("AGA (Area)"), ElementsAre("aga"));
  EXPECT_THAT(counting("AGA (Territory)"), ElementsAre("aga"));
}

TEST_F(Sites, OnlyAPuzzlesFlagsMarkItsLines) {
  const std::string json = puzzle(R"("branches": [
      {"x": 0, "y": 1, "correct_answer": true, "text": "WRONG is what many guess."},
      {"x": 0, "y": 0, "branches": [{"x": 0, "y": 1, "text": "CORRECT: the RIGHT move was here."}]}])");
  EXPECT_EQ(verdict("p.json", json), "sound");
  EXPECT_EQ(verdict("p.sgf", on("convert", "p.json", json).out), "sound");
}

TEST_F(Sites, APuzzlesCrossIsOnlyDrawn) {
  const Ran ran = on("solve --json", "p.json",
                     puzzle(R"("marks": [{"x": 2, "y": 2, "marks": {"cross": true}}])"));
  EXPECT_THAT(field(ran, "/best/0"), ElementsAre("ab"));
  EXPECT_THAT(field(ran, "/defender"), ElementsAre("W"));
}

TEST_F(Sites, APuzzlesLineGoesOnInAnotherWithTheSamePosition) {
  // Seven on the second line: either hane, then the other, then the middle.
  EXPECT_EQ(verdict("p.json", R"({"width": 13, "height": 13, "initial_player": "black",
      "initial_state": {"white": "dbebfbgbhbibjb", "black": "bbcbkblbccdcecfcgchcicjckc"},
      "move_tree": {"x": -1, "y": -1, "branches": [
        {"x": 3, "y": 0, "branches": [{"x": 4, "y": 0, "branches": [{"x": 9, "y": 0, "branches": [
          {"x": 8, "y": 0, "branches": [{"x": 6, "y": 0, "correct_answer": true}]}]}]}]},
        {"x": 9, "y": 0, "branches": [{"x": 8, "y": 0, "branches": [{"x": 3, "y": 0, "branches": [
          {"x": 4, "y": 0}]}]}]}]}})"),
            "sound");
}

TEST_F(Sites, TsumegoHeroJudgesByTheBestReplyAndTheBestResult) {
  for (const char* lines : {"(;W[ab]C[+])(;W[hh](;B[gg];W[ab]C[+])(;B[ab])))",
                            "G[LIVE](;W[ab]S[KO+])(;W[ac]S[KO-])(;W[aa]S[DEAD]))",
                            "G[LIVE](;W[ab]S[SEKI+])(;W[ac]S[SEKI]))"})
    EXPECT_EQ(verdict("p.sgf", three + lines), "sound") << lines;
}

TEST_F(Sites, AListedAnswerThatIsEmptyOrGuessedClaimsNothing) {
  const std::string start =
      R"({"SZ": "9", "C": "White to play", "AW": ["ad", "bd", "bc", "bb", "ba"],
      "AB": ["ae", "be", "ce", "cd", "cc", "cb", "ca"], "SOL": )";
  EXPECT_EQ(verdict("p.json", start + R"([["W", "", "None.", ""]]})"), "skipped");
  EXPECT_EQ(verdict("p.json", start + R"([["W", "aa", "", "A guess."]]})"), "skipped");
  EXPECT_EQ(verdict("p.json", start + R"([["W", "aa", "", ""]]})"), "faulty");
}

TEST_F(Sites, TygemsOtherHeadersGiveThePlayersAndTheResult) {
  EXPECT_THAT(on("convert", "g.gib", R"(\HS
\[WUSERINFO=WID:bob,WLV:3,WNICK:bob\]
\[BUSERINFO=BID:ann,BLV:3,BNICK:ann\]
\[GAMETAG=S0,R0,D0,G75,W4,Z0,T30-3-600,C2021:05:06:07:08\]
\HE
\GS
INI 0 1 0 &4
STO 0 2 1 3 3
\GE
)")
                  .out,
              AllOf(HasSubstr("PB[ann]"), HasSubstr("PW[bob]"), HasSubstr("KM[7.5]"),
                    HasSubstr("RE[W+R]")));
}

TEST_F(Sites, WBaduksOldHeadersResultsAndCountsAreRead) {
  const std::string moves = "PMABBEEEE\nPMACWQQQQ\n";
  EXPECT_THAT(
      on("convert", "g.ngf",
         "GIMatch\nGIbob 2D\nGIann 2D\nGI\nGI\nGI2005-3-4\nGI19\nGI0\nGI0\nGI6\nGI2\n" + moves)
          .out,
      AllOf(HasSubstr("PB[ann]"), HasSubstr(";B[dd];W[pp]")));
  const Ran ran = on(
      "convert", "g.ngf",
      "Match\n19\nbob 2D\nann 2D\nclub\n0\n0\n6\n20210506 [07:08]\n5\nBlack wins by resign!\n3\n" +
          moves);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("RE[B+R]"), HasSubstr(";B[dd];W[pp]")));
  EXPECT_THAT(ran.err, HasSubstr("announces 3 moves, and the file has 2"));
  EXPECT_EQ(ran.status, 0);
}

TEST_F(Sites, PandanetsPassesMarksAndCommentsAreRead) {
  EXPECT_THAT(on("convert", "g.ugf",
                 "# "
                 "kept\n[Header]\nSize=9\nHdcp=0,5.50\nCoordinateType=IGS\n[Data]\nCC,B1,1,0\nYZ,"
                 "MK,2,0\nZZ,W1,2,0\nEE,B1,3,0\n")
                  .out,
              HasSubstr(";B[cg];W[];B[ee])"));
}

TEST_F(Sites, ARowOfUnderscoresIsBlankRoom) {
  const Ran ran =
      on("solve --json", "p.txt",
         "$$B\n$$ +----------\n$$ | . . . X O\n$$ | X X X X O\n$$ | O O O O O\n$$ | _ _ _ _ _\n");
  EXPECT_THAT(field(ran, "/best/0"), ElementsAre("ba"));
}

TEST_F(Sites, SevenBitEncodingsAreReadAsDeclared) {
  for (const std::string encoding : {"ISO-2022-KR", "ISO-2022-JP", "ISO-2022-CN"}) {
    write("p.sgf", three + "CA[" + encoding + "]GN[三目])");
    EXPECT_THAT(field(run("iconv -t " + encoding + " p.sgf | tsumego solve - --json"), "/name"),
                ElementsAre("三目"))
        << encoding;
  }
}

TEST_F(Sites, APictureGetsOneMessage) {
  const Ran ran =
      on("solve", "board.png", std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR(;B[aa])(;", 26));
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("picture"));
  EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1);
}

TEST_F(Sites, ConvertNamesItsFormatsAndKeepsTheNumbers) {
  const Ran refused = on("convert --out x.json", "p.sgf", three + ')');
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr(".sgf"), HasSubstr(".txt")));
  const Ran ran =
      on("convert --out all.sgf", "book.sgf", three + "GN[one])(;GN[two])" + three + "GN[three])");
  EXPECT_THAT(ran.err, HasSubstr("problem 2: it has no stones"));
  EXPECT_THAT(field(run("tsumego solve all.sgf --only 3 --json"), "/name"), ElementsAre("three"));
}

TEST_F(Sites, AJoinedBookKeepsEachFilesNameAndConvention) {
  write("book/a.sgf", three + "(;W[ab]C[RIGHT])(;W[aa];B[ab]))");
  write("book/b.sgf", straight_three("(;B[aa];W[ba]C[失败])(;B[ba]C[正解])(;B[ca]C[变化])"));
  write("book/c.sgf", straight_three("(;B[ba])(;B[aa])"));
  EXPECT_EQ(run("tsumego verify book --out fixed.sgf").status, 0);
  const Ran again = run("tsumego verify fixed.sgf --json");
  EXPECT_THAT(field(again, "/verdict"), Each("sound"));
  EXPECT_THAT(field(again, "/name"), ElementsAre("a.sgf", "b.sgf", "c.sgf"));
  EXPECT_THAT(field(again, "/labels"), ElementsAre("right", "chinese", "main-line"));
}

TEST_F(Sites, AnalysisTakesKataGosRestrictions) {
  write("p.sgf", straight_three());
  const auto analysis = [&](const std::string& words) {
    return run("printf 'loadsgf p.sgf\\nlz-analyze b 50 " + words +
               "\\n' | tsumego gtp --memory 64")
        .out;
  };
  EXPECT_THAT(analysis("avoid b B19 1"), AllOf(HasSubstr("move A19"), Not(HasSubstr("move B19"))));
  EXPECT_THAT(analysis("allow b C19 1 minmoves 1"),
              AllOf(HasSubstr("move C19"), Not(HasSubstr("move A19"))));
  EXPECT_THAT(analysis("maxmoves 1"), AllOf(HasSubstr("move B19"), Not(HasSubstr("order 1"))));
}

TEST_F(Sites, ACornerOfALargeBoardTakesTheNodesOfASmallOne) {
  const auto nodes = [&](const std::string& size) {
    const Ran ran = on("solve --json --no-clock", "p.sgf",
                       "(;SZ[" + size + "]PL[W]AW[cb][db][bc]AB[cc]MA[cc])");
    EXPECT_THAT(field(ran, "/outcome"), ElementsAre("dead"));
    return std::stoi(field(ran, "/nodes").at(0));
  };
  EXPECT_LE(nodes("52"), 2 * nodes("19"));
}

TEST_F(Sites, AFinishedRunLeavesNoPartialFile) {
  write("out.partial.sgf", straight_three());
  EXPECT_EQ(on("solve --journal j --out out.sgf", "p.sgf", straight_three()).status, 0);
  EXPECT_EQ(run("ls out*").out, "out.sgf\n");
}

}  // namespace
}  // namespace tsumego

// What the words of a file mean: goals, labels and names.
#include <gtest/gtest.h>

#include <algorithm>

#include "problems/goal.h"
#include "problems/labels.h"
#include "problems/reader.h"
#include "problems/text.h"

namespace tsumego {
namespace {

constexpr Color black = Color::black;
constexpr Color white = Color::white;
constexpr auto none = std::nullopt;

TEST(Goal, IsUnderstoodInFiveLanguages) {
  for (const auto& [text, goal] : std::vector<std::pair<std::string, StatedGoal>>{
           {"Black to live", {black, Aim::live, black, none}},
           {"Problem 3. WHITE TO KILL", {white, Aim::kill, black, none}},
           {"Black to play and kill without ko.", {black, Aim::kill, white, none}},
           {"White to play and get a ko.\n(Black lives)", {white, Aim::ko, none, none}},
           {"White to play and win the capturing race", {white, Aim::win_race, none, none}},
           {"White\u00A0to\u00A0kill", {white, Aim::kill, black, none}},
           {"Black to play, by Kobayashi", {black, none, none, none}},
           {"黑先活 死活題", {black, Aim::live, black, none}},
           {"黑先白死", {black, Aim::kill, white, none}},
           {"黒先コウ", {black, Aim::ko, none, none}},
           {"白先劫", {white, Aim::ko, none, none}},
           {"白先雙活", {white, Aim::seki, none, none}},
           {"흑선활", {black, Aim::live, black, none}},
           {"흑선백사", {black, Aim::kill, white, none}},
           {"Ход белых", {white, none, none, none}},
           {"Чёрные начинают и выживают", {black, Aim::live, black, none}},
           {"A black stone is weak", {}},
           {"Black to play. Capture the marked stones.", {black, Aim::capture, white, none}},
           {"Black to play. Capture the white group.", {black, Aim::kill, white, none}},
           {"White to escape", {white, Aim::escape, white, none}},
           {"Black to play. Prevent White's cut.", {black, Aim::connect, black, none}},
           {"黑先 双打", {black, Aim::capture_any, white, none}},
           {"白先 切断", {white, Aim::cut, black, none}},
           {"흑선 끝내기", {black, Aim::opening_or_endgame, none, none}},
       }) {
    EXPECT_TRUE(parse_goal(text) == goal) << text;
  }
}

TEST(Goal, OfSeveralProblemsIsWhatTheyShare) {
  EXPECT_TRUE(parse_goal("左上: 白先活 右下: 白先劫") == StatedGoal({white, none, none, none}));
  EXPECT_TRUE(parse_goal("Left: Black to live. Right: White to kill.") ==
              StatedGoal({none, none, black, none}));
}

TEST(Goal, MayClaimAStatus) {
  EXPECT_TRUE(parse_goal("黑棋不死") == StatedGoal({none, none, black, StatusClaim::alive}));
  EXPECT_EQ(parse_goal("White is already dead.").status, StatusClaim::dead);
  EXPECT_EQ(parse_goal("No solution. Black to play can't live.").status, StatusClaim::no_solution);
  EXPECT_EQ(parse_goal("Already settled. Black lives.").status, StatusClaim::settled);
  EXPECT_EQ(parse_goal("Is Black already alive?").status, none);
  EXPECT_EQ(parse_goal("Black to live. The left side is already dead.").status, none);
}

/// The convention, and a letter for the claim of each move of the first problem.
std::string claims(const std::string& lines, std::optional<Labels> labels = none) {
  ReadOptions options;
  options.answers = true;
  options.labels = labels;
  const Answers answers = parse_problems("(;AB[ss]PL[B]" + lines + ")", options).at(0).answers;
  std::string text = std::string(labels_name(answers.labels)) + ' ';
  for (const BookMove& move : answers.moves) text += "-RW"[static_cast<int>(move.claim)];
  return text;
}

TEST(Labels, EveryConventionIsFound) {
  const auto lines = [](const std::string& first, const std::string& second) {
    return claims("(;B[aa]" + first + ";W[bb])(;B[bb]" + second + ")");
  };
  EXPECT_EQ(lines("", "C[Well done.CHOICERIGHT]"), "right WWR");
  EXPECT_EQ(lines("C[WRONG]", "C[RIGHT]"), "right WWR");
  EXPECT_EQ(lines("", "C[CORRECT]"), "ogs WWR");
  EXPECT_EQ(lines("C[COPYRIGHT]", "C[OKRIGHT]"), "right WWR");
  EXPECT_EQ(lines("", "CH[1]"), "right WWR");
  EXPECT_EQ(lines("C[INCORRECT]", "C[CORRECT]"), "ogs WWR");
  EXPECT_EQ(lines("C[Almost correct]", "C[This is also correct.]"), "correct WWR");
  EXPECT_EQ(lines("C[Incorrect]", "C[Correct!]"), "correct WWR");
  EXPECT_EQ(lines("C[Correct]", "C[Also\u00A0correct]"), "correct R-R");
  EXPECT_EQ(lines("", "C[+ good]"), "plus WWR");
  EXPECT_EQ(lines("N[正解]", "N[失敗圖1]"), "chinese RRW");
  EXPECT_EQ(lines("C[不正解]", "C[黑活。正解]"), "chinese WWR");
  EXPECT_EQ(lines("N[變化圖]", "C[正解2]"), "chinese --R");
  EXPECT_EQ(lines("C[오답]", "C[정해]"), "korean WWR");
  EXPECT_EQ(lines("WV[]", ""), "wv WWR");
  EXPECT_EQ(lines("BM[1]", "TE[1]"), "te WWR");
  EXPECT_EQ(lines("GW[1]", "GB[1]"), "te --R");
  EXPECT_EQ(lines("", ""), "main-line RR-");
}

TEST(Labels, EasyGoTrustsTheMainLine) {
  EXPECT_EQ(claims("(;B[aa];W[bb])(;B[bb]C[correct])(;B[cc])"), "easygo RRRW");
  EXPECT_EQ(claims("(;B[aa])(;B[bb]C[right])(;B[cc]C[Not right])"), "easygo RRW");
  EXPECT_EQ(claims("(;B[aa])(;B[bb]C[Correct.]))(;AB[ss](;B[aa])(;B[bb])"), "easygo RR");
  EXPECT_EQ(claims("(;B[aa])(;B[bb]C[correct]))(;AB[ss];B[aa]C[correct]"), "correct WR");
  EXPECT_EQ(claims("(;B[aa])(;B[bb]C[See the right side])(;B[cc])", Labels::easygo), "easygo RWW");
}

TEST(Labels, ATriangleOnAMoveMarksItWrongWhereNothingElseJudges) {
  EXPECT_EQ(claims("(;B[aa]TR[ss][aa];W[bb])(;B[bb]TR[ss])"), "wv WWR");
  EXPECT_EQ(claims("(;B[aa]TR[aa])(;B[bb]TR[bb])"), "main-line R-");
  EXPECT_EQ(claims("(;B[aa]TR[aa];W[bb]TR[bb]C[RIGHT])(;B[bb])"), "right RRW");
}

TEST(Labels, TsumegoHeroJudgesByTheBestResultForTheGoal) {
  const std::string lines =
      "(;B[aa](;W[bb]S[ALIVE])(;W[cc]S[DEAD]))(;B[bb]S[A+1KO-])(;B[cc]S[SEKI])";
  EXPECT_EQ(claims("G[LIVE]" + lines), "plus W-WWR");
  EXPECT_EQ(claims("G[KILL]" + lines), "plus WW-RW");
  EXPECT_EQ(claims(lines), "main-line RR---");
}

TEST(Labels, OnTsumegoHeroALineMayJoinARightOne) {
  const std::string right = "(;B[aa];W[bb];B[cc]";
  const std::string others = "(;B[cc];W[bb])(;B[dd];W[bb])";
  EXPECT_EQ(claims(right + "C[+])" + others), "plus RRRRRWW");
  EXPECT_EQ(claims(right + ";W[dd];B[ee]C[+])(;B[cc];W[bb];B[aa])"), "plus RRRRRRRR");
  EXPECT_EQ(claims("G[KILL]" + right + "S[DEAD])" + others), "plus RRRRR--");
  EXPECT_EQ(claims(right + "C[RIGHT])" + others), "right RRRWWWW");
}

TEST(Labels, OneSetUpStoneInTurnIsAMove) {
  EXPECT_EQ(claims(";B[aa];AW[jj];B[bb]C[RIGHT]"), "right RRR");
  EXPECT_EQ(claims(";B[aa];AW[jj]B[bb]C[RIGHT]"), "right RRR");
  EXPECT_EQ(claims(";B[aa];AW[jj][kk];B[bb]C[RIGHT]"), "right R");
  EXPECT_EQ(claims(";B[aa];AB[jj];W[bb]C[RIGHT]"), "right R");
}

TEST(Labels, AMentionIsNoMark) {
  for (const std::string text : {"COPYRIGHT", "The correct move is A", "Correct is A", "比正解損",
                                 "還原成失敗圖。", "正解图的变化", "B+3.5"}) {
    EXPECT_EQ(claims("(;B[aa])(;B[bb]C[" + text + "])"), "main-line R-") << text;
  }
  EXPECT_EQ(claims("C[Find the RIGHT move](;B[aa])(;B[bb])"), "main-line R-");
}

TEST(Labels, AMoveIsRightIfAnyLineThroughItIs) {
  EXPECT_EQ(claims(";B[aa];W[bb](;B[cc];W[dd])(;B[dd]C[RIGHT];W[cc])"), "right RRWWR-");
  EXPECT_EQ(claims(";B[aa];W[bb](;B[cc]WV[];W[dd])(;B[dd];W[cc])"), "wv RRWWRR");
  EXPECT_EQ(claims(";B[aa];AW[jj];W[bb]C[RIGHT]"), "right R");
}

TEST(Labels, AreDecidedOnceAFileUnlessTheUserChooses) {
  const std::string lines = "(;B[aa])(;B[bb]C[+]))(;AB[ss](;B[aa]C[RIGHT])(;B[bb]C[RIGHT])";
  EXPECT_EQ(claims(lines), "right WW");
  EXPECT_EQ(claims(lines, Labels::plus), "plus WR");
}

TEST(Labels, WrittenMarksAreReadBack) {
  for (const std::string_view name : labels_names) {
    const Labels labels = parse_labels(name).value();
    for (const Claim claim : {Claim::right, Claim::wrong}) {
      SgfNode node;
      node.add("B", "aa");
      node.add("C", "A note.");
      add_mark(node, labels, claim);
      const bool has_mark = labels != Labels::main_line &&
                            (labels != Labels::easygo || claim == Claim::right) &&
                            labels != (claim == Claim::right ? Labels::wv : Labels::plus);
      EXPECT_EQ(read_mark(node, labels, black), has_mark ? std::optional(claim) : none) << name;
      EXPECT_TRUE(node.text("C").ends_with("A note."));
    }
  }
}

TEST(Names, SortNaturally) {
  const std::vector<std::string> sorted{"1.sgf", "2.sgf", "010.sgf", "99999999999999999999.sgf",
                                        "a/9",   "a/10",  "a b",     "B"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, natural_less);
  EXPECT_EQ(names, sorted);
}

TEST(Names, LoseTheirControlCharactersForPrinting) {
  EXPECT_EQ(printable("黑\x1B[0m\n\xC2\x9B\xFF\x7F."), "黑\uFFFD[0m \uFFFD\uFFFD\uFFFD.");
}

}  // namespace
}  // namespace tsumego

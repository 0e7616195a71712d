#include "problems/reader.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <iconv.h>

#include <random>

#include "problems/encoding.h"
#include "problems/limits.h"
#include "problems/point_names.h"
#include "problems/position.h"
#include "problems/read_error.h"
#include "problems/text.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string stones = "AB[ab][bb][cb][ca]AW[ac][bc][cc][db][da]";

Board expected_board() {
  return board_from(R"(
      +---------
      | . . X O
      | X X X O
      | O O O .)");
}

Problem one(const std::string& text, const ReadOptions& options = {}) {
  const std::vector<Problem> problems = parse_problems(text, options);
  EXPECT_EQ(problems.size(), 1U) << text;
  return problems.at(0);
}

/// A problem's name, or the message of a failure or a note.
std::vector<std::string> entries(const std::string& text, const ReadOptions& options = {}) {
  std::vector<std::string> result;
  ProblemReader reader("a.sgf", text, options);
  while (const std::optional<Entry> entry = reader.next()) {
    if (const auto* problem = std::get_if<Problem>(&*entry)) result.push_back(problem->name);
    if (const auto* note = std::get_if<Notice>(&*entry)) result.push_back(note->message);
    if (const auto* failure = std::get_if<Failure>(&*entry)) {
      result.push_back(failure->place.describe(failure->message));
    }
  }
  return result;
}

std::string encoded(std::string text, const char* encoding) {
  std::string result(4 * text.size() + 8, '\0');
  char* in = text.data();
  char* out = result.data();
  std::size_t in_left = text.size();
  std::size_t out_left = result.size();
  iconv_t converter = iconv_open(encoding, "UTF-8");
  EXPECT_EQ(iconv(converter, &in, &in_left, &out, &out_left), 0U) << encoding;
  iconv_close(converter);
  result.resize(result.size() - out_left);
  return result;
}

std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) result += text;
  return result;
}

TEST(Sgf, LooseSyntaxGivesTheSamePosition) {
  for (const std::string& text : {
           "(;GM[1]FF[4]SZ[19]" + stones + ")",
           "(GM[1]" + stones + ")",
           "(;" + stones + "SZ[ 19 ])",
           "(;SZ[19];" + stones + ")",
           "(;SZ[]XY[what]KO AE[]" + stones + "AEC[a comment])",
           "Subject: (hard) (; try it\n> (;FF[4]\n> " + stones + ")\nbye :)",
           "(;C[Ann [3k]: nice]" + stones + ")",
           "(;" + stones + "AB[jj:kk];AE[kk:jj])",
           "(;" + stones + "B[aa];W[ba])",
           "\xEF\xBB\xBF\r\n\r\n( ;\r\n" + stones + "\r\n)\r\n\x1A",
           lowered("(;GM[1]" + stones + ")"),
           std::string("(;AB[AB][BB][CB][CA]AW[AC][BC][CC][DB][DA])"),
           std::string("(;SiZe[19]AddBlack[ab:cb] [ca]AddWhite[ac:cc]\n\t[db][da])"),
           std::string("(;AB[A18]AB[B18]AB[c18]AW[ac:cc]AB[C19]AW[D18][D19])"),
       }) {
    EXPECT_EQ(one(text).board, expected_board()) << text;
  }
}

TEST(Sgf, ABracketInACommentDoesNotHideItsNextValue) {
  EXPECT_EQ(one("(;AB[aa]C[one [a\\]][two])").comment, "one [a]\ntwo");
}

TEST(Sgf, BoardsRunFromTwoToFiftyTwoLines) {
  const Board wide = one("(;SZ[52:2]AB[Zb])").board;
  EXPECT_EQ(wide.stones(Color::black), PointSet({{51, 1}}));
  EXPECT_EQ(wide.height(), 2);
  EXPECT_EQ(move_name(Point{51, 1}, wide), "BB1");
  for (const Point point : Board(52).points()) {
    ASSERT_EQ(parse_point(move_name(point, Board(52)), Board(52)), point);
    ASSERT_EQ(parse_point(sgf_name(point), Board(52)), point);
  }
  EXPECT_EQ(parse_move("tt", Board(19)), Move::pass());
  EXPECT_EQ(parse_move("tt", Board(21)), Move(Point{19, 19}));
  EXPECT_EQ(parse_point("I5", Board()), std::nullopt);
}

TEST(Sgf, VariationsOfAnEmptyRootAreProblems) {
  const auto problems = parse_problems(
      "(;SZ[9]C[White to kill](;C[Preface])(;N[Part 1](;GN[a]AB[aa])(;N[b]AB[bb]PL[B]))"
      "(;SZ[5];GN[c]AW[cc]))");
  ASSERT_EQ(problems.size(), 3U);
  EXPECT_EQ(problems[0].board.width(), 9);
  EXPECT_EQ(problems[0].to_play, Color::white);
  EXPECT_EQ(problems[1].name, "b");
  EXPECT_EQ(problems[1].board.stones(Color::black), PointSet({{1, 1}}));
  EXPECT_EQ(problems[1].to_play, Color::black);
  EXPECT_EQ(problems[2].board.width(), 5);
  EXPECT_EQ(problems[2].place.index, 3);
}

TEST(Sgf, WhoPlaysComesFromTheUserThenPlThenTheFirstMoveThenTheGoal) {
  ReadOptions options;
  options.to_play = Color::white;
  EXPECT_EQ(one("(;AB[aa]PL[B])", options).to_play, Color::white);
  EXPECT_EQ(one("(;AB[aa]PL[2];B[bb])").to_play, Color::white);
  EXPECT_EQ(one("(;AB[aa]C[Black to live](;W[bb])(;B[bb]))").to_play, Color::white);
  EXPECT_EQ(one("(;AB[aa]G[白先劫])").to_play, Color::white);
  EXPECT_EQ(one("(;AB[aa])").player_source, PlayerSource::assumed);
}

TEST(Sgf, OnlyMarksOnStonesCount) {
  const Problem problem = one("(;" + stones + "MA[ab][aa][zz]TR[ac]SQ[bc]CR[ba])");
  EXPECT_EQ(problem.marked, PointSet({"A18"_point}));
  EXPECT_EQ(problem.hinted, PointSet({"A17"_point, "B17"_point}));
}

TEST(Sgf, MovePicksAPositionOfAGame) {
  const std::string game = "(;SZ[9];B[aa];W[ba];B[tt];W[ab];B[ba];AB[ee];W[ff])";
  ReadOptions options;
  options.move = 4;
  EXPECT_TRUE(one(game, options).board.stones(Color::black).empty());
  EXPECT_EQ(one(game, options).to_play, Color::black);
  options.move = 6;
  EXPECT_EQ(one(game, options).board.stones(Color::black), PointSet({{1, 0}, {4, 4}}));
  options.move = 7;
  EXPECT_THAT(entries(game, options), ElementsAre(HasSubstr("the main line has 6 moves")));
  EXPECT_THAT(entries(game), ElementsAre(HasSubstr("--move N")));
}

TEST(Sgf, AFailureNamesThePlaceAndTheCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {" \n", "a.sgf: the file is empty"},
           {"<HTML>gone (404)</HTML>", "web page"},
           {"hello", "no SGF game tree"},
           {"(;SZ[13]\r\nC[黑]AB[aa][tc])", "a.sgf:2:5: problem 1: AB[tc] is off the 13x13 board"},
           {"(;AB[aa]\rAW[b?])", "a.sgf:2:1: problem 1: AW[b?] is not a point"},
           {"(;SZ[53]AB[aa])", "SZ[53] is not a board size from 2 to 52"},
           {"(;GM[4]AB[aa])", "another game"},
           {"(;AW[aa]AB[ab][ba])", "White's stone at A19 has no liberty"},
           {"(;AB[aa]AW[aa])", "a black and a white stone on one point"},
           {"(;AB[aa]PL[X])", "--to-play"},
           {"(;SZ[9])", "no stones"},
           {"(;AB[aa][b", "ends inside AB"},
           {"(;AB[aa](;B[bb])", "ends before the closing ')'"},
           {"(;AB[aa])AW[bb])", "closes the problem before its end"},
           {"(;AB[aa](;B[bb]))\n(;B[cc]))", "closes the problem before its end"},
           {"(;AB[aa] \x1B[2J)", "'\uFFFD[2J)' is not an SGF property"},
       }) {
    EXPECT_THAT(entries(text), ElementsAre(HasSubstr(message)));
  }
}

TEST(Sgf, ReadingGoesOnAfterABrokenProblem) {
  for (const std::string head : {"FF[4]", ""}) {
    const std::string first = "(;" + head + "GN[a]" + stones + ")\n";
    const std::string last = "\n(;" + head + "GN[c]" + stones + ")";
    for (const std::string broken : {"(;AB[aa]AW[bb]", "(;AB[aa]C[open)", "(;AB[aa][b",
                                     "(;AB[aa](;B[bb](;W[cc])", "(;AB[aa]?)", "(;AB[aa]AW[zz])"}) {
      const auto expected = ElementsAre("a", HasSubstr("problem 2: "), "c", "c");
      EXPECT_THAT(entries(first + broken + last + last), expected) << broken;
      EXPECT_THAT(entries("(;SZ[9]" + first + broken + last + last + ")"), expected) << broken;
    }
  }
}

TEST(Sgf, OnlyPicksByNumber) {
  std::string text;
  for (const char name : std::string("12345")) text += std::string("(;AB[aa]GN[") + name + "])";
  ReadOptions options;
  options.only = {{4, 9}, {2, 2}};
  EXPECT_THAT(entries(text, options), ElementsAre("2", "4", "5"));
  options.only = {{6, 6}};
  EXPECT_THAT(entries(text, options), ElementsAre(HasSubstr("the last problem is number 5")));
}

TEST(Sgf, MarksOfTwoConventionsNameTheFlagThatSettlesIt) {
  const auto problem = [](const std::string& first, const std::string& second) {
    return "(;AB[ss](;B[aa]C[" + first + "])(;B[bb]C[" + second + "]))";
  };
  const std::string book = repeated(problem("RIGHT", "WRONG"), 3);
  const std::string doubt = "both as 'right' and as 'chinese', and only the first counts. --labels";
  ReadOptions options;
  options.answers = true;
  for (const std::string& text :
       {book + problem("正解", ""), "(;" + book + problem("正解", "") + ")",
        problem("RIGHT", "正解")}) {
    EXPECT_THAT(entries(text, options).front(), HasSubstr(doubt)) << text;
  }
  for (const std::string& text : {book, book + problem("RIGHT", "+1 point"), book + problem("", ""),
                                  problem("CORRECT", "WRONG"), problem("", "Wrong side.")}) {
    EXPECT_THAT(entries(text, options), testing::Each("")) << text;
  }
  options.labels = Labels::chinese;
  EXPECT_THAT(entries(problem("RIGHT", "正解"), options), ElementsAre(""));
}

TEST(Sgf, DepthNeedsNoStackAndIsRefusedPastTheLimit) {
  const auto nested = [](std::size_t depth) {
    return "(;AB[aa]" + repeated("(;B[]", depth - 1) + std::string(depth, ')');
  };
  ReadOptions options;
  options.answers = true;
  EXPECT_EQ(one(nested(limits::nesting), options).answers.moves.size(), limits::nesting - 1);
  EXPECT_THAT(entries(nested(limits::nesting + 1)), ElementsAre(HasSubstr("100000 levels")));
}

TEST(Position, IsTheSameWhereverMailWrapsTheLine) {
  const std::string text = "(;SZ[19]PL[W]" + stones + ")";
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (is_digit(text[at - 1]) && is_digit(text[at])) continue;
    const Problem problem = one(std::string(text).insert(at, "\r\n"));
    EXPECT_EQ(problem.board, expected_board()) << at;
    EXPECT_EQ(problem.to_play, Color::white) << at;
  }
}

TEST(Position, IsRefusedExactlyWhenAChainHasNoLiberty) {
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    Board board(round % 10 == 0 ? max_board_size : 2 + round % 5, 2 + round % 3);
    for (const Point point : board.points()) {
      if (random() % 3 != 0) board.set(point, random() % 3 == 0 ? Color::black : Color::white);
    }
    const bool is_legal = std::ranges::none_of(board.points(), [&](Point point) {
      return board.at(point) && board.liberties(board.chain(point)).empty();
    });
    if (is_legal) {
      EXPECT_NO_THROW(check_liberties(board, 0)) << round;
    } else {
      EXPECT_THROW(check_liberties(board, 0), ReadError) << round;
      ++refused;
    }
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(30), testing::Lt(270)));
}

TEST(Encoding, IsFoundWithoutOrAgainstCa) {
  // The second bytes of 表, 望, 功 and 也 are '\' and ']'.
  for (const auto& [encoding, name] : std::vector<std::pair<const char*, std::string>>{
           {"SHIFT_JIS", "白先黒死 眼形の一覧表"},
           {"SHIFT_JIS", "黒の希望はコウです"},
           {"BIG5", "白先也能成功"},
           {"BIG5", "黑先劫"},
           {"GB18030", "白先黑死"},
           {"GB18030", "角上的常见棋形"},
           {"GB18030", "关键"},
           {"GB18030", "次序错误"},
           {"EUC-KR", "백선 귀의 사활"},
           {"CP1251", "Белые начинают и выживают"},
           {"CP1250", "Czarne żyją: łatwe ćwiczenie, część pierwsza"},
           {"CP1252", "Weiß tötet die große Gruppe"},
           {"CP1252", "It’s a “ko”"},
           {"UTF-8", "Weiß 黑 ход"},
           {"UTF-16", "黑先活"},
           {"UTF-32", "黑先活"},
           {"ISO-2022-JP", "黒先活"},
       }) {
    for (const std::string declared : {"", "UTF-8", "ISO-8859-1", encoding}) {
      const Problem problem =
          one(encoded("(;CA[" + declared + "]GN[" + name + "]" + stones + ")", encoding));
      EXPECT_EQ(problem.name, name) << encoding << " called " << declared;
      EXPECT_EQ(problem.board, expected_board());
    }
  }
  EXPECT_EQ(one("(;CA[GB2312]GN[黑先白死]AB[aa])").name, "黑先白死");
}

TEST(Encoding, FollowsCaOrAsksForTheFlag) {
  EXPECT_EQ(one(encoded("(;CA[ISO-2022-KR]GN[귀의 사활]AB[aa])", "ISO-2022-KR")).name, "귀의 사활");
  EXPECT_THAT(entries(encoded("(;CA[GBK]GN[鼹]AB[aa])", "GBK")), ElementsAre("鼹"));
  const std::string wide = encoded("(;GN[黑]AB[aa])", "UTF-16BE");
  EXPECT_THAT(entries(wide), ElementsAre(HasSubstr("--encoding UTF-16")));
  ReadOptions options;
  options.encoding = "UTF-16BE";
  EXPECT_THAT(entries(wide, options), ElementsAre("黑"));
}

TEST(Encoding, ChangesWhereJoinedFilesSaySo) {
  const auto tree = [](const std::string& declared, const std::string& name, const char* encoding) {
    return encoded("(;CA[" + declared + "]GN[" + name + "]" + stones + ")\n", encoding);
  };
  const std::vector<Problem> problems = parse_problems(
      tree("UTF-8", "角上的常见棋形", "GBK") + tree("GB2312", "黑先活 围棋死活题", "GBK") +
      tree("Shift_JIS", "黒先活 発表", "CP932") + tree("UTF-8", "Ход чёрных", "UTF-8"));
  std::vector<std::string> names(problems.size());
  std::ranges::transform(problems, names.begin(), &Problem::name);
  EXPECT_THAT(names,
              ElementsAre("角上的常见棋形", "黑先活 围棋死活题", "黒先活 発表", "Ход чёрных"));
}

TEST(Encoding, DoubtNamesTheFlagThatSettlesIt) {
  const std::string text = encoded("(;GN[鼹]AB[aa])", "GB18030");
  EXPECT_THAT(entries(text), ElementsAre(HasSubstr("--encoding"), testing::_));
  ReadOptions options;
  options.encoding = "gbk";
  EXPECT_THAT(entries(text, options), ElementsAre("鼹"));
  options.encoding = "utf-8";
  EXPECT_THAT(entries(text, options), ElementsAre(HasSubstr("can't be UTF-8"), testing::_));
}

TEST(Encoding, CodesBeyondUnicodeAreReplaced) {
  for (const std::string code : {"\xF9\xB9\xB9\xB9\xB9", "\xF4\x90\x80\x80"}) {
    const Decoded decoded = decode("黑" + code + ".", "UTF-8");
    EXPECT_EQ(decoded.text, "黑" + repeated("\uFFFD", code.size()) + ".");
    EXPECT_THAT(decoded.doubt, HasSubstr("can't be UTF-8"));
  }
}

TEST(Diagram, IsReadFromPostsAndMail) {
  for (const std::string text : {
           "$$W Title\n$$ +-------\n$$ | . . X O\n$$ | X X X O\n$$ | O O O .\n",
           "So?\r\n[go]$$Wc19m3 Title\r\n$$ ---\r\n$$ |a,XO\r\n$$ |XXXO\r\n$$ |OOO.[/go]\r\nBye",
           "> $$W Title\n\n> $$ +---\n\n> $$ | . . B W\n\n> $$ | # Y Z @\n\n> $$ | Q P O T\n",
           "\u00A0$$W\u00A0Title\n$$\u00A0+---\n$$\u3000|\u00A0..XO\n$$ |XXXO\n$$ |OOO.\u00A0",
           "$$w Title\r$$ +---\r$$ | . . x o\r$$ | x x x o\r$$ | o o o .\r$$ [a|Link]",
       }) {
    const Problem problem = one(text);
    EXPECT_EQ(problem.board, expected_board()) << text;
    EXPECT_EQ(problem.to_play, Color::white);
    EXPECT_EQ(problem.name, "Title");
  }
}

TEST(Diagram, EdgesPlaceItAndNumbersAreItsLine) {
  ReadOptions options;
  options.answers = true;
  const Problem problem = one("$$W13\n$$ . Z 2 |\n$$ Q 1 4 |\n$$ ------+", options);
  EXPECT_EQ(problem.marked, PointSet({{11, 11}}));
  EXPECT_EQ(problem.hinted, PointSet({{10, 12}}));
  ASSERT_EQ(problem.answers.moves.size(), 2U);
  EXPECT_EQ(problem.answers.moves[1].color, Color::black);
  EXPECT_EQ(problem.answers.moves[1].move, Move(Point{12, 11}));
  EXPECT_EQ(one("$$\n$$ . X .").board.stones(Color::black), PointSet({"K10"_point}));
}

TEST(Diagram, TakesBlankRoomWildPointsAndBareRows) {
  for (const std::string text : {
           "$$W[Page]\n$$ _ +-------\n$$ _ | . . X O\n$$ _ | X X X O\n$$ _ | O O O _\n$$ _ _ _",
           "$$W\n$$ +-------\n$$ | . . X O ?\n$$ | X X X O ?\n$$ | O O O . ?",
           "Look...\n\n+-------\n| . . X O\n| X X X O\n| O O O .\n\nxoxo",
       }) {
    EXPECT_EQ(one(text).board, expected_board()) << text;
    EXPECT_EQ(one(text).to_play, text.starts_with('$') ? Color::white : Color::black) << text;
  }
  EXPECT_THAT(entries("| . . X O\n| X X ! O\n| O O O ."), ElementsAre(HasSubstr("'!' has no")));
}

TEST(Diagram, ItsTitleGivesTheMovesThatItCannotShow) {
  ReadOptions options;
  options.answers = true;
  const std::string rows = "\n$$ +-------\n$$ | 1 2 a 6\n$$ | X O @ .";
  const Problem problem = one("$$Bm11 B13 at 11, 14 elsewhere; 15 at the square" + rows, options);
  std::vector<Move> moves;
  for (const BookMove& move : problem.answers.moves) moves.push_back(move.move);
  EXPECT_THAT(moves, ElementsAre("A19"_point, "B19"_point, "A19"_point, Move::pass(), "C18"_point,
                                 "D19"_point));
  EXPECT_THAT(entries("$$B 3 at a" + rows), ElementsAre(HasSubstr("where move 4 is"), "3 at a"));
}

TEST(Sgf, EachPageOfALineIsAProblem) {
  const auto pages = parse_problems(
      "(;SZ[9]AB[aa][bb]AW[cc];B[dd](;W[ee])(;AE[aa:dd];AW[ff]PL[W]"
      ";W[gg];AE[ff:gg]AB[hh]N[Third]))");
  ASSERT_EQ(pages.size(), 3U);
  EXPECT_EQ(pages[1].board, one("(;SZ[9]AW[ff])").board);
  EXPECT_EQ(pages[1].to_play, Color::white);
  EXPECT_EQ(pages[2].board, one("(;SZ[9]AB[hh])").board);
  EXPECT_EQ(pages[2].name, "Third");
  EXPECT_EQ(one("(;AB[aa]PL[?];W[bb])").to_play, Color::white);
}

TEST(Diagram, ABrokenOneSpoilsNoOther) {
  EXPECT_THAT(entries("$$B a\n$$ . X\n\n$$B b\n$$ . X\n$$ . X .\n$$W c\n$$ O .\n\n$$\n$$ X !"),
              ElementsAre("a", HasSubstr("a.sgf:6:4: problem 2: this row has 3 points"), "c",
                          HasSubstr("11:6: problem 4: '!' has no meaning")));
}

}  // namespace
}  // namespace tsumego

#include "app/gtp/session.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "problems/read_error.h"
#include "tests/gtp/plain_adviser.h"

namespace tsumego::gtp {
namespace {

using testing::HasSubstr;

class GtpSession : public testing::Test {
 protected:
  std::string raw(const std::string& input) {
    std::string output;
    for (const char byte : input) {
      const std::optional<Command> command = parser.take(byte);
      if (!command) continue;
      const Reply reply = session.answer(*command);
      output += reply.text;
      complaint = reply.complaint;
    }
    return output;
  }

  /// Sends commands with ';' between them. All but the last must succeed, and its reply is given.
  std::string ask(const std::string& commands) {
    const std::size_t last = commands.rfind(';');
    if (last != std::string::npos) {
      EXPECT_EQ(ask(commands.substr(0, last)).front(), '=') << commands << '\n' << complaint;
    }
    const std::string reply = raw(commands.substr(last + 1) + '\n');
    return reply.substr(0, reply.find_last_not_of(" \n") + 1);
  }

  std::string read_file(const std::string& path) {
    if (!files.contains(path)) throw ReadError("it is missing");
    return files[path];
  }

  std::map<std::string, std::string> files;
  PlainAdviser adviser;
  Session session{adviser, {{}, 10, [this](const std::string& path) { return read_file(path); }}};
  Parser parser;
  std::string complaint;
};

TEST_F(GtpSession, RepliesRepeatTheIdAndEndWithAnEmptyLine) {
  EXPECT_EQ(raw("protocol_version\n007 name\n8 nonsense\n9\n10 clear_board\n"),
            "= 2\n\n=007 tsumego\n\n?8 unknown command\n\n?9 unknown command\n\n=10 \n\n");
}

TEST_F(GtpSession, CommentsControlCharactersAndEmptyLinesAreDropped) {
  EXPECT_EQ(raw("\xEF\xBB\xBF# only this\r\n\r\n \t \n\t1\tna\x01me  # and this\r\n"),
            "=1 tsumego\n\n");
}

TEST_F(GtpSession, OverlongLineFailsButAnOverlongCommentDoesNot) {
  const std::string filler(2 * most_line_bytes, 'x');
  EXPECT_EQ(raw("1 known_command " + filler + "\n2 name #" + filler + '\n'),
            "?1 syntax error\n\n=2 tsumego\n\n");
}

TEST_F(GtpSession, KnowsEveryRequiredCommand) {
  const std::string listed = '\n' + raw("list_commands\n").substr(2);
  for (const std::string name :
       {"protocol_version", "name", "version", "known_command", "list_commands", "quit",
        "boardsize", "clear_board", "komi", "play", "genmove", "fixed_handicap",
        "place_free_handicap", "set_free_handicap", "loadsgf", "reg_genmove"}) {
    EXPECT_EQ(ask("known_command " + name), "= true");
    EXPECT_THAT(listed, HasSubstr('\n' + name + '\n'));
  }
  EXPECT_EQ(ask("known_command owl"), "= false");
  EXPECT_FALSE(session.has_quit());
  EXPECT_EQ(ask("quit"), "=");
  EXPECT_TRUE(session.has_quit());
}

TEST_F(GtpSession, BadCommandNamesItsCauseAndChangesNothing) {
  files["bad.sgf"] = "(;SZ[9]\nAB[zz])";
  files["late.sgf"] = "(;SZ[9];B[aa];W[zz])";
  const std::string before = ask("boardsize 9;komi 5.5;play b A2;play b B1;showboard");
  const std::vector<std::array<std::string, 3>> cases{
      {"play w A2", "illegal move", "line 6: play: illegal move: White A2: the point is occupied"},
      {"play w A1", "illegal move", "suicide"},
      {"play w K1", bad_move, "K1 is off the 9x9 board"},
      {"play w A0", bad_move, "off the"},
      {"play w I1", bad_move, "no letter I"},
      {"play w cc", bad_move, "'cc' is not a point"},
      {"play 1 C3", bad_move, "'1' is not black"},
      {"play w", "syntax error", "it takes COLOR VERTEX"},
      {"undo 2", "syntax error", "no arguments"},
      {"boardsize 53", "unacceptable size", "2 to 52"},
      {"rectangular_boardsize 9 1", "unacceptable size", "2 to 52"},
      {"boardsize 9.5", "syntax error", "'9.5'"},
      {"boardsize 99999999999", "syntax error", "whole number"},
      {"komi nan", "syntax error", "'nan' is not a komi"},
      {"kgs-rules chess", "unknown rules", "japanese"},
      {"fixed_handicap 2", "board not empty", "fixed_handicap"},
      {"owl_attack E5", "vertex must not be empty", "owl_attack"},
      {"dragon_status pass", "invalid coordinate", "'pass'"},
      {"final_status_list ill", "syntax error", "'ill' is not alive"},
      {"time_left b -1 0", "syntax error", "'-1'"},
      {"loadsgf none.sgf", "cannot load file", "none.sgf: it is missing"},
      {"loadsgf bad.sgf", "cannot load file", "bad.sgf:2:"},
      {"loadsgf late.sgf", "cannot load file", "late.sgf: move 2"},
      {"\xC2\x9B\xFF", "unknown command", "\uFFFD\uFFFD"}};
  for (const auto& [command, reply, cause] : cases) {
    EXPECT_EQ(ask(command), "? " + reply);
    EXPECT_THAT(complaint, HasSubstr(cause));
  }
  EXPECT_EQ(ask("showboard"), before);
  EXPECT_EQ(ask("get_komi"), "= 5.5");
}

TEST_F(GtpSession, PlaysCapturesAndTakesBack) {
  EXPECT_EQ(ask("rectangular_boardsize 4 2;play B a2;play WHITE b2;play w A1;showboard"),
            "= \n"
            "   A B C D\n"
            " 2 . O . . 2\n"
            " 1 O . . . 1\n"
            "   A B C D\n"
            "Black to play. Black (X) has captured 0, and White (O) 1.");
  EXPECT_EQ(ask("list_stones w"), "= B2 A1");
  EXPECT_EQ(ask("all_legal b"), "= C2 D2 B1 C1 D1");
  EXPECT_EQ(ask("play b Pass;last_move"), "= black PASS");
  EXPECT_EQ(ask("undo;undo;captures w"), "= 0");
  EXPECT_EQ(ask("color A2"), "= black");
  EXPECT_EQ(ask("undo;undo;undo"), "? cannot undo");
  EXPECT_EQ(ask("query_boardsize"), "= 4 2");
  EXPECT_EQ(ask("boardsize 30;play b AE30;list_stones b"), "= AE30");
}

TEST_F(GtpSession, PlacesHandicaps) {
  EXPECT_EQ(ask("fixed_handicap 10"), "? invalid number of stones");
  EXPECT_EQ(ask("fixed_handicap 3"), "= D16 Q16 D4");
  EXPECT_EQ(ask("undo"), "? cannot undo");
  EXPECT_EQ(ask("clear_board;get_handicap"), "= 0");
  EXPECT_EQ(ask("boardsize 5;fixed_handicap 2"), "? invalid number of stones");
  EXPECT_EQ(ask("place_free_handicap 25"), "? invalid number of stones");
  EXPECT_EQ(ask("place_free_handicap 24;get_handicap"), "= 24");
  for (const std::string list : {"", "A1", "A1 a1", "A1 pass", "A1 F1"}) {
    EXPECT_EQ(ask("clear_board;set_free_handicap " + list), "? bad vertex list");
  }
  EXPECT_EQ(ask("set_free_handicap A1 E5;list_stones b"), "= E5 A1");
  EXPECT_EQ(session.game().to_play(), Color::white);
}

TEST_F(GtpSession, LoadsUpToJustBeforeAMove) {
  files["my game.sgf"] = "(;SZ[9]KM[7]RU[NZ]AB[ee]MA[ee];W[aa];B[bb];W[cc])";
  EXPECT_EQ(ask("loadsgf my game.sgf"), "= black");
  EXPECT_EQ(ask("undo;last_move"), "= black B8");
  EXPECT_EQ(ask("loadsgf my game.sgf 2;last_move"), "= white A9");
  EXPECT_EQ(ask("loadsgf my game.sgf 99;last_move"), "= white C7");
  EXPECT_EQ(ask("loadsgf my game.sgf 1"), "= white");
  EXPECT_EQ(ask("reg_genmove w;list_stones w"), "=");
  EXPECT_EQ(adviser.last_hints.marked, (PointSet{{4, 4}}));
  EXPECT_TRUE(session.game().rules().suicide);

  EXPECT_EQ(ask("clear_board;play b E5;genmove w;get_komi"), "= 7");
  EXPECT_TRUE(adviser.last_hints.marked.empty());
  EXPECT_FALSE(session.game().rules().suicide);
  ask("kgs-rules chinese;loadsgf my game.sgf");
  EXPECT_EQ(session.game().rules().ko, KoRule::positional);
}

TEST_F(GtpSession, ClockShortensTheTimeForAMove) {
  EXPECT_EQ(ask("time_settings 0 10 5;genmove b"), "= A19");
  EXPECT_DOUBLE_EQ(adviser.last_seconds, 1.6);
  EXPECT_EQ(ask("time_left w 1 1;genmove w"), "= PASS");
  EXPECT_DOUBLE_EQ(adviser.last_seconds, 0.8);
  ask("time_settings 0 1 0;genmove w");
  EXPECT_DOUBLE_EQ(adviser.last_seconds, 10);
}

TEST_F(GtpSession, AnalysisListsTheBestMoveFirstInLeelaZerosForm) {
  EXPECT_EQ(raw("7 lz-analyze w 50\n"),
            "=7 \ninfo move A19 visits 1000 winrate 5500 prior 0 lcb 5500 order 0 pv A19 pass "
            "info move pass visits 1000 winrate 0 prior 0 lcb 0 order 1 pv pass\n\n");
  EXPECT_THAT(ask("lz-analyze interval 10"), HasSubstr("A19 visits 1000 winrate 10000"));
  EXPECT_THAT(ask("play b D4;lz-analyze"), HasSubstr("A19 visits 1000 winrate 5500"));
  EXPECT_EQ(ask("lz-analyze soon"), "? syntax error");
  EXPECT_EQ(ask("lz-analyze b 99999999999"), "? syntax error");
}

TEST_F(GtpSession, CountsAndListsByTheAdvice) {
  files["end"] = "(;SZ[5]KM[0.5]AB[ba:be]AW[ca:ce][aa])";
  EXPECT_EQ(ask("loadsgf end;final_score"), "= W+4.5");
  EXPECT_EQ(ask("kgs-rules chinese;final_score"), "= W+5.5");
  files["end"] = "(;SZ[5]KM[0]AB[ba:be]AW[da:de][aa])";
  EXPECT_EQ(ask("loadsgf end;final_status_list dead"), "= A5");
  EXPECT_EQ(ask("final_status_list alive"), "= B5 B4 B3 B2 B1\nD5 D4 D3 D2 D1");
  EXPECT_EQ(ask("final_status_list seki"), "=");
  EXPECT_EQ(ask("final_status_list dame"), "= C5 C4 C3 C2 C1");
  EXPECT_EQ(ask("final_status A1"), "= black_territory");
  EXPECT_EQ(ask("final_score"), "= 0");
  EXPECT_EQ(ask("owl_attack A5"), "= 2 A4");
  EXPECT_EQ(ask("owl_defend B5"), "? unknown");
  EXPECT_EQ(ask("dragon_status"), "= B5: unknown");
}

}  // namespace
}  // namespace tsumego::gtp

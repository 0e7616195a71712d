#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "problems/game_record.h"
#include "problems/read_error.h"
#include "problems/reader.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string sample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(TSUMEGO_SOURCE_DIR "/tests/fuzz/corpus/foreign/" + name).rdbuf();
  return text.str();
}

Problem parsed(const std::string& text) {
  ReadOptions options;
  options.answers = options.allow_empty = true;
  return parse_problems(text, options).at(0);
}

TEST(Puzzles, ComeWithTheirLines) {
  const Board expected = parsed("(;SZ[9]AW[ab:db][da]AB[ac:ec][eb][ea])").board;
  for (const char* name : {"puzzle.json", "listed.json"}) {
    const Problem problem = parsed(sample(name));
    EXPECT_EQ(problem.board, expected) << name;
    EXPECT_EQ(problem.to_play, Color::white) << name;
    EXPECT_EQ(problem.answers.moves.back().move, Move(Point{1, 0})) << name;
    EXPECT_EQ(problem.answers.moves.back().claim, Claim::right) << name;
  }
  const std::string posted = R"(```json
      {"width": 9.0, "height": 9, "initial_state": {"black": "aa"}, "initial_player": " White"}```)";
  EXPECT_EQ(parsed(posted).to_play, Color::white);
  const Problem puzzle = parsed(sample("puzzle.json"));
  EXPECT_EQ(puzzle.name, "Corner");
  EXPECT_EQ(puzzle.answers.moves.at(0).claim, Claim::wrong);
  EXPECT_EQ(puzzle.answers.moves.at(1).color, Color::black);
  EXPECT_THAT([] { parsed(R"({"AB": [true]})"); },
              ThrowsMessage<ReadError>(HasSubstr("wrong field")));
  EXPECT_THAT([] { parsed(R"({"AB": ["aa",]})"); },
              ThrowsMessage<ReadError>(HasSubstr("stray comma")));
}

TEST(ServerGames, GiveTheGameThatSgfGives) {
  const Game expected = read_game(parsed("(;SZ[13]HA[2]KM[0.5];W[cd];B[];W[kl])")).game;
  for (const char* name : {"game.gib", "game.ngf", "game.ugf"}) {
    const Problem problem = parsed(sample(name));
    const Game game = read_game(problem).game;
    EXPECT_EQ(game.board(), expected.board()) << name;
    EXPECT_EQ(game.handicap(), 2) << name;
    EXPECT_EQ(game.rules().komi, 0.5) << name;
    EXPECT_EQ(game.passes(Color::black), 1) << name;
    EXPECT_EQ((*problem.tree)[0].text("PB"), "Ann") << name;
  }
}

TEST(ForeignFiles, AreRefusedWhenCutShort) {
  for (const char* name : {"puzzle.json", "game.gib"}) {
    const std::string text = sample(name);
    EXPECT_THAT([&] { parsed(text.substr(0, text.rfind('\n', text.size() - 2))); },
                ThrowsMessage<ReadError>(HasSubstr("cut short")));
  }
  EXPECT_THAT([] { parsed(sample("game.ugf") + "NA,B1,4,0"); },
              ThrowsMessage<ReadError>(HasSubstr("13:1: problem 1: 'NA,B1,4,0' is off the board")));
}

TEST(Komi, CountsStonesOnlyWhereRecordsDo) {
  for (const auto& [header, komi] :
       std::vector<std::pair<std::string, double>>{{"AP[foxwq]KM[350]", 7},
                                                   {"AP[foxwq]KM[325]RU[Japanese]", 6.5},
                                                   {"AP[foxwq]KM[650]", 6.5},
                                                   {"AP[foxwq]KM[50]", 0.5},
                                                   {"KM[375]", 7.5},
                                                   {"KM[3.75]RU[Chinese]", 7.5},
                                                   {"KM[3.75]RU[Japanese]", 3.75},
                                                   {"KM[7.25]RU[Chinese]", 7.25},
                                                   {"KM[100]", 100}}) {
    EXPECT_EQ(read_game(parsed("(;" + header + ")")).game.rules().komi, komi) << header;
  }
}

TEST(RuleNames, IncludeKataGosAndIngs) {
  const Rules listed{KoRule::situational, true, Counting::area, Compensation::each_stone_but_one};
  EXPECT_EQ(find_rules("koSITUATIONALscoreAREAtaxNONEsui1whbN-1"), listed);
  EXPECT_EQ(find_rules(R"({"ko":"SITUATIONAL","scoring":"AREA","suicide":true,"tax":"NONE",)"
                       R"("whiteHandicapBonus":"N-1"})"),
            listed);
  EXPECT_EQ(find_rules(name_of(listed)), listed);
  EXPECT_EQ(find_rules("koSIMPLEscoreAREAtaxALLsui0"), std::nullopt);
  EXPECT_EQ(find_rules("chinese_kgs")->counting, Counting::area);
  for (const char* name : {"GOE", "Ing's SST rules", "应氏规则"})
    EXPECT_TRUE(find_rules(name).value().black_wins_ties) << name;
}

}  // namespace
}  // namespace tsumego

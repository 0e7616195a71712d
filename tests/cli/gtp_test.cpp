#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <random>

#include "board/game.h"
#include "problems/point_names.h"
#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> replies_in(std::string_view output) {
  std::vector<std::string> replies;
  for (std::size_t end = 0; (end = output.find("\n\n")) != std::string_view::npos;) {
    replies.emplace_back(output.substr(0, end));
    output.remove_prefix(end + 2);
  }
  return replies;
}

/// Random commands about a game. The game is followed only to aim them at kos and captures.
class RandomGames {
 public:
  explicit RandomGames(const Rules& rules) : rules_(rules) {}

  void add(int size, int moves, unsigned seed) {
    dice_.seed(seed);
    game_ = Game(Board(size), rules_);
    commands.push_back("boardsize " + std::to_string(size));
    commands.emplace_back("clear_board");
    for (Point last; std::ssize(game_.turns()) < moves;) {
      // For GNU Go's situational superko, a side that is skipped was never to play.
      const bool skips = rules_.ko != KoRule::situational && one_in(12);
      const Color color = skips ? opponent(game_.to_play()) : game_.to_play();
      const Move move = next_move(last);
      ask("is_legal", opponent(color), move);
      ask("is_legal", color, move);
      ask("play", color, move);
      if (const std::optional<Foul> foul = game_.foul(color, move)) {
        ++fouls[*foul];
        continue;
      }
      game_.play(color, move);
      if (!move.is_pass()) last = move.point();
      if (one_in(40) && game_.undo()) commands.emplace_back("undo");
      commands.insert(commands.end(), {"captures black", "captures white"});
    }
  }

  std::vector<std::string> commands;
  std::map<Foul, int> fouls;

 private:
  bool one_in(unsigned times) { return dice_() % times == 0; }
  Point any_of(const PointSet& points) {
    auto point = points.begin();
    for (auto steps = dice_() % points.size(); steps > 0; --steps) ++point;
    return *point;
  }

  Move next_move(Point last) {
    const Board& board = game_.board();
    if (one_in(15)) return Move::pass();
    if (one_in(20)) return Point{board.width(), 0};
    if (one_in(20)) return any_of(board.points());
    const PointSet near = PointSet{last}.grown() & board.empty_points();
    return any_of(!near.empty() && one_in(3) ? near : board.empty_points());
  }

  void ask(const std::string& name, Color color, Move move) {
    commands.push_back(name + (color == Color::black ? " b " : " w ") +
                       move_name(move, game_.board()));
  }

  Rules rules_;
  Game game_;
  std::mt19937 dice_;
};

class GtpCommand : public Shell {
 protected:
  std::vector<std::string> replies(const std::string& commands, const std::string& flags = "") {
    write("commands", commands);
    const Ran ran =
        run("ln -sfn $SOURCE/problems/examples shapes\n"
            "tsumego gtp --threads 1 --memory 64 --time 0 " +
            flags + " <commands");
    EXPECT_EQ(ran.status, 0) << ran.err;
    return replies_in(ran.out);
  }

  /// TSUMEGO_ROUNDS plays more games. Returns how often each foul came up.
  std::map<Foul, int> compare_with_gnu_go(const std::string& rules, const std::string& its_flags,
                                          const std::vector<std::pair<int, int>>& sizes_and_moves) {
    const char* const text = std::getenv("TSUMEGO_ROUNDS");
    RandomGames games(*find_rules(rules));
    for (int round = 0; round < (text != nullptr ? std::atoi(text) : 1); ++round) {
      for (const auto& [size, moves] : sizes_and_moves) games.add(size, moves, 100 * round + size);
    }
    std::string script;
    for (const std::string& command : games.commands) script += command + '\n';
    const auto ours = replies(script, "--rules " + rules);
    const auto theirs = replies_in(run("gnugo --mode gtp " + its_flags + " <commands").out);
    EXPECT_EQ(ours.size(), games.commands.size());
    EXPECT_EQ(theirs.size(), games.commands.size());
    if (const auto [our, their] = std::ranges::mismatch(ours, theirs);
        our != ours.end() && their != theirs.end()) {
      ADD_FAILURE() << "command " << our - ours.begin() + 1 << ", "
                    << games.commands[our - ours.begin()] << ": " << *our << ", not " << *their;
    }
    std::cout << rules << ": " << ours.size() << " replies, " << games.fouls[Foul::ko] << " kos, "
              << games.fouls[Foul::superko] << " superkos, " << games.fouls[Foul::suicide]
              << " suicides\n";
    return games.fouls;
  }
};

TEST_F(GtpCommand, RandomGamesGetTheRepliesOfGnuGo) {
  auto fouls = compare_with_gnu_go("japanese", "",
                                   {{5, 1000}, {7, 1000}, {9, 1000}, {13, 1000}, {19, 1500}});
  EXPECT_GT(fouls[Foul::ko], 20);
  EXPECT_GT(fouls[Foul::suicide], 100);
}

// GNU Go forgets positions after 500 moves, and lets a suicide repeat one.
TEST_F(GtpCommand, BothSuperkosGetTheRepliesOfGnuGo) {
  const std::vector<std::pair<int, int>> games{{2, 30}, {3, 200}, {4, 450}, {5, 450}, {9, 450}};
  EXPECT_GT(compare_with_gnu_go("chinese", "--positional-superko", games)[Foul::superko], 20);
  EXPECT_GT(compare_with_gnu_go("aga", "--situational-superko", games)[Foul::superko], 20);
}

TEST_F(GtpCommand, FixedHandicapsAreThoseOfGnuGo) {
  std::string script;
  for (int size = 5; size <= 19; ++size) {
    for (int stones = 2; stones <= (size < 7 ? 0 : size == 7 || size % 2 == 0 ? 4 : 9); ++stones) {
      script += "boardsize " + std::to_string(size) + "\nclear_board\nfixed_handicap " +
                std::to_string(stones) + '\n';
    }
  }
  const auto ours = replies(script);
  EXPECT_EQ(ours, replies_in(run("gnugo --mode gtp <commands").out));
}

TEST_F(GtpCommand, AnswersEachLineBeforeTheNextComesAndStopsAtQuit) {
  const Ran ran = run(R"(coproc tsumego gtp
    exec {from}<&"${COPROC[0]}"; engine=$COPROC_PID
    for command in '1 name' '2 loadsgf /dev/stdin' '3 loadsgf .' '4 loadsgf -' '5 quit'; do
      echo "$command" >&"${COPROC[1]}"
      read -rt 60 reply <&"$from" && read -r <&"$from" && echo "$reply"
    done
    cat <&"$from"; wait "$engine")");
  EXPECT_EQ(ran.out,
            "=1 tsumego\n?2 cannot load file\n?3 cannot load file\n?4 cannot load file\n=5\n");
  EXPECT_THAT(ran.err, HasSubstr("line 3: loadsgf: cannot load file: .: it is not a plain file"));
  EXPECT_EQ(ran.status, 0);
}

TEST_F(GtpCommand, UnreadStandardErrorDoesNotStopIt) {
  const Ran ran =
      run("mkfifo errors; exec 3<>errors\n"
          "yes nonsense | head -5000 | timeout 60 tsumego gtp 2>errors | grep -c unknown");
  EXPECT_EQ(ran.out, "5000\n");
}

TEST_F(GtpCommand, ReadsLifeAndDeathInTheFormOfGnuGo) {
  write("three.sgf", straight_three());
  EXPECT_THAT(replies("loadsgf three.sgf\ndragon_status A18\nowl_attack A18\nowl_defend A18\n"
                      "play w B19\ndragon_status A18\nowl_defend A18\n"
                      "undo\nplay b B19\ndragon_status A18\nowl_attack A18"),
              ElementsAre("= black", "= critical B19 B19", "= 1 B19", "= 1 B19", "= ", "= dead",
                          "= 0", "= ", "= ", "= alive", "= 0"));
  EXPECT_THAT(replies("loadsgf shapes/33-seki-without-eyes.sgf\ndragon_status E19\n"
                      "loadsgf shapes/17-rectangular-six-one-liberty.sgf\nowl_attack A17"),
              ElementsAre("= black", "= alive", "= black", "= 2 B19"));
}

// A fence across the edge would let White crawl out along the first line.
TEST_F(GtpCommand, TripodGroupLivesUnderAThirdLineWall) {
  write("tripod.txt", R"($$ | . . O . . . . .
$$ | . . O . . . . .
$$ | . . O . . . . .
$$ | . . O O . . . .
$$ | . X X O O O O .
$$ | . . . X O . . .
$$ | . . X . . . . .
$$ +----------------
)");
  EXPECT_THAT(replies("loadsgf tripod.txt\ndragon_status C3\ndragon_status C7\nowl_defend C7"),
              ElementsAre("= black", "= alive", "= alive", "= 1 PASS"));
}

// A frame that ends at A5 would let White kill at A4.
TEST_F(GtpCommand, AKillMustHoldAgainstTheCrawlAlongTheEdge) {
  write("side.txt", R"($$ | . O . . .
$$ | . O O . .
$$ | . . O . .
$$ | . . O . .
$$ | O X O . .
$$ | . X O . .
$$ | . X O . .
$$ | . X O O .
$$ | . X . . .
$$ +----------
)");
  EXPECT_THAT(replies("loadsgf side.txt\nowl_defend B2\nowl_attack B2"),
              ElementsAre("= black", testing::MatchesRegex("= 1 (B6|A4|A2)"),
                          testing::MatchesRegex("= 1 (B6|A6|A7|A2)")));
}

TEST_F(GtpCommand, StonesAJumpFromTheirWallAreReadOnTheirOwn) {
  write("inside.txt", R"($$ +----------------
$$ | . . . . X . . .
$$ | O X X O X . . O
$$ | O O O O X . . O
$$ | X X X X X . . O
$$ | . . . . . . . .
$$ | . . . . . . . .
$$ | . O O O O . . .
)");
  EXPECT_THAT(replies("loadsgf inside.txt\nowl_attack B18"),
              ElementsAre("= black", testing::MatchesRegex("= 1 [BC]19")));
}

// White dies in the usual frame, but has the side to slide along.
TEST_F(GtpCommand, InvaderWithAnOpenSideIsNotGivenUp) {
  // It dies in the first frame, and lives only by sliding under the wall.
  write("invasion.txt", R"($$ +------------
$$ | . X . X . .
$$ | O . X X O .
$$ | O X O O O .
$$ | . . O . . .
$$ | . . . . . .
$$ | . . O . . .
)");
  EXPECT_THAT(replies("loadsgf invasion.txt\nowl_defend C18"), ElementsAre("= black", "= 1 B16"));
}

TEST_F(GtpCommand, GenmovePlaysTheLocalProblemAndElsePasses) {
  write("three.sgf", straight_three());
  write("two.sgf", "(;AB[ab:db][da][pr:sr][ps]AW[ac:ec][eb][ea][oq:sq][or][os])");
  EXPECT_THAT(
      replies("genmove b\nplay b Q16\ngenmove w\n"
              "loadsgf three.sgf\nreg_genmove w\ngenmove b\ngenmove w\ngenmove b\ncolor B19"),
      ElementsAre("= PASS", "= ", "= PASS", "= black", "= B19", "= B19", "= PASS", "= PASS",
                  "= black"));
  EXPECT_THAT(replies("loadsgf two.sgf\nplay w F19\nreg_genmove b\nundo\nplay w O1\ngenmove b"),
              ElementsAre("= black", "= ", "= B19", "= ", "= ", "= S1"));
}

TEST_F(GtpCommand, AnalysisGradesEachMoveAndFollowsTheGame) {
  const std::vector<std::string> got = replies(
      "loadsgf shapes/02-straight-three-lives.sgf\nlz-analyze b 50\nplay b A19\nlz-analyze\n"
      "undo\ngenmove b\nloadsgf shapes/39-direct-ko.sgf\nlz-analyze");
  ASSERT_EQ(got.size(), 8);
  EXPECT_EQ(got[5], "= B19");
  EXPECT_THAT(got[7], testing::ContainsRegex("^= \ninfo move E18 visits 1000 winrate 5500 "));
}

TEST_F(GtpCommand, AnalysisGoesOnUntilTheNextCommand) {
  write("three.sgf", straight_three());
  write("wide.sgf", "(;PL[W]AB[ag:gg][ha:hg]AW[ah:ih][ia:ig][bb][dd][ee][be][eb]MA[ag])");
  const Ran ran = run(R"(coproc tsumego gtp --threads 1 --memory 64 --time 0
    exec {from}<&"${COPROC[0]}"
    say() { echo "$1" >&"${COPROC[1]}"; }
    hear() { while read -rt 60 line <&"$from" && [[ $line != $1 ]]; do :; done; echo "$line"; }
    say 'loadsgf wide.sgf'; say '1 lz-analyze w 1'; hear =1
    say '2 loadsgf three.sgf'; hear '=2*'
    say 'lz-analyze b 1'; hear '*order 3*'; hear 'info*' >/dev/null
    say 'play b A19'; say '3 lz-analyze w 1'; hear =3; hear 'info*'
    say '4 quit'; hear =4)");
  EXPECT_THAT(ran.out,
              testing::MatchesRegex(
                  "=1\n=2 black\ninfo move B19 visits 1000 winrate 10000 .*"
                  "info move A19 visits 1000 winrate 0 prior 0 lcb 0 order . pv A19 [BC]19 .*"
                  "\n=3\ninfo move [BC]19 visits 1000 winrate 10000 .*\n=4\n"));
}

TEST_F(GtpCommand, ScoresAFinishedGame) {
  write("game.sgf", "(;SZ[9]KM[6.5]AB[ea:ei][hb]AW[fa:fi])");
  EXPECT_THAT(replies("loadsgf game.sgf\nfinal_status_list dead\nfinal_score\n"
                      "kgs-rules chinese\nfinal_score"),
              ElementsAre("= black", "= H8", "= B+1.5", "= ", "= B+2.5"));
}

TEST_F(GtpCommand, SuiteRunnerListsTheRepliesThatDoNotMatch) {
  write("suite/three.sgf", straight_three());
  write("suite/a.tst",
        "loadsgf three.sgf\n1 owl_attack A18\n#? [1 (A19|B19)]\n2 owl_defend A18\n#? [1 B1]*\n"
        "3 dragon_status A18\n#? [!dead]\n4 owl_attack K10\n#? [!1 .*]\n");
  const Ran ran = run("$SOURCE/scripts/gtp-suite suite/a.tst tsumego gtp --memory 64");
  EXPECT_EQ(ran.out,
            "2 owl_defend A18: wanted [1 B1], got [1 B19]\n"
            "4 owl_attack K10: wanted [!1 .*], got [?vertex must not be empty]\n2 of 4 passed\n");
  EXPECT_EQ(ran.status, 1);
}

}  // namespace
}  // namespace tsumego

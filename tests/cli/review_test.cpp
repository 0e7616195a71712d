#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ReviewCommand : public Shell {
 protected:
  ReviewCommand() { write("game.sgf", game(";B[ba];W[jj];B[dp];W[pd];B[jd]")); }

  /// Two straight threes: Black's turns on B19, and White's on S1.
  static std::string game(const std::string& moves) {
    return "(;PB[Ann 3k]PW[Bob]AB[da][ab:db][os][or][oq:sq]AW[ea][eb][ac:ec][ps][pr:sr]" + moves +
           ")\n";
  }

  /// The set-up of an example, without its marks and its closing bracket.
  std::string example(const std::string& number) const {
    const std::string sgf = run("tsumego convert $SOURCE/problems/examples/" + number +
                                "-* --format text |" + "tsumego convert - --format sgf")
                                .out;
    return sgf.substr(0, sgf.rfind(')'));
  }

  Ran review(const std::string& games, const std::string& flags = "") const {
    write("games.sgf", games);
    return run("tsumego review games.sgf --json --threads 1 " + flags);
  }
};

TEST_F(ReviewCommand, AChanceThatStaysOpenIsOneFinding) {
  const Ran ran = run("tsumego review game.sgf --json");
  EXPECT_EQ(ran.status, 0);
  // Black 1 was needed in the other corner.
  EXPECT_THAT(field(ran, "/move"), ElementsAre("2", "3"));
  EXPECT_THAT(field(ran, "/until"), ElementsAre("4", "5"));
  EXPECT_THAT(field(ran, "/player"), ElementsAre("W", "B"));
  EXPECT_THAT(field(ran, "/played"), ElementsAre("jj", "dp"));
  EXPECT_THAT(field(ran, "/kind"), ElementsAre("missed", "missed"));
  EXPECT_THAT(field(ran, "/best/0"), ElementsAre("rs", "rs"));
  EXPECT_THAT(field(ran, "/target/0"), ElementsAre("pr", "pr"));
  EXPECT_THAT(field(ran, "/before/outcome"), ElementsAre("alive", "dead"));
  EXPECT_THAT(field(ran, "/after/outcome"), ElementsAre("dead", "alive"));
  EXPECT_THAT(run("tsumego review game.sgf").out,
              AllOf(HasSubstr("Black 3 at D4 misses a kill: White's group at Q2, 5 stones."),
                    HasSubstr("X @ . ! . |"), HasSubstr("Taken to be safe: Black P3.")));
}

TEST_F(ReviewCommand, BlamesExactlyTheMovesThatSolveGradesLower) {
  for (const char* number : {"12", "16", "25", "37"}) {
    const auto solved = nlohmann::json::parse(
        run(std::string("tsumego solve --all-moves --json $SOURCE/problems/examples/") + number +
            "-*")
            .out);
    const std::string start = example(number) + ';' + solved["to_play"].get<std::string>();
    std::string games;
    std::vector<std::string> moves;
    std::vector<std::string> outcomes;
    for (const auto& [move, value] : solved["moves"].items()) {
      games += start + '[' + (move == "pass" ? "" : move) + "])";
      if (value["outcome"] == solved["outcome"]) continue;
      moves.push_back(move);
      outcomes.push_back(value["outcome"]);
    }
    const Ran ran = review(games);
    EXPECT_THAT(moves, Not(IsEmpty()));
    EXPECT_EQ(field(ran, "/played"), moves) << number;
    EXPECT_EQ(field(ran, "/after/outcome"), outcomes) << number;
  }
}

TEST_F(ReviewCommand, TellsTheKindsApart) {
  const Ran ran = review(game(";B[aa]") + example("16") + ";B[ba])" + example("06") + ";B[fa])");
  EXPECT_THAT(field(ran, "/kind"), ElementsAre("failed", "missed", "ko", "wasted"));
}

TEST_F(ReviewCommand, ASacrificeIsNoMistake) {
  for (const char* number : {"37", "45", "46"}) {
    const auto solved = nlohmann::json::parse(
        run(std::string("tsumego solve --json $SOURCE/problems/examples/") + number + "-*").out);
    std::string sgf = example(number);
    bool is_black = solved["to_play"] == "B";
    for (const std::string move : solved["line"]) {
      sgf += (is_black ? ";B[" : ";W[") + move + ']';
      is_black = !is_black;
    }
    const Ran ran = review(sgf + ')', "--player " + solved["to_play"].get<std::string>());
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "") << number;
  }
}

TEST_F(ReviewCommand, ShapingAnEyeRoundDeadStonesIsNoWaste) {
  EXPECT_EQ(review("(;AB[da][db][ac:ec][cd:ed]AW[ca][bb][cb][ea][eb];B[ba])", "--player b").out,
            "");
}

TEST_F(ReviewCommand, AMoveThatSavesMoreStonesIsNotBlamed) {
  const std::string corner = "(;AB[da][ab:db]AW[ea][eb][ac:ec]";
  const std::string in_atari = "AB[gj:nj]AW[gi:ni][gk:nk][fj]";
  EXPECT_THAT(field(review(corner + in_atari + ";B[dp])"), "/move"), ElementsAre("1"));
  EXPECT_EQ(review(corner + in_atari + ";B[oj])").out, "");
}

TEST_F(ReviewCommand, AProblemFromAGameHasAllItsSolutions) {
  write("game.sgf", "(;AB[ac:dc][db][da]AW[ad:ed][ec][eb][ea];B[pp])");
  EXPECT_EQ(run("tsumego review game.sgf --problems --out mine.sgf").status, 0);
  EXPECT_THAT(read("mine.sgf"), AllOf(HasSubstr("(;B[ba]"), HasSubstr("(;B[bb]")));
  EXPECT_THAT(field(run("tsumego verify mine.sgf --json"), "/verdict"), ElementsAre("sound"));
}

TEST_F(ReviewCommand, PlayerIsANameOrAColour) {
  for (const char* who : {"b", "Black", "ann", "'Ann 3k'"}) {
    EXPECT_THAT(
        field(run(std::string("tsumego review game.sgf --json --player ") + who), "/player"),
        ElementsAre("B"));
  }
  const Ran nobody = run("tsumego review game.sgf --player An");
  EXPECT_EQ(nobody.status, 2);
  EXPECT_THAT(nobody.err, HasSubstr("no game has a player 'An'"));
}

TEST_F(ReviewCommand, WritesTheGameWithCommentsAndVariations) {
  write("game.sgf", game(";B[ba]C[Mine];W[jj](;B[dp]C[Oops];W[rs])(;B[dq])"));
  EXPECT_EQ(run("tsumego review game.sgf --player b --out notes.sgf").status, 0);
  const std::string sgf = read("notes.sgf");
  EXPECT_THAT(sgf, AllOf(HasSubstr("C[Mine]"), HasSubstr("C[Oops\n\nBlack 3 at D4 misses a kill"),
                         ContainsRegex(R"(;W\[rs\]\).\(;B\[dq\]\).\(;B\[rs\])")));
  EXPECT_EQ(run("tsumego review notes.sgf --player b --out -").out, sgf);
}

TEST_F(ReviewCommand, HandsMistakesBackAsProblems) {
  write("game.sgf", game(";B[qs];W[jj]"));
  EXPECT_EQ(run("tsumego review game.sgf --player b --problems --out mine.sgf").status, 0);
  const Ran solved = run("tsumego solve mine.sgf --json");
  EXPECT_THAT(field(solved, "/best/0"), testing::UnorderedElementsAre("ba", "rs"));
  EXPECT_THAT(field(run("tsumego verify mine.sgf --json"), "/verdict"),
              ElementsAre("sound", "sound"));
  const std::string kill = run("tsumego convert mine.sgf --only 1").out;
  EXPECT_THAT(kill, AllOf(HasSubstr("(;B[qs]"), HasSubstr("As in the game: Black 1 at R1."),
                          HasSubstr("VW["), Not(HasSubstr("[da]"))));
  EXPECT_EQ(run("tsumego review game.sgf --out mine.pdf && tsumego review game.sgf --out mine.html")
                .status,
            0);
  EXPECT_THAT(read("mine.pdf"), testing::StartsWith("%PDF"));
  EXPECT_THAT(read("mine.html"), HasSubstr("Black to kill"));
}

TEST_F(ReviewCommand, JournalsAndShardsGiveTheSameFindings) {
  write("games/1.sgf", read("game.sgf"));
  write("games/2.sgf", game(";B[aa];W[rs]"));
  const Ran shards =
      run("tsumego review games --shard 1/2 --journal a --json --threads 1\n"
          "tsumego review games --shard 2/2 --journal b --json --threads 2");
  EXPECT_THAT(run("tsumego merge a").err, HasSubstr("Missing problems: 2"));
  const Ran again = run("tsumego merge a b --out all && tsumego review games --journal all --json");
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, HasSubstr("2 results came from the journal"));
  EXPECT_EQ(again.out, shards.out);
  EXPECT_EQ(run("tsumego review games --json").out, shards.out);
  EXPECT_EQ(run("tsumego review games --journal all --out -").out,
            run("tsumego review games --out -").out);
  EXPECT_THAT(run("tsumego review games --journal all --player w").err, Not(HasSubstr("journal")));
}

TEST_F(ReviewCommand, ReadsAStoredJournal) {
  const Ran ran = run("cp $SOURCE/tests/cli/journal-3-review.jsonl old; tsumego merge old");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(field(ran, "/mistakes/1/best/0"), ElementsAre("rs"));
}

TEST_F(ReviewCommand, ABadGameDoesNotStopTheOthers) {
  const Ran ran = review(straight_three() + game(";B[zz]") + game(";B[ba]"));
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("there are no moves"), HasSubstr("move 1")));
  EXPECT_THAT(field(ran, "/other_fight"), ElementsAre("-", "-", "true"));
}

}  // namespace
}  // namespace tsumego

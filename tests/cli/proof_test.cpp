#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using Words = std::vector<std::string>;

class ProofCommand : public Shell {
 protected:
  ProofCommand() { write("three.sgf", straight_three()); }

  static bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
  }

  /// Solves with these arguments, and expects the proofs to confirm the same answers.
  void expect_confirmed(const std::string& arguments) const {
    const Ran solved = run("tsumego solve --json --proof p " + arguments);
    EXPECT_EQ(solved.status, 0) << solved.err;
    const Ran checked = run("tsumego check --json p");
    EXPECT_EQ(checked.status, 0) << checked.err;
    for (const char* name : {"/to_play", "/defender", "/outcome", "/ko/needs", "/ko/threats"}) {
      EXPECT_EQ(field(checked, name), field(solved, name)) << arguments << name;
    }
  }
};

TEST_F(ProofCommand, ShowsThePositionAndTheClaim) {
  ASSERT_EQ(run("tsumego solve three.sgf --proof p").status, 0);
  const Ran ran = run("tsumego check - <p");
  EXPECT_EQ(ran.status, 0);
  EXPECT_TRUE(has(ran.out, "19 | . . . # O ,")) << ran.out;
  EXPECT_TRUE(has(ran.out, "Black to play: Black lives. B19 gets that.")) << ran.out;
}

TEST_F(ProofCommand, ACollectionHasAProofForEachProblemInOrder) {
  expect_confirmed("$SOURCE/problems/examples/{0*,3*,4*} --threads 2");
  expect_confirmed("three.sgf --to-play both");
}

TEST_F(ProofCommand, ProvesThePositionAfterMoves) {
  expect_confirmed("three.sgf --play pass");
  expect_confirmed("three.sgf --play A19,B19");
  expect_confirmed(
      "$SOURCE/problems/examples/39* --play \"$(tsumego solve "
      "$SOURCE/problems/examples/39* | grep -oP 'with \\K[A-T]\\d+')\"");
}

TEST_F(ProofCommand, ProvesACapturingRace) {
  write("race.sgf",
        "(;SZ[9]PL[B]AB[ca][cb][fa:fc][ec][dc]AW[da][db][aa][ab][ac][bc][cc]MA[ca][da])");
  expect_confirmed("race.sgf --to-play both");
}

TEST_F(ProofCommand, ShowsTheFence) {
  write("open.sgf", "(;PL[B]AW[ab][bb][cb][db][da]AB[bc][cc][dc][eb][ea][gb][be])");
  expect_confirmed("open.sgf");
  EXPECT_TRUE(has(run("tsumego check p").out, "Fence, taken to be "));
}

TEST_F(ProofCommand, SaysWhetherTheClaimRestsOnTheFence) {
  const std::string head =
      "tsumego-proofs 1\nproblem\nsize 9 9\nblack ba bb ab\nwhite ca cb ac bc\n"
      "region aa ba ab bb\nsafe ca cb ac bc\nfence ca\ntargets bb\ndefender B\nto-play B\nko -\n"
      "after-quiet-pass no\n";
  write("p", head + "value dead\nattack 1 -:0\n---* -5 - siege\nrecords 1\n");
  EXPECT_TRUE(has(run("tsumego check p").out, "without it, Black might do better"));
  EXPECT_EQ(field(run("tsumego check --json p"), "/rests_on_fence"), Words{"true"});
}

TEST_F(ProofCommand, ProvesDeathWithinTheDefendersFence) {
  write("open.sgf", "(;PL[B]AW[ab][bb][cb][db][da]AB[bc][cc][dc][ec][eb][ea][bd][be])");
  expect_confirmed("open.sgf");
  const std::string report = run("tsumego check p").out;
  EXPECT_TRUE(has(report, "White dies")) << report;
  EXPECT_TRUE(has(report, "this doesn't rest on it")) << report;
}

TEST_F(ProofCommand, ReadsVersionOne) {
  const Ran ran = run("tsumego check --json $SOURCE/tests/cli/proofs-1.txt");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(field(ran, "/outcome"), (Words{"alive", "dead", "seki", "ko", "-"}));
  EXPECT_EQ(field(ran, "/verdict").back(), "unproved");
}

TEST_F(ProofCommand, ReadsVersionTwo) {
  const Ran ran = run("tsumego check --json $SOURCE/tests/cli/proofs-2.txt");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(field(ran, "/goal"), (Words{"life", "connect", "capture"}));
  EXPECT_EQ(field(ran, "/outcome"), (Words{"alive", "alive", "dead"}));
}

TEST_F(ProofCommand, RefusesAFalseClaimAndGoesOn) {
  run("tsumego solve three.sgf three.sgf --proof p && sed -i '0,/to-play B/s//to-play W/' p");
  const Ran ran = run("tsumego check --json p");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(field(ran, "/verdict"), (Words{"refused", "confirmed"}));
  EXPECT_EQ(ran.err, "p:2: proof 1 is refused: defence, start: the winner moves out of turn\n");
}

TEST_F(ProofCommand, TellsBrokenProofsFromOtherFiles) {
  run("tsumego solve three.sgf --proof p");
  const Ran cut = run("head -n -1 p | tsumego check -");
  EXPECT_EQ(cut.status, 1);
  EXPECT_TRUE(has(cut.err, "the file is cut short")) << cut.err;
  EXPECT_EQ(run("sed 's/$/\\r/' p | tsumego check -").status, 0);
  EXPECT_EQ(run("(head -3 p; head -c 99999 /dev/zero) | tsumego check -").status, 1);
  const Ran huge = run("sed 's/^defence 1/defence 2000001/' p | tsumego check -");
  EXPECT_EQ(huge.status, 1);
  EXPECT_TRUE(has(huge.err, "too large: a strategy has at most 2000000 nodes")) << huge.err;
  EXPECT_TRUE(has(run("sed '1s/2/3/' p | tsumego check -").err, "has version 3"));
  for (const std::string other : {"three.sgf", "missing", ".", "/dev/null"}) {
    EXPECT_EQ(run("tsumego check p " + other).status, 2) << other;
  }
}

TEST_F(ProofCommand, ANameStaysText) {
  write("named.sgf", straight_three("GN[a\nrecords 1\x1b[2J]"));
  run("tsumego solve named.sgf --proof p && sed -i '2s/$/\\x1b/' p");
  const Ran ran = run("tsumego check p");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_FALSE(has(ran.out, "\x1b"));
}

TEST_F(ProofCommand, SaysWhenAProofIsTooLarge) {
  write("p", "old");
  const std::string large = " $SOURCE/problems/examples/23* --proof p --proof-nodes 5";
  const Ran alone = run("tsumego solve" + large);
  EXPECT_EQ(alone.status, 3);
  EXPECT_TRUE(has(alone.err, "no proof: it needs more than 5 nodes")) << alone.err;
  EXPECT_EQ(read("p"), "old");

  write("bad.sgf", "(;SZ[0])");
  EXPECT_EQ(run("tsumego solve three.sgf bad.sgf" + large).status, 2);
  EXPECT_EQ(field(run("tsumego check --json p"), "/verdict"),
            (Words{"confirmed", "unproved", "unproved"}));
}

TEST_F(ProofCommand, HasItsOwnTime) {
  const Ran ran = run("tsumego solve three.sgf --json --proof p --proof-time 1e-9");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(field(ran, "/outcome"), Words{"alive"});
  EXPECT_TRUE(has(ran.err, "no proof: time ran out")) << ran.err;
}

TEST_F(ProofCommand, RefusesFlagsThatGiveNoProof) {
  for (const std::string flags :
       {"--proof p --ko superko", "--proof -", "--proof-nodes 9", "--proof-time 9"}) {
    EXPECT_EQ(run("tsumego solve three.sgf " + flags).status, 2) << flags;
  }
}

TEST_F(ProofCommand, NeverWritesOverAnotherFileOfTheRun) {
  for (const std::string flags :
       {"--proof three.sgf", "--proof o --out ./o", "--proof j --journal j"}) {
    EXPECT_EQ(run("tsumego solve three.sgf " + flags).status, 2) << flags;
  }
  EXPECT_EQ(read("three.sgf"), straight_three());
}

TEST_F(ProofCommand, ProvesAResultFromTheJournal) {
  run("tsumego solve three.sgf --journal j");
  expect_confirmed("three.sgf --journal j");
}

}  // namespace
}  // namespace tsumego

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class JournalCommand : public Shell {
 protected:
  JournalCommand() {
    write("three.sgf", straight_three("GN[three]"));
    write("four.sgf", straight_three("GN[three]") + ko + hopeless + open);
    write("claims.sgf", straight_three("GN[sound](;B[ba]C[RIGHT])(;B[aa];W[ba])") +
                            straight_three("GN[swapped](;B[aa]C[RIGHT])(;B[ba];W[zz])") +
                            straight_three("GN[silent]"));
  }

  /// Every result in the journal `j` then claims 77 seconds, which shows when it is reused.
  void mark_times() const { run(R"(sed -i -E 's/"seconds":[0-9.e-]+/"seconds":77.0/' j)"); }
  /// R for each result that is reused, and S for each that is searched.
  std::string reuse(const std::string& arguments) const {
    mark_times();
    std::string pattern;
    for (const auto& seconds :
         field(run("tsumego " + arguments + " --json --journal j"), "/seconds")) {
      pattern += seconds == "77.0" ? 'R' : 'S';
    }
    return pattern;
  }
  std::vector<std::string> stored(const std::string& pointer) const {
    return field(run("cat j"), pointer);
  }

  const std::string ko = "(;GN[ko]PL[W]AB[ac:dc][db][da]AW[ad:ed][ec][eb][fb][fa])\n";
  const std::string hopeless = "(;GN[hopeless]PL[B]AB[ab:cb][ca]AW[ac:dc][db][da]MA[ab])\n";
  const std::string open = "(;GN[open]PL[B]AW[ab:db][da]AB[ac:ec][eb][fb])\n";
  const std::string endless = "(;GN[endless]PL[B]AW[aj:jj][ja:ji]AB[cc][dd]MA[cc][dd])\n";
};

TEST_F(JournalCommand, ALineIsThatOfJsonWithAVersionAndAKey) {
  const Ran first = run("tsumego solve four.sgf --json --threads 1 --journal j");
  EXPECT_EQ(run(R"(sed 's/,"journal":3,"key":.*/}/' j)").out, first.out);
  EXPECT_THAT(stored("/key"), AllOf(SizeIs(4), Each(testing::MatchesRegex("[0-9a-f]{32}"))));

  const std::string journal = read("j");
  const Ran second = run("tsumego solve four.sgf --json --journal j");
  EXPECT_EQ(second.out, first.out);
  EXPECT_THAT(second.err, HasSubstr("4 results came from the journal"));
  EXPECT_EQ(read("j"), journal);
}

TEST_F(JournalCommand, ReportsOutputsAndStatusesAreTheSameFromTheJournal) {
  write("open.sgf", open);
  write("endless.sgf", endless);
  for (const char* arguments :
       {"solve four.sgf --all-moves --to-play both --out o.sgf", "solve three.sgf --play A19,B19",
        "solve open.sgf --out o.sgf", "solve endless.sgf --time 0.01",
        "solve $SOURCE/problems/examples --only 31-35,39,44 --json --out o.sgf",
        "verify claims.sgf --out o.sgf", "verify claims.sgf --json --out o.html"}) {
    const std::string command = "tsumego " + std::string(arguments) +
                                " --journal j >report; status=$?; grep -v ^Solved report;"
                                "cat o.*; rm -f o.*; exit $status";
    const Ran first = run("rm -f j; " + command);
    const std::string journal = read("j");
    const Ran second = run(command);
    EXPECT_EQ(second.out, first.out) << arguments;
    EXPECT_EQ(second.status, first.status) << arguments;
    EXPECT_THAT(second.err, HasSubstr("came from the journal")) << arguments;
    EXPECT_EQ(read("j"), journal) << arguments;
  }
}

TEST_F(JournalCommand, OnlyWhatChangedIsSolvedAndNamesComeFromTheInput) {
  EXPECT_EQ(reuse("solve four.sgf"), "SSSS");
  write("new.sgf", hopeless + straight_three("GN[renamed]") + straight_three("AB[ss]") + ko);
  EXPECT_EQ(reuse("solve new.sgf"), "RRSR");
  const Ran ran = run("tsumego solve new.sgf --json --journal j");
  EXPECT_THAT(field(ran, "/file"), Each("new.sgf"));
  EXPECT_THAT(field(ran, "/index"), ElementsAre("1", "2", "3", "4"));
  EXPECT_THAT(field(ran, "/name"), ElementsAre("hopeless", "renamed", "", "ko"));

  EXPECT_EQ(reuse("verify claims.sgf --only 1"), "S");
  write("claims.sgf", straight_three("(;B[ba]C[RIGHT])(;B[aa];W[ba])") +
                          straight_three("(;B[ba])(;B[aa]C[RIGHT];W[ba])") +
                          straight_three("(;B[ba]C[RIGHT])(;B[ca];W[ba])"));
  EXPECT_EQ(reuse("verify claims.sgf"), "RSS");
}

TEST_F(JournalCommand, EveryFlagIsKnownToChangeTheKeyOrToKeepIt) {
  // What a second run does with this flag added.
  const std::map<std::string, std::pair<std::string, std::string>> flags{
      {"--all-moves", {"", "S"}},
      {"--play", {"A19", "S"}},
      {"--target", {"A18", "S"}},
      {"--defender", {"b", "S"}},
      {"--goal", {"live", "S"}},
      {"--region", {"A19:E17", "S"}},
      {"--to-play", {"w", "S"}},
      {"--move", {"1", "S"}},
      {"--out", {"o.sgf", "S"}},
      {"--ko", {"superko", "S"}},
      {"--no-clock", {"", "S"}},
      {"--thorough", {"", "S"}},
      {"--clues", {"", "R"}},
      {"--time", {"20", "R"}},
      {"--threads", {"1", "R"}},
      {"--memory", {"8", "R"}},
      {"--only", {"1", "R"}},
      {"--shard", {"1/2", "R"}},
      {"--encoding", {"BIG5", "R"}},
      {"--labels", {"right", "R"}},
      {"--proof", {"p", "R"}},
      {"--proof-time", {"99 --proof p", "R"}},
      {"--proof-nodes", {"999 --proof p", "R"}},
      {"--mend", {"all", "R"}},
      {"--fail-on", {"all", "R"}},
      {"--baseline", {"/dev/null", "R"}}};
  const std::set<std::string> always_given{"--help", "--json", "--journal"};
  for (const std::string verb : {"solve", "verify"}) {
    const std::string command = verb + " claims.sgf --only 1 ";
    run("tsumego " + command + "--journal j");
    std::istringstream listed(
        run("tsumego " + verb + " --help | grep -oP '^  (-.,)? {0,8}\\K--\\S+'").out);
    std::size_t count = 0;
    for (std::string flag; listed >> flag; ++count) {
      if (always_given.contains(flag)) continue;
      ASSERT_TRUE(flags.contains(flag))
          << "If " << flag
          << " changes a result, app/run/journal_key.cpp must cover it. List it here.";
      const auto& [value, expected] = flags.at(flag);
      EXPECT_EQ(reuse(command + flag + ' ' + value), expected) << verb << ' ' << flag;
    }
    EXPECT_GT(count, 10U);
  }
  EXPECT_EQ(reuse("verify claims.sgf --only 1 --labels wv"), "S");
}

TEST_F(JournalCommand, ResultsWithTreesServeARunWithout) {
  EXPECT_EQ(reuse("solve three.sgf --out o.sgf"), "S");
  EXPECT_EQ(reuse("solve three.sgf"), "R");
}

TEST_F(JournalCommand, UnknownIsTriedAgainOnlyWithMoreTime) {
  write("hard.sgf", straight_three() + endless);
  run("tsumego solve three.sgf --journal j");
  EXPECT_EQ(reuse("solve hard.sgf --time 0.02"), "RS");
  EXPECT_EQ(reuse("solve hard.sgf --time 0.02"), "RR");
  EXPECT_EQ(reuse("solve hard.sgf --time 0.03"), "RS");
  EXPECT_EQ(reuse("solve hard.sgf --time 0.01"), "RR");
  EXPECT_EQ(run("tsumego solve hard.sgf --time 0.01 --journal j").status, 3);
}

TEST_F(JournalCommand, TheBaselineIsThatOfThePresentRun) {
  EXPECT_EQ(run("tsumego verify claims.sgf --json --journal j >base").status, 1);
  EXPECT_EQ(run("tsumego verify claims.sgf --journal j --baseline base").status, 0);
  EXPECT_EQ(run("tsumego verify claims.sgf --journal j").status, 1);
}

TEST_F(JournalCommand, AHardProblemHoldsUpNoOtherAndAnInterruptedOneIsNotKept) {
  write("hard.sgf", endless + ko + hopeless);
  for (const std::string signal : {"INT", "KILL"}) {
    run(R"(: >j; tsumego solve hard.sgf --time 0 --threads 2 --memory 8 --journal j &
           until (($(wc -l <j) == 2 || SECONDS > 60)); do sleep 0.02; done
           kill -)" +
        signal + " $!; wait");
    EXPECT_THAT(stored("/name"), testing::UnorderedElementsAre("ko", "hopeless")) << signal;
  }
}

TEST_F(JournalCommand, ATornOrDamagedLineLosesNoOther) {
  run("tsumego solve four.sgf --threads 1 --journal whole");
  for (const auto& [damage, expected] : {std::pair{"head -c -1 whole", "RRRR"},
                                         {"head -c -2 whole", "RRRS"},
                                         {"head -c 5 whole", "SSSS"},
                                         {"sed 's/$/\\r/' whole", "RRRR"},
                                         {"head -2 whole; head -c 900 /dev/zero", "RRSS"}}) {
    run("(" + std::string(damage) + ") >j");
    EXPECT_EQ(reuse("solve four.sgf"), expected) << damage;
    EXPECT_THAT(field(run("tsumego merge j"), "/index"), ElementsAre("1", "2", "3", "4"));
    EXPECT_THAT(stored("/journal"), Each("3")) << damage;
  }
  run(R"(sed '1s/"best":\["ba/"best":["ZZ/; 2s/outcome.*//' whole >j)");
  EXPECT_THAT(run("tsumego merge j").err, HasSubstr("j:2: this line is cut short or damaged"));
  EXPECT_EQ(reuse("solve four.sgf"), "SSRR");
  EXPECT_EQ(reuse("solve four.sgf"), "RRRR");
}

TEST_F(JournalCommand, AFullDiskStopsTheRunAndLosesNothing) {
  const Ran ran =
      run("set -o pipefail; (ulimit -f 1; tsumego solve four.sgf --threads 1 --json --journal j) | "
          "cat");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("j: the journal can't be written"));
  EXPECT_THAT(stored("/name"), ElementsAre("three"));
  EXPECT_THAT(field(ran, "/name"), ElementsAre("three", "ko"));
  EXPECT_EQ(reuse("solve four.sgf"), "RSSS");
}

TEST_F(JournalCommand, NoOtherFileIsTakenForAJournal) {
  run(R"(tsumego solve three.sgf --json >plain; printf '(;AB[aa])' >short.sgf
         tsumego solve three.sgf --journal j; sed -E 's/"journal":[0-9]+/"journal":99/' j >later)");
  for (const auto& [file, arguments, cause] :
       {std::tuple{"three.sgf", "--journal three.sgf", "not a journal"},
        {"short.sgf", "--journal short.sgf", "not a journal"},
        {"plain", "--journal plain", "not a journal"},
        {"later", "--journal later", "later:1: this line is from a later version"},
        {"j", "--journal j --out j", "give --out another name"},
        {"j", "--journal j >>j", "can't also take what the command prints"},
        {"j", "--journal /dev/full", "must be a plain file"},
        {"j", "--journal no/such/folder", "can't be written"}}) {
    const std::string before = read(file);
    const Ran ran = run(std::string("tsumego solve four.sgf ") + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(read(file), before) << arguments;
  }
}

TEST_F(JournalCommand, AJournalOfVersionOneIsReused) {
  run("cp $SOURCE/tests/cli/journal-1.jsonl j");
  EXPECT_EQ(reuse("solve four.sgf --out o.sgf"), "RRRR");
  EXPECT_THAT(read("o.sgf"), HasSubstr(";B[ba]"));
  EXPECT_EQ(reuse("solve three.sgf --all-moves --play A19"), "R");
  EXPECT_EQ(reuse("verify claims.sgf --only 1-2 --out o.sgf"), "RR");
  EXPECT_EQ(run("tsumego verify o.sgf").status, 0);
  EXPECT_EQ(run("tsumego merge $SOURCE/tests/cli/journal-1.jsonl").status, 0);
}

TEST_F(JournalCommand, AJournalOfVersionTwoIsReused) {
  run("cp $SOURCE/tests/cli/journal-2.jsonl j");
  EXPECT_EQ(reuse("solve four.sgf --out o.sgf"), "RRRR");
  EXPECT_THAT(read("o.sgf"), HasSubstr(";B[ba]"));
  EXPECT_EQ(reuse("verify claims.sgf --only 1-2 --out o.sgf"), "RR");
  EXPECT_THAT(run("tsumego merge j").out, HasSubstr(R"("doubts":[{"about":)"));
}

TEST_F(JournalCommand, AJournalOfVersionThreeIsReused) {
  write("link.sgf", "(;SZ[9]PL[B]AB[ce:de][fe:ge]AW[ed][ec][ef][eg]C[Black to connect])");
  run("cp $SOURCE/tests/cli/journal-3.jsonl j");
  EXPECT_EQ(reuse("solve link.sgf --out o.sgf"), "R");
  EXPECT_THAT(read("o.sgf"), HasSubstr("Black to play connects with E5."));
}

TEST_F(JournalCommand, AnAssumedAnswerIsTakenUpAgainWithMoreTimeOrByANewerSolver) {
  write("open.sgf", open);
  const std::string command = "solve open.sgf --region A19:D18 --time ";
  EXPECT_EQ(reuse(command + "5"), "S");
  ASSERT_THAT(stored("/frame"), ElementsAre("assumed"));
  EXPECT_EQ(reuse(command + "5"), "R");
  EXPECT_EQ(reuse(command + "4"), "R");
  EXPECT_EQ(reuse(command + "6"), "S");
  EXPECT_THAT(field(run("tsumego merge j"), "/run/time"), ElementsAre("6"));
  run(R"(sed -i -E 's/"solver":[0-9]+,//; s/"journal":[0-9]+/"journal":1/' j)");
  EXPECT_EQ(reuse(command + "5"), "S");
  EXPECT_EQ(reuse(command + "5"), "R");
}

TEST_F(JournalCommand, LifeByAFriendlyPostInVersionOneIsTakenUpAgain) {
  write("link.sgf", "(;PL[W]AW[ab:db][ba:da][ga]AB[ac:fc][eb][fb])");
  run("cp $SOURCE/tests/cli/journal-1-post.jsonl j");
  ASSERT_THAT(stored("/frame"), ElementsAre("independent"));
  const Ran ran = run("tsumego solve link.sgf --region A19:E18 --json --journal j");
  EXPECT_THAT(field(ran, "/frame"), ElementsAre("assumed"));
  EXPECT_THAT(stored("/key"), Each(stored("/key").front()));
}

TEST_F(JournalCommand, ThreeShardsMergedEqualOneRun) {
  write("book.sgf", read("four.sgf") + "(;AB[zz])" + straight_three() + ko);
  const Ran whole = run("tsumego solve book.sgf --json --to-play both --threads 1");
  const std::string shard = "tsumego solve book.sgf --to-play both --threads 1 --shard $i/3";
  run("for i in 1 2 3; do " + shard + " --journal j$i; " + shard + " --journal j & done; wait");
  EXPECT_THAT(field(run("cat j2"), "/number"), ElementsAre("2", "2", "5"));
  for (const char* journals : {"j3 j1 j2", "j", "j j1"}) {
    const Ran merged = run(std::string("tsumego merge ") + journals);
    EXPECT_EQ(merged.status, whole.status);
    EXPECT_THAT(merged.err, HasSubstr("12 answered, 0 unknown, 1 unreadable, 0 missing"));
    for (const char* name : {"/index", "/name", "/to_play", "/outcome", "/line", "/error"}) {
      EXPECT_EQ(field(merged, name), field(whole, name)) << journals << name;
    }
  }
  run("tsumego merge j1 j2 j3 --out j");
  EXPECT_EQ(reuse("solve book.sgf --to-play both --only 1-4"), "RRRRRRRR");
}

TEST_F(JournalCommand, MergeNamesWhatIsMissing) {
  write("book.sgf", read("four.sgf") + read("four.sgf"));
  run("for i in 1 2 3; do tsumego solve book.sgf --threads 1 --shard $i/3 --journal j$i; done");
  EXPECT_EQ(run("tsumego merge j1 j2 j3").status, 0);

  const Ran ran = run("head -1 j2 >killed; tsumego merge j1 killed");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(field(ran, "/number"), ElementsAre("1", "2", "4", "7"));
  EXPECT_THAT(ran.err, AllOf(HasSubstr("Missing problems: 3,5-6,8\n"),
                             HasSubstr("Unfinished shards of 3: 2-3\n")));
  const Ran absent = run("tsumego merge j1 j2 j4");
  EXPECT_EQ(absent.status, 2);
  EXPECT_THAT(absent.err, AllOf(HasSubstr("j4: "), HasSubstr("Missing problems: 3,6\n")));
  EXPECT_THAT(run("tsumego merge j1 j2 --out j1").err, HasSubstr("give --out another name"));

  for (const auto& [script, missing] :
       {std::pair{"tsumego solve book.sgf --only 2-3,7- --journal j; sed -i /index.:7/d j", "7"},
        {"tsumego solve - --shard 2/3 --journal j <book.sgf", "1,3-4,6-7"},
        {"tsumego solve three.sgf --to-play both --journal j; sed -i 2d j", "1"}}) {
    EXPECT_THAT(run("rm -f j; " + std::string(script) + "; tsumego merge j").err,
                HasSubstr("Missing problems: " + std::string(missing) + '\n'));
  }
}

TEST_F(JournalCommand, MergeSaysWhenItCannotTellWhatIsMissing) {
  const auto report = [&](const std::string& input) {
    return run("rm -f j; tsumego solve --journal j " + input + "; tsumego merge j").err;
  };
  EXPECT_THAT(report("- <three.sgf"), HasSubstr("more may be missing"));
  EXPECT_THAT(report("three.sgf --only 1,3,5,7,9,11,13,15,17"), HasSubstr("more may be missing"));
  EXPECT_THAT(report("three.sgf --only 1-"), Not(HasSubstr("more may be missing")));
}

TEST_F(JournalCommand, MergeKeepsTheNewestLineOfEachProblemOfEachRun) {
  write("book.sgf", ko + hopeless);
  run("tsumego solve book.sgf --journal j; cp j old; tsumego solve three.sgf --journal other");
  write("book.sgf", open + ko + hopeless);
  run("tsumego solve book.sgf --journal j");
  const Ran ran = run("tsumego merge j other");
  EXPECT_THAT(field(ran, "/name"), ElementsAre("open", "ko", "hopeless", "three"));
  EXPECT_THAT(ran.err, Not(HasSubstr("different input")));
  EXPECT_THAT(run("tsumego merge j old").err, HasSubstr("different input for 2 of the problems"));

  run("tsumego solve four.sgf --only 2 --journal known;"
      "tsumego solve four.sgf --only 2 --journal hurried --time 1e-9 --out o.sgf");
  EXPECT_THAT(field(run("tsumego merge hurried"), "/outcome"), ElementsAre("unknown"));
  EXPECT_THAT(field(run("tsumego merge known hurried"), "/outcome"), ElementsAre("ko"));
}

TEST_F(JournalCommand, AShardIsEveryNthProblem) {
  EXPECT_THAT(field(run("tsumego solve four.sgf three.sgf --shard 1/2 --json"), "/number"),
              ElementsAre("1", "3", "5"));
  EXPECT_EQ(run("tsumego solve three.sgf --shard 2/2").status, 0);
  write("root.sgf", "(;" + read("four.sgf") + ")");
  EXPECT_THAT(run("tsumego convert root.sgf --shard 2/3").out,
              AllOf(HasSubstr("GN[ko]"), Not(HasSubstr("GN[three]"))));
  for (const std::string bad : {"0/3", "4/3", "2", "1/0", "a/b"}) {
    const Ran ran = run("tsumego solve three.sgf --shard " + bad);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("I from 1 to N"));
  }
}

}  // namespace
}  // namespace tsumego

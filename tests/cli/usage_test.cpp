#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::HasSubstr;
using testing::Not;

class Generate : public Shell {
 protected:
  /// What bash offers for the last of these words. "FILES" stands for its own list of files.
  std::string bash(const std::string& words) const {
    write("try", "source <(tsumego --generate bash); compopt() { echo FILES; }\nCOMP_WORDS=(" +
                     words + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n" +
                     "_tsumego; echo -n \"${COMPREPLY[*]}\"");
    return run("bash try").out;
  }

  std::string fish(const std::string& line) const {
    const Ran ran = run("HOME=$PWD fish --no-config -c 'tsumego --generate fish | source; " +
                        ("complete -C \"" + line + "\"'"));
    EXPECT_EQ(ran.err, "");
    return ran.out;
  }
};

TEST_F(Generate, EveryVerbAndFlagOfTheHelpIsInEveryText) {
  write("try", R"sh(
    for verb in $(tsumego --help | sed -n '/^Subcommands/I,/^$/s/^  \([a-z]\+\).*/\1/p'); do
      echo "$verb"
      tsumego "$verb" --help | sed -n 's/^ \{2,10\}--\([a-z-]*\).*/\1/p'
    done | sort -u >words
    for kind in man bash zsh fish; do
      tsumego --generate $kind | tr -d '\\' | sed 's/f[BIR]//g' >$kind
      while read -r word; do grep -qw -e "$word" $kind || echo "$kind lacks $word"; done <words
    done)sh");
  EXPECT_EQ(run("bash try").out, "");
  EXPECT_THAT(read("words"), testing::AllOf(HasSubstr("\nsolve\n"), HasSubstr("all-moves\n")));
}

TEST_F(Generate, TheManPageFormatsWithoutWarnings) {
  const Ran ran = run("tsumego --generate man | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(ran.out, HasSubstr("tsumego solve [FLAG]... FILE..."));
  EXPECT_THAT(ran.out, HasSubstr("--time SECONDS"));
}

TEST_F(Generate, BashCompletesVerbsFlagsAndValues) {
  EXPECT_EQ(bash("tsumego sol"), "solve");
  EXPECT_EQ(bash("tsumego --generate z"), "zsh");
  EXPECT_EQ(bash("tsumego solve a.sgf --all"), "--all-moves");
  EXPECT_EQ(bash("tsumego convert --all"), "");
  EXPECT_EQ(bash("tsumego solve --to-play b"), "b both");
  EXPECT_EQ(bash("tsumego solve --to-play = w"), "w");
  EXPECT_EQ(bash("tsumego solve --time ''"), "");
  EXPECT_EQ(bash("tsumego solve --out ''"), "FILES\n");
  EXPECT_EQ(bash("tsumego solve --json a"), "FILES\n");
}

TEST_F(Generate, FishCompletesVerbsFlagsAndValues) {
  write("book.sgf", "");
  EXPECT_THAT(fish("tsumego sol"), HasSubstr("solve\tProve"));
  EXPECT_THAT(fish("tsumego solve --enc"), HasSubstr("--encoding\tThe files' encoding"));
  EXPECT_THAT(fish("tsumego solve --to-play bo"), AllOf(HasSubstr("both"), Not(HasSubstr("book"))));
  EXPECT_THAT(fish("tsumego solve bo"), HasSubstr("book.sgf"));
}

TEST_F(Generate, ZshGetsTheFlagsOfTheVerb) {
  write("try", R"(compdef() {}; _arguments() { print -rl -- "$@" }
                  source <(tsumego --generate zsh); words=(tsumego solve -); CURRENT=3; _tsumego)");
  const Ran ran = run("zsh -f try");
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(ran.out, HasSubstr("*--defender=[Whose life is at stake]:b|w:(b w)\n"));
  EXPECT_THAT(ran.out, HasSubstr("A19\\:F15"));
  EXPECT_THAT(ran.out, Not(HasSubstr("--paper")));
}

TEST_F(Generate, NamesTheChoicesForAnUnknownKind) {
  const Ran ran = run("tsumego --generate csh");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("--generate: 'csh' is not one of man|bash|zsh|fish"));
}

}  // namespace
}  // namespace tsumego

// Folders, archives, limits, output files and `convert`.
#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Files : public Shell {
 protected:
  Files() {
    for (const std::string name : {"10", "2", "part 1/3"}) {
      write("book/" + name + ".sgf", straight_three("GN[" + name + "]"));
    }
    write("book/notes.txt", "Enjoy (all of them).");
    write("book/cover.png", "\x89PNG");
    write("book/._2.sgf", "resource fork");
  }

  std::string titles(const std::string& arguments) const {
    return run("tsumego convert --format text " + arguments + " | sed -n 's/^$$B //p'").out;
  }
};

TEST_F(Files, FoldersAndArchivesComeInNaturalOrder) {
  run("zip -qr book.zip book; tar czf book.tgz book; ln -s .. book/loop");
  for (const std::string input : {"book", "book.zip", "book.tgz", "- <book.zip"}) {
    EXPECT_EQ(titles(input), "2\n10\npart 1/3\n") << input;
    const Ran ran = run("tsumego convert " + input);
    EXPECT_EQ(ran.status, 0) << input;
    EXPECT_THAT(ran.err, AllOf(HasSubstr("cover.png: passed over"),
                               HasSubstr("notes.txt: passed over"), Not(HasSubstr("._2"))));
  }
  EXPECT_EQ(titles("book book.zip --only 2,6-"), "10\npart 1/3\n");
}

TEST_F(Files, NamesInAnArchiveAreDecodedAndChooseNoOutput) {
  const Ran ran = run(R"(mkdir in; cd in
      old=$(printf '黑先活第一题.sgf' | iconv -f UTF-8 -t GB18030)
      cp ../book/2.sgf "$old"; cp ../book/2.sgf 白先.sgf
      LC_ALL=C zip -q ../names.zip ../book/10.sgf "$old"; LC_ALL=C.UTF-8 zip -q ../names.zip 白先.sgf
      cd ..; tsumego solve names.zip --json)");
  EXPECT_THAT(field(ran, "/file"), ElementsAre("names.zip/../book/10.sgf", "names.zip/白先.sgf",
                                               "names.zip/黑先活第一题.sgf"));
  EXPECT_EQ(run("tsumego convert names.zip --split --out parts; ls parts").out,
            "0001.sgf\n0002.sgf\n0003.sgf\n");
}

TEST_F(Files, UnusableInputIsStatusTwoAndStopsNoOther) {
  run(R"(mkdir empty; zip -q notes.zip book/notes.txt; zip -qP secret locked.zip book/2.sgf
      zip -q whole.zip book/2.sgf; head -c 90 whole.zip >cut.zip
      truncate -s 257M huge.sgf; yes | head -c 16M | gzip -1 >part.gz
      for i in {1..17}; do cat part.gz; done >bomb.gz)");
  for (const auto& [input, cause] : std::vector<std::pair<std::string, std::string>>{
           {"empty", "empty: there is no problem in it"},
           {"notes.zip", "notes.zip: there is no problem in it"},
           {"book/notes.txt", "no SGF game tree"},
           {"locked.zip", "can't be unpacked"},
           {"cut.zip", "can't be unpacked"},
           {"huge.sgf", "larger than 256 MiB"},
           {"bomb.gz", "more than 256 MiB"},
       }) {
    const Ran ran = run("tsumego convert " + input + " book/10.sgf");
    EXPECT_EQ(ran.status, 2) << input;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_THAT(ran.out, HasSubstr("GN[10]"));
  }
}

TEST_F(Files, CompressedFilesAreReadByTheirContentAndToTheirChecksum) {
  run(R"(cp book/2.sgf stored.bin; gzip stored.bin; bzip2 -k book/2.sgf; mv book/2.sgf.bz2 .
      tar cJf two.tar.xz book/2.sgf; cmake -E tar cf two.7z --format=7zip book/2.sgf
      gzip <book/2.sgf >bad.gz; printf X | dd of=bad.gz bs=1 conv=notrunc seek=$(($(stat -c %s bad.gz) - 6)))");
  EXPECT_EQ(titles("stored.bin.gz 2.sgf.bz2 two.tar.xz two.7z"), "2\n2\n2\n2\n");
  const Ran bad = run("tsumego solve bad.gz");
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("incorrect data check"));
}

TEST_F(Files, ATarTellsOfLinksAndGoesOnAfterADamagedHeader) {
  const Ran ran = run(R"(cd book; cp 2.sgf 3.sgf; ln 2.sgf hard.sgf; ln -s 2.sgf soft.sgf
      tar cf ../a.tar 2.sgf 3.sgf 10.sgf hard.sgf soft.sgf; cd ..
      printf X | dd of=a.tar bs=1 conv=notrunc seek=1030; tsumego solve a.tar --json)");
  EXPECT_THAT(field(ran, "/name"), ElementsAre("2", "-", "10"));
  EXPECT_THAT(ran.err, AllOf(HasSubstr("hard.sgf: passed over, as it is only a link"),
                             HasSubstr("soft.sgf: passed"), HasSubstr("can't be unpacked")));
}

TEST_F(Files, EveryVerbWritesValidSgf) {
  write("a.sgf", straight_three("AP[a:1]AP[b:2]TR[ab:db]MA[ab:db]B[ba]C[RIGHT]"));
  for (const std::string verb : {"convert", "verify", "solve"}) {
    run("tsumego " + verb + " a.sgf --out out.sgf");
    EXPECT_THAT(read("out.sgf"),
                AllOf(HasSubstr(";B[ba]"), Not(HasSubstr("TR[")), Not(HasSubstr("b:2"))))
        << verb;
  }
}

TEST_F(Files, ACountedGameGetsTheSameCount) {
  write("game.sgf",
        "(;SZ[5]HA[2]KM[0.5]AB[ca][cb];W[aa];B[ab];W[da];B[ba];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];"
        "W[de])");
  for (const std::string rules : {"japanese", "chinese", "aga"}) {
    const Ran first = run("tsumego score game.sgf --json --out out.sgf --rules " + rules);
    EXPECT_NE(field(first, "/result").at(0), "-");
    EXPECT_EQ(field(run("tsumego score out.sgf --json"), "/result"), field(first, "/result"))
        << rules;
  }
}

TEST_F(Files, SetUpStonesAreNoHandicap) {
  const std::string start = "boardsize 4\nset_free_handicap B1 B2 B3 B4\nplay W C1\n";
  write("set-up", start + "play W C2\nget_handicap\n");
  write("game", start + "play B A1\nget_handicap\n");
  EXPECT_THAT(run("tsumego gtp <set-up").out, HasSubstr("= 0"));
  EXPECT_THAT(run("tsumego gtp <game").out, HasSubstr("= 4"));
}

TEST_F(Files, FiguresShowTheFilesMarksAndTakeAnyTitle) {
  write("a.sgf", straight_three("GN[Shape \uFDEF]LB[aa:A]SQ[cc]CR[ca]"));
  EXPECT_THAT(run("tsumego diagram a.sgf").out, AllOf(HasSubstr(" A  .  ○ "), HasSubstr("O□")));
  EXPECT_EQ(run("tsumego diagram a.sgf --out a.pdf").status, 0);
}

TEST_F(Files, FiguresGrowWithTheTree) {
  const auto tree = [](int depth) {
    std::string lines;
    for (int move = 0; move < depth; ++move) lines += move % 2 == 0 ? "(;B[])(;B[]" : "(;W[])(;W[]";
    return straight_three(lines + std::string(depth, ')'));
  };
  write("a.sgf", tree(100));
  write("b.sgf", tree(400));
  run("for name in a b; do tsumego diagram $name.sgf --file-lines --out $name.txt; done");
  EXPECT_LT(read("b.txt").size(), 5 * read("a.txt").size());
  EXPECT_THAT(read("b.txt"), HasSubstr("400 elsewhere"));
  EXPECT_THAT(run("tsumego diagram b.sgf --file-lines --out b.png").err, HasSubstr("is shrunk to"));
}

TEST_F(Files, EveryVerbReadsAndRefusesTheSameFiles) {
  write("name", straight_three("GN[黒先活 発表]"));
  write("odd/3 post.txt",
        "Try:\r\n> $$B 黒先活 発表\r\n> $$ +-----\r\n> $$ |...XO\r\n> $$ |XXXXO\r\n> $$ |OOOOO");
  write("odd/4 empty.sgf", "");
  write("odd/5 bad.sgf",
        "(;GM[3]AB[aa])(;SZ[0]AB[aa])(;SZ[9]AB[mm])(;AB[aa]AW[ab][ba])(;SZ[9])(;AB[a");
  write("odd/6 page.sgf", "<html>Not found</html>");
  run(R"(iconv -f UTF-8 -t UTF-16 name >'odd/1 WIDE.SGF'; iconv -f UTF-8 -t CP932 name >old.sgf
         zip -q odd/2.zip old.sgf)");
  for (const std::string verb : {"solve", "verify", "status", "score"}) {
    const Ran ran = run("tsumego " + verb + " odd --json --threads 1");
    EXPECT_EQ(ran.status, 2) << verb;
    const std::vector<std::string> names = field(ran, "/name");
    ASSERT_EQ(names.size(), 11U) << verb;
    EXPECT_THAT(std::vector(names.begin(), names.begin() + 3), testing::Each("黒先活 発表"))
        << verb;
    EXPECT_THAT(
        field(ran, "/error"),
        ElementsAre("-", "-", "-", HasSubstr("empty"), HasSubstr("another game"),
                    HasSubstr("board size"), HasSubstr("off the 9x9"), HasSubstr("no liberty"),
                    HasSubstr("no stones"), HasSubstr("cut short"), HasSubstr("web page")))
        << verb;
  }
}

TEST_F(Files, EachConventionIsSoundAndFaultyWhenSwapped) {
  std::vector<std::string> expected;
  for (const auto& [right, wrong] : {std::pair<std::string, std::string>{"C[RIGHT]", ""},
                                     {"C[CORRECT]", "C[WRONG]"},
                                     {"C[Correct]", "C[Incorrect]"},
                                     {"C[+]", ""},
                                     {"N[正解]", "N[失败]"},
                                     {"C[正解]", "C[不正解]"},
                                     {"C[정답]", "C[오답]"},
                                     {"", "WV[]"},
                                     {"TE[1]", "BM[1]"}}) {
    for (const bool swapped : {false, true}) {
      write("labels/" + std::to_string(expected.size()) + ".sgf",
            straight_three("(;B[ba]" + (swapped ? wrong : right) + ")(;B[ca]" +
                           (swapped ? right : wrong) + ";W[ba])"));
      expected.emplace_back(swapped ? "faulty" : "sound");
    }
  }
  const Ran ran = run("tsumego verify labels --json --threads 1");
  EXPECT_EQ(field(ran, "/verdict"), expected);
  EXPECT_EQ(ran.err, "");
}

TEST_F(Files, ConvertKeepsEverythingOfAnSgfFile) {
  const std::string text =
      "(;FF[4]GM[1]CA[UTF-8]C[A book]XY[a\\:b][c]\n"
      "(;AB[aa:bb]LB[cc:x];B[cc]C[one\\]\\\ntwo];AE[aa])\n(;AW[aa]))\n"
      "(;FF[4]GM[1]CA[UTF-8]PB[A game];B[pd];W[])\n";
  write("in.sgf", text);
  EXPECT_EQ(run("tsumego convert in.sgf --out out.sgf").status, 0);
  EXPECT_EQ(read("out.sgf"), text);
  EXPECT_EQ(run("tsumego convert in.sgf --split --out parts").status, 0);
  EXPECT_EQ(read("parts/0002.sgf"), "(;FF[4]GM[1]CA[UTF-8]C[A book]XY[a\\:b][c];AW[aa])\n");
  EXPECT_EQ(run("tsumego convert in.sgf --only 3 --move 1").out,
            "(;FF[4]GM[1]CA[UTF-8]SZ[19]PL[W]AB[pd])\n");
}

TEST_F(Files, ConvertGoesBetweenSgfAndDiagrams) {
  run("tsumego convert book/2.sgf --to-play w --out two.txt");
  EXPECT_EQ(read("two.txt"),
            "$$W 2\n$$ +------------\n$$ | . . . X O .\n$$ | X X X X O .\n$$ | O O O O O .\n"
            "$$ | . . . . . .\n");
  EXPECT_THAT(run("tsumego convert two.txt").out, HasSubstr("PL[W]GN[2]AB[da][ab][bb][cb][db]"));
}

TEST_F(Files, AnInputIsNeverOverwritten) {
  run("ln -s book/2.sgf link.sgf");
  EXPECT_THAT(run("tsumego solve book --proof book/2.sgf").err, HasSubstr("give --proof another"));
  for (const std::string arguments :
       {"solve book/2.sgf --out book/2.sgf", "solve book --out ./book/../book/2.sgf",
        "convert book/2.sgf --out link.sgf", "convert - --out book/2.sgf <book/2.sgf"}) {
    const Ran ran = run("tsumego " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr("this is an input"));
    EXPECT_EQ(read("book/2.sgf"), straight_three("GN[2]"));
  }
}

TEST_F(Files, OutputAppearsWholeOrNotAtAll) {
  const Ran early = run("tsumego solve book/2.sgf --out missing/out.sgf");
  EXPECT_EQ(early.status, 2);
  EXPECT_THAT(early.err, HasSubstr("missing/out.sgf: can't be written"));
  EXPECT_EQ(early.out, "");

  write("out/old.sgf", "old");
  write("long.sgf", straight_three("C[" + std::string(5000, 'x') + "]"));
  EXPECT_EQ(run("ulimit -f 1; tsumego convert long.sgf --out out/old.sgf").status, 2);
  EXPECT_EQ(run("tsumego solve missing.sgf --out out/old.sgf").status, 2);
  EXPECT_EQ(run("ls -A out; cat out/old.sgf").out, "old.sgf\nold");

  const Ran full = run("tsumego solve book/2.sgf >/dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace tsumego

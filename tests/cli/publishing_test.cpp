// What a student gets to read, in each format and language.

#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Publishing : public Shell {
 protected:
  Publishing() {
    write("book.sgf", straight_three(R"(GN[*a* <b>_c_</b> $d$ [sound:e\] "f" \\(g @h]SO[# Club])") +
                          "(;PL[B]AW[da][db][ac:dc]AB[ea:ec][ad:ed]C[1. Kill it... `now`?])");
  }

  const std::string title = R"(*a* <b>_c_</b> $d$ [sound:e] "f" \(g @h)";
};

TEST_F(Publishing, PandocTurnsMarkdownIntoBooksWithTheSameText) {
  ASSERT_EQ(run("tsumego diagram book.sgf --title \"It's *mine*\" --out 'my book.md'").status, 0);
  EXPECT_THAT(
      run("pandoc 'my book.md' -s -t plain --wrap none").out,
      AllOf(HasSubstr("It's *mine*"), HasSubstr(title), HasSubstr("`now`?"), HasSubstr("# Club")));
  const Ran ran = run("for type in docx epub tex; do pandoc 'my book.md' -s -o book.$type; done");
  EXPECT_THAT(ran.err, Not(HasSubstr("Could not fetch")));
  EXPECT_NE(read("book.docx").find(".svg"), std::string::npos);
  EXPECT_NE(read("book.epub").find(".svg"), std::string::npos);
  EXPECT_THAT(read("book.tex"), AllOf(HasSubstr("001-1.svg"), HasSubstr(R"(\$d\$)")));
}

TEST_F(Publishing, ADeckHasACardALineWithTheKeyOnItsBack) {
  ASSERT_EQ(run("tsumego diagram book.sgf --title Eyes --out deck.tsv").status, 0);
  EXPECT_THAT(read("deck.tsv"), testing::StartsWith("#separator:Tab\n#html:true\n#deck:Eyes\n"));
  EXPECT_EQ(run("grep -v '^#' deck.tsv | awk -F'\\t' '{print NF}'").out, "4\n4\n");
  const auto column = [&](const std::string& number) {
    return run("grep -v '^#' deck.tsv | cut -f" + number).out;
  };
  EXPECT_THAT(column("1"), AllOf(HasSubstr("Black to live."), HasSubstr("&#60;b&#62;"),
                                 HasSubstr("&#91;sound:e]"), HasSubstr("<svg xmlns=\"\"http"),
                                 Not(HasSubstr("Solution"))));
  EXPECT_THAT(column("2"), HasSubstr("Black has two eyes, and lives."));
}

TEST_F(Publishing, ABookletOnA5HasItsCreditsAtTheEndAndNoFileNames) {
  write("ranked-17.sgf", straight_three("GN[p017_3]C[Black to live. See https://example.org/17]"));
  run("tsumego diagram ranked-17.sgf book.sgf --paper a5 --out b.pdf");
  EXPECT_THAT(run("pdfinfo b.pdf").out, HasSubstr("419.528 x 595.276"));
  const std::string text = run("pdftotext b.pdf -").out;
  EXPECT_THAT(
      text.substr(0, text.find("Credits")),
      Not(testing::AnyOf(HasSubstr("ranked"), HasSubstr("p017"), HasSubstr("example.org"))));
  EXPECT_THAT(text.substr(text.find("Credits")), HasSubstr("example.org"));
}

TEST_F(Publishing, AFailureSaysWhy) {
  write("p.sgf", "(;PL[B]AW[ab:db][da]AB[ac:ec][ea][eb])");
  run("tsumego diagram p.sgf --out p.txt");
  EXPECT_THAT(read("p.txt"),
              HasSubstr("After 1, White captures at 2. White has two eyes, and lives."));
  run("tsumego diagram $SOURCE/problems/examples/11-* --failures 4 --out p.txt");
  EXPECT_THAT(read("p.txt"), HasSubstr("takes the vital point at 2."));
}

TEST_F(Publishing, ASolutionHasTheBestDefenceWhereTheBooksErrs) {
  // With a liberty outside, the rectangular six is ko. The book's Black misses B18.
  write("p.sgf",
        "(;PL[W]AB[ac:dc][db][da]AW[ad:ed][ec][eb][fb][fa]MA[ac]C[White to get a ko.]"
        ";W[ba];B[ca];W[bb]C[RIGHT])");
  const Ran ran = run("tsumego diagram p.sgf --out p.txt");
  EXPECT_THAT(run("grep Solution p.txt").out, HasSubstr("ko, for which"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(field(run("tsumego verify p.sgf --json"), "/findings/0/kind"),
              ElementsAre("bad-defence"));
}

TEST_F(Publishing, ALevelDoesNotDependOnTheTime) {
  const auto levels = [&](const std::string& time) {
    return field(
        run("tsumego solve $SOURCE/tests/cli/open-problems.txt --json --no-clock --time " + time),
        "/difficulty");
  };
  EXPECT_EQ(levels("0.01"), levels("0.2"));
}

TEST_F(Publishing, AReportOpensWithItsTableAndFoldsAdviceAway) {
  write("p.sgf",
        straight_three("GN[swapped](;B[aa]C[RIGHT])(;B[ba])") + straight_three(";B[ba]C[RIGHT]"));
  run("tsumego verify p.sgf --out r.html");
  EXPECT_THAT(
      read("r.html"),
      ContainsRegex(
          "<table>(.|\n)*Black to live<td><a[^>]*>faulty</a><td>proved(.|\n)*<h2>Faults(.|\n)*"
          "A move that is marked right fails[.](.|\n)*<details>(.|\n)*repeats an earlier"));
  EXPECT_THAT(run("tsumego verify p.sgf").out,
              AllOf(HasSubstr("is unmarked"), Not(HasSubstr("is marked wrong"))));
}

TEST_F(Publishing, EachLanguageLeavesNoEnglish) {
  const std::string problems = "$SOURCE/problems/examples --only 2-18,30-46 --bare --figures all ";
  for (const std::string language : {"zh", "ja", "ko", "ru"}) {
    ASSERT_EQ(run("tsumego diagram " + problems + "--out b.txt --language " + language).status, 0);
    EXPECT_EQ(run("grep -E '^[$]{2}[BW]' b.txt | cut -d' ' -f2- | grep -E '[A-Za-z]{2}'").out, "")
        << language;
  }
}

TEST_F(Publishing, EveryCatalogueHasEveryPhraseOfThePage) {
  const Ran ran = run(R"(cd $SOURCE/diagrams
    for catalogue in languages/*.po; do
      cmp <(grep ^msgid languages/zh.po) <(grep ^msgid $catalogue)
    done
    grep -ohP 'tr\(\K"[^"]*"' page/*.js | while read -r phrase; do
      grep -qF "msgid $phrase" languages/zh.po && echo -n . || echo "$phrase"
    done)");
  EXPECT_THAT(ran.out, testing::MatchesRegex("[.]{8,}"));
}

TEST_F(Publishing, ATeachersCatalogueIsUsedAndChecked) {
  const std::string header =
      "msgid \"\"\nmsgstr \"Language: de\\nContent-Type: text/plain; charset=UTF-8\\n\"\n";
  write(
      "de.po",
      header +
          "msgid \"Black\"\nmsgstr \"Schwarz\"\nmsgid \"{0} to live.\"\nmsgstr \"{0} <lebt>.\"\n");
  run("tsumego diagram book.sgf --only 1 --language de.po --out p.html");
  EXPECT_THAT(read("p.html"), AllOf(HasSubstr("lang=\"de\""), HasSubstr("Schwarz &#60;lebt&#62;."),
                                    Not(HasSubstr("<lebt>"))));
  write("de.po", header + "msgid \"{0} to live.\"\nmsgstr \"Leben.\"\n");
  EXPECT_THAT(run("tsumego diagram book.sgf --language de.po").err, HasSubstr("each of its gaps"));
  write("de.po", header + "msgid \"Black\"\nmsgstr Schwarz\n");
  EXPECT_THAT(run("tsumego diagram book.sgf --language de.po").err, HasSubstr("de.po:4:"));
  EXPECT_THAT(run("tsumego diagram book.sgf --language de").err, HasSubstr("en, ja, ko, ru, zh"));
}

}  // namespace
}  // namespace tsumego

#include <gmock/gmock.h>

#include "problems/point_names.h"
#include "problems/reader.h"
#include "tests/cli/shell.h"
#include "tests/diagrams/samples.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

using diagrams::Replay;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class DiagramCommand : public Shell {
 protected:
  DiagramCommand() {
    write("one.sgf", straight_three("GN[" + std::string(diagrams::hostile_title) + "]"));
    write("book.sgf", "(;PL[B]GN[Six]AW[da][db][ac:dc]AB[ea:ec][ad:ed])" +
                          straight_three("GN[黒先コウ 흑선활 Ход שחור]"));
  }
};

Board stones_of(Board board) {
  board.lift_ko();
  return board;
}

/// Each figure starts where the one before it ends, or at a position of the solution. `line` is the
/// solver's main line, as JSON.
void expect_figures_reach(const std::string& text, const Board& start, const std::string& line) {
  const std::vector<Replay> readings = diagrams::follow_diagrams(text, start);
  ASSERT_GE(readings.size(), 2);
  EXPECT_EQ(readings.front().before, start);
  std::vector<Board> solution{start};
  std::string moves;
  for (std::size_t i = 1; i < readings.size(); ++i) {
    const Replay& reading = readings[i];
    if (reading.title.find(", continued") != std::string::npos) {
      EXPECT_EQ(reading.before, stones_of(readings[i - 1].after));
    } else {
      EXPECT_THAT(solution, testing::Contains(reading.before));
    }
    if (!reading.title.starts_with("Solution")) continue;
    for (const auto [color, move] : reading.plays) {
      Board board = solution.back();
      board.play(color, move);
      solution.push_back(stones_of(board));
      moves += moves.empty() ? "\"" : ",\"";
      moves += (move.is_pass() ? "pass" : sgf_name(move.point())) + '"';
    }
  }
  const bool is_settled = text.find("No move is needed") != std::string::npos;
  EXPECT_EQ('[' + moves + ']', is_settled ? "[]" : line);
}

TEST_F(DiagramCommand, EveryFigureOfTheExamplesReplaysToTheSolversPosition) {
  // The failures of the largest shapes take too long to read out under the sanitizers.
  std::vector<Problem> problems = read_problems(TSUMEGO_SOURCE_DIR "/problems/examples");
  std::erase_if(problems, [](const Problem& problem) {
    return problem.name.starts_with("J group") || problem.name.starts_with("Carpenter");
  });
  std::string files;
  for (const Problem& problem : problems) files += " '" + problem.place.file + "'";
  const Ran ran = run("tsumego diagram" + files + " --out all.txt --json --time 0 --threads 1");
  ASSERT_EQ(ran.status, 0) << ran.err;
  const std::vector<std::string> lines = field(ran, "/line");
  ASSERT_EQ(lines.size(), problems.size());
  std::string text = read("all.txt");
  for (std::size_t i = problems.size(); i-- > 0;) {
    SCOPED_TRACE(problems[i].title());
    const std::size_t start = text.rfind("$$", text.rfind(" Problem " + std::to_string(i + 1)));
    expect_figures_reach(text.substr(start), problems[i].board, lines[i]);
    text.resize(start);
  }
}

TEST_F(DiagramCommand, FlagsChooseTheFigures) {
  EXPECT_THAT(run("tsumego diagram one.sgf book.sgf").out,
              AllOf(StartsWith(std::string(diagrams::hostile_title)), HasSubstr("Black to live."),
                    HasSubstr("Solution"), HasSubstr("Failure"), Not(HasSubstr("First moves"))));
  EXPECT_THAT(run("tsumego diagram one.sgf --figures map --coordinates").out,
              AllOf(HasSubstr("19 ┃ ×  a  ×  X "), Not(HasSubstr("Solution"))));
}

TEST_F(DiagramCommand, BareLeavesOutWhatMayTellTheAnswer) {
  write("told.sgf", straight_three("GN[Middle]C[Play the middle.]"));
  EXPECT_THAT(run("tsumego diagram told.sgf --bare").out,
              AllOf(HasSubstr("Solution"), Not(HasSubstr("iddle"))));
}

TEST_F(DiagramCommand, ARaceIsToldAsARace) {
  write("race.sgf", "(;PL[B]AB[ca:cb][fa:fc][dc:ec]AW[aa:ac][bc:cc][da:db]MA[ca][da])");
  run("tsumego diagram race.sgf --out r.txt");
  EXPECT_THAT(read("r.txt"), AllOf(HasSubstr("Black to win the capturing race."),
                                   HasSubstr("Solution. Black wins the race.")));
}

TEST_F(DiagramCommand, OnlyTheTeacherIsToldWhatTheLinesRestOn) {
  write("open.sgf", "(;PL[B]AB[co][dp][ep]AW[do][dm][em]MA[do])");
  EXPECT_THAT(
      run("tsumego diagram open.sgf --to-play w --time 2 --no-clock --figures solution --out o.txt")
          .err,
      HasSubstr("a chain has escaped"));
  EXPECT_THAT(read("o.txt"), AllOf(HasSubstr("White escapes"), Not(HasSubstr("a chain has"))));
}

TEST_F(DiagramCommand, PicturesAreNumberedOnlyInACollection) {
  EXPECT_EQ(run("tsumego diagram one.sgf --out a.svg && tsumego diagram book.sgf --out b.PNG &&"
                "ls *.svg *.PNG; head -c 4 b-002.PNG")
                .out,
            "a.svg\nb-001.PNG\nb-002.PNG\n\x89PNG");
}

TEST_F(DiagramCommand, BookletEmbedsFontsAndKeepsTitlesAsText) {
  const Ran ran = run("tsumego diagram one.sgf book.sgf --out b.pdf --paper letter --title Eyes");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(run("pdfinfo b.pdf").out, HasSubstr("(letter)"));
  EXPECT_THAT(
      run("pdftotext -l 1 b.pdf -").out,
      AllOf(HasSubstr("Eyes"), HasSubstr("<script>alert(1)</script> &"), HasSubstr("黑先活"),
            HasSubstr("黒先コウ"), HasSubstr("흑선활"), HasSubstr("Ход"), HasSubstr("שחור"),
            HasSubstr("Answer on page 2"), Not(HasSubstr("Solution"))));
  EXPECT_THAT(run("pdftotext -f 2 b.pdf -").out, HasSubstr("Solution"));
  EXPECT_EQ(run("pdffonts b.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u").out, "yes\n");
}

TEST_F(DiagramCommand, BookletShowsTheLinesOfTheBoard) {
  write("far.sgf", "(;PL[B]AB[aa]AW[kk])");
  run("tsumego diagram far.sgf --file-lines --out far.pdf");
  constexpr std::size_t width = 600;
  const std::string grey = run("pdftoppm -gray -scale-to-x 600 -scale-to-y 850 far.pdf").out;
  // Only a line is dark for 100 pixels from top to bottom.
  std::vector<int> dark_above(width);
  int lines = 0;
  for (std::size_t i = 0; i < grey.size(); ++i) {
    int& length = dark_above[i % width];
    length = grey[i] == '\xFF' ? 0 : length + 1;
    lines += length == 100 ? 1 : 0;
  }
  EXPECT_GE(lines, 12);
}

TEST_F(DiagramCommand, SortsByDifficulty) {
  run("tsumego diagram book.sgf --sort difficulty --threads 1 --out b.txt");
  EXPECT_THAT(read("b.txt"),
              AllOf(StartsWith("$$B Problem 1: 黒先コウ"), HasSubstr("Problem 2: Six")));
}

TEST_F(DiagramCommand, DrawsTheFilesOwnLinesWithoutJudgingThem) {
  write("lines.sgf", straight_three("(;B[aa];W[ba]C[RIGHT, says the book])(;B[ba];W[ba])"));
  EXPECT_EQ(run("tsumego diagram lines.sgf --file-lines --out l.txt; grep '^$$B' l.txt").out,
            "$$B Problem. Black to play.\n"
            "$$B Solution. RIGHT, says the book\n"
            "$$B Failure. Move 2 of this line breaks the rules.\n");
}

TEST_F(DiagramCommand, AProblemThatIsNotSolvedInTimeSaysSo) {
  write("hard.sgf", "(;PL[B]AB[aj:jj][ja:ji]AW[cc][cf][fc][ff]MA[cc][cf][fc][ff])");
  const Ran ran =
      run("tsumego diagram hard.sgf --time 0.01 --no-clock --figures solution --out h.txt");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.err, HasSubstr("Time ran out"));
  EXPECT_THAT(read("h.txt"), AllOf(Not(HasSubstr("ime")), Not(HasSubstr("Solution"))));
}

TEST_F(DiagramCommand, OneBadProblemStopsNoOther) {
  const Ran ran = run("tsumego diagram missing.sgf one.sgf --out page.html --json");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(field(ran, "/outcome"), ElementsAre("-", "alive"));
  EXPECT_THAT(read("page.html"), HasSubstr("黑先活"));
}

TEST_F(DiagramCommand, BadUsageNamesItsCause) {
  write("input.txt", "$$B\n$$ X O");
  for (const auto& [arguments, cause] :
       {std::pair{"one.sgf --out a.doc", "must end in .pdf"},
        {"one.sgf --out no/a.svg", "can't be written"},
        {"input.txt --out input.txt", "this is an input"},
        {"one.sgf --figures problem,maps", "'maps' is not"},
        {"one.sgf --json", "--json needs --out"},
        {"one.sgf --file-lines --sort difficulty", "solves nothing"}}) {
    const Ran ran = run(std::string("tsumego diagram ") + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST_F(DiagramCommand, DrawingLibrariesAreLoadedOnlyOnDemandAndFoundWhenInstalled) {
  EXPECT_THAT(run("ldd \"$(command -v tsumego)\"").out,
              AllOf(HasSubstr("libc.so"), Not(HasSubstr("cairo")), Not(HasSubstr("pango"))));
  const Ran ran = run("cmake --install " TSUMEGO_BINARY_DIR
                      " --prefix \"$PWD/root\" &&"
                      "root/bin/tsumego diagram one.sgf --out a.png");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(run("rm -r root/lib*; root/bin/tsumego diagram one.sgf --out a.png").err,
              HasSubstr("PNG and PDF need tsumego-press"));
}

}  // namespace
}  // namespace tsumego

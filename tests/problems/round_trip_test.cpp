#include <gtest/gtest.h>

#include <array>
#include <random>

#include "problems/reader.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_parser.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "problems/text_diagram.h"
#include "problems/tree_problems.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

class RoundTrip : public testing::Test {
 protected:
  int below(int limit) { return static_cast<int>(random_() % limit); }

  std::string random_text() {
    constexpr std::array<std::string_view, 14> parts{"]", "[",  "\\", "(;", ")",  "AB[", "FF[4",
                                                     ":", "$$", "\n", " ",  "表", "x",   "\x1B"};
    std::string text;
    for (int count = below(8); count > 0; --count) text += parts[below(parts.size())];
    return text;
  }

  /// A fight somewhere on a board of any size.
  Problem random_problem() {
    Problem problem;
    const int width = 2 + below(51);
    Board& board = problem.board = Board(width, below(4) == 0 ? 2 + below(51) : width);
    const Point corner{below(board.width()), below(board.height())};
    board.play(Color::black, corner);
    for (int i = 0; i < 20; ++i) {
      const Point point{corner.x + below(6), corner.y + below(6)};
      const Color color = below(2) == 0 ? Color::black : Color::white;
      if (board.legality(color, point) == Legality::legal) board.play(color, point);
    }
    board.lift_ko();
    for (const Point stone : board.points() - board.empty_points()) {
      if (below(3) == 0) (below(2) == 0 ? problem.marked : problem.hinted).insert(stone);
    }
    problem.to_play = below(2) == 0 ? Color::black : Color::white;
    problem.name = trimmed(printable(random_text()));
    return problem;
  }

 private:
  std::mt19937 random_{8};
};

TEST_F(RoundTrip, Sgf) {
  for (int round = 0; round < 300; ++round) {
    const Problem problem = random_problem();
    SgfTree tree = position_tree(problem.board, problem.to_play);
    const std::string comment = random_text();
    tree[0].add("C", comment);
    NodeId last = 0;
    for (int count = below(20); count > 0; --count) {
      while (last != 0 && below(3) == 0) last = tree[last].parent;
      last = add_move(tree, last, Color::white, Point{below(2), below(2)});
      for (int more = below(3); more > 0; --more) tree[last].add("XY", random_text());
    }
    const std::string text = write_sgf(tree);
    const std::vector<Problem> again = parse_problems(text);
    ASSERT_EQ(again.size(), 1U) << text;
    ASSERT_TRUE(*again[0].tree == tree) << text;
    ASSERT_EQ(again[0].board, problem.board);
    ASSERT_EQ(again[0].comment, comment);
  }
}

TEST_F(RoundTrip, Diagrams) {
  std::vector<Problem> problems;
  std::string text;
  for (int round = 0; round < 300; ++round) {
    text += write_diagram(problems.emplace_back(random_problem())) + (round % 2 == 0 ? "\n" : "");
  }
  const std::vector<Problem> again = parse_problems(text);
  ASSERT_EQ(again.size(), problems.size());
  for (std::size_t i = 0; i < problems.size(); ++i) {
    SCOPED_TRACE(write_diagram(problems[i]));
    ASSERT_EQ(again[i].board, problems[i].board);
    ASSERT_EQ(again[i].to_play, problems[i].to_play);
    ASSERT_EQ(again[i].marked, problems[i].marked);
    ASSERT_EQ(again[i].hinted, problems[i].hinted);
    ASSERT_EQ(again[i].name, problems[i].name);
  }
}

TEST(Cleaning, RespellsAndLosesNothing) {
  const SgfTree tree = SgfParser(
                           "(CA[gbk]XY[a\\:b]KO;SiZe[9]AddBlack[A9]C[one]AB[BB:cc]C[two]PL[2]"
                           "(;W[c7];B[pass])(;W[tt]))")
                           .next()
                           ->tree;
  EXPECT_EQ(valid_sgf(tree),
            "(;FF[4]GM[1]CA[UTF-8]XY[a\\:b]KO[]SZ[9];AB[aa][bb:cc]C[one\ntwo]PL[W]\n"
            "(;W[cc];B[])\n(;W[tt]))\n");
}

TEST(Cleaning, GivesValidSgf) {
  const auto valid = [](const std::string& body) {
    const std::string head = "(;FF[4]GM[1]CA[UTF-8]";
    std::string text = valid_sgf(SgfParser(head + body + ")").next()->tree);
    for (std::size_t at = 0; (at = text.find(head)) != std::string::npos;)
      text.replace(at, head.size(), "<");
    std::erase(text, '\n');
    return text;
  };
  for (const auto& [given, expected] : std::vector<std::pair<std::string, std::string>>{
           {"AB[aa][bb][aa]TR[aa:bb]MA[bb]CR[aa]", "<MA[bb]TR[aa][ba][ab]AB[aa][bb])"},
           {"AP[a:1]AP[b:2]GN[a]GN[b]KM[6,5]SZ[9x9]AE[]", "<AP[a:1]GN[a b]KM[6.5]SZ[9])"},
           {"AB[aa]AE[aa][bb]PL[X]", "<AB[aa]AE[bb])"},
           {"AB[aa]B[bb]C[RIGHT]", "<AB[aa];B[bb]C[RIGHT])"},
           {"AB[aa]B[bb]C[Black to live];W[cc]PL[W]", "<AB[aa]C[Black to live];B[bb];W[cc];PL[W])"},
           {"AB[aa];B[bb]W[cc]", "<AB[aa];B[bb];W[cc])"},
           {"(;SZ[19]AB[aa])(;FF[4]AB[bb])", "<SZ[19](;AB[aa])(;AB[bb]))"},
           {"(;SZ[9]AB[aa])(;AB[bb])", "<SZ[9];AB[aa])<;AB[bb])"},
           {"GN[Book](;GN[One]AB[aa])(;AB[bb])", "<GN[One]GC[GN: Book];AB[aa])<GN[Book];AB[bb])"},
           {"PB[Ann];B[aa];W[bb]RE[W+R]", "<PB[Ann]RE[W+R];B[aa];W[bb])"},
       }) {
    EXPECT_EQ(valid(given), expected);
  }
}

TEST(OwnTree, KeepsTheRootAndDropsTheOtherProblems) {
  const auto problems = parse_problems("(;SZ[9](;AB[aa])(;AB[bb](;B[cc])(;B[dd]))(;AB[cc]))");
  EXPECT_EQ(write_sgf(own_tree(problems.at(1))), "(;SZ[9];AB[bb]\n(;B[cc])\n(;B[dd]))\n");
}

}  // namespace
}  // namespace tsumego

#include "board/scoring.h"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "board/handicap.h"
#include "solver/status/playout_board.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

Rules rules_with_komi(std::string_view name, double komi) {
  Rules rules = find_rules(name).value();
  rules.komi = komi;
  return rules;
}

Game with_one_dead_stone(std::string_view rules) {
  return Game(board_from(R"(
      +-----------+
      | . . X O . |
      | O . X O . |
      | . . X O . |
      | . . X O . |
      | . X . O . |
      +-----------+)"),
              rules_with_komi(rules, 0.5));
}

const PointSet dead_stone{{0, 1}};

TEST(Scoring, TerritoryCountsADeadStoneTwiceAndANeutralPointNever) {
  const Score score = count(with_one_dead_stone("japanese"), dead_stone, {});
  EXPECT_EQ(score.of(Color::black).territory.size(), 9);
  EXPECT_EQ(score.of(Color::black).dead, 1);
  EXPECT_EQ(score.of(Color::white).total(), 5.5);
  EXPECT_EQ(score.result(), "B+4.5");
}

TEST(Scoring, AreaCountsLivingStonesAndNoPrisoners) {
  const Score score = count(with_one_dead_stone("chinese"), dead_stone, {});
  EXPECT_EQ(score.of(Color::black).total(), 14);
  EXPECT_EQ(score.of(Color::white).total(), 10.5);
}

TEST(Scoring, EachSetOfRulesHasItsOwnCompensationForAHandicap) {
  for (const auto& [rules, result] :
       {std::pair("chinese", "B+0.5"), {"aga", "B+1.5"}, {"nz", "B+3.5"}, {"japanese", "B+4.5"}}) {
    Game game = with_one_dead_stone(rules);
    game.set_handicap(3);
    EXPECT_EQ(count(game, dead_stone, {}).result(), result) << rules;
  }
}

TEST(Scoring, ResultsAreSpelledAsInSgf) {
  Game game = with_one_dead_stone("japanese");
  for (const auto& [komi, result] : {std::pair(5.0, "0"), {6.1, "W+1.1"}, {-2.0, "B+7"}}) {
    game.set_rules(rules_with_komi("japanese", komi));
    EXPECT_EQ(count(game, dead_stone, {}).result(), result);
  }
}

std::vector<Point> legal_points(const Game& game, Color color) {
  std::vector<Point> points;
  for (const Point point : game.board().empty_points()) {
    if (game.is_legal(color, point)) points.push_back(point);
  }
  return points;
}

/// With captures, passes, skipped turns, and in some a handicap.
Game random_game(std::minstd_rand& random) {
  const Board board(7 + 2 * static_cast<int>(random() % 2));
  Game game(board, rules_with_komi("aga", static_cast<int>(random() % 16) / 2.0));
  if (random() % 3 == 0) {
    game.place_handicap(fixed_handicap(board, 2 + static_cast<int>(random() % 3)));
  }
  for (auto turns = 20 + random() % 100; turns > 0; --turns) {
    const Color color = random() % 30 == 0 ? opponent(game.to_play()) : game.to_play();
    const std::vector<Point> points = legal_points(game, color);
    const bool passes = points.empty() || random() % 12 == 0;
    game.play(color, passes ? Move::pass() : points[random() % points.size()]);
  }
  return game;
}

TEST(Scoring, ByAgaRulesAreaAndTerritoryAgree) {
  std::minstd_rand random(7);
  int unlike_japanese = 0;
  for (int number = 0; number < 100; ++number) {
    const Game game = random_game(random);
    PointSet dead;
    for (const Color color : {Color::black, Color::white}) {
      for (const PointSet& chain : game.board().stones(color).components()) {
        if (random() % 4 == 0) dead |= chain;
      }
    }
    const double by_area = count_area(game, dead).margin();
    ASSERT_EQ(count_with_pass_stones(game, dead).margin(), by_area) << "game " << number;
    unlike_japanese += count_territory(game, dead, {}).margin() != by_area ? 1 : 0;
  }
  // It is the pass stones that make them agree.
  EXPECT_GT(unlike_japanese, 50);
}

TEST(PlayoutBoard, AgreesWithTheRulesBoardInRandomGames) {
  std::minstd_rand random(11);
  Board board(7, 5);
  PlayoutBoard fast(board);
  Color color = Color::black;
  for (int turn = 0; turn < 2000; ++turn, color = opponent(color)) {
    std::vector<Point> legal;
    for (const Point point : board.points()) {
      const std::optional<Color> stone = board.at(point);
      ASSERT_EQ(fast.at(fast.cell(point)),
                stone ? PlayoutBoard::stone(*stone) : PlayoutBoard::Content::empty);
      const bool is_legal = board.legality(color, point) == Legality::legal;
      ASSERT_EQ(fast.is_legal(color, fast.cell(point)), is_legal) << point << board;
      if (is_legal) legal.push_back(point);
    }
    const Move move = legal.empty() ? Move::pass() : legal[random() % legal.size()];
    board.play(color, move);
    fast.play(color, move.is_pass() ? PlayoutBoard::nowhere : fast.cell(move.point()));
  }
}

}  // namespace
}  // namespace tsumego

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "board/scoring.h"
#include "board/symmetry.h"
#include "solver/status/survey.h"
#include "tests/support/oracle.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

/// A fight along the top edge, above a row of walls. 1 to 3 can be outside liberties of Black's
/// group and a to c of White's, and are otherwise stones of the wall. B and W are stones of the
/// two.
struct SekiPattern {
  const char* name;
  std::vector<std::string> rows;
  /// Whoever captures the other lives, so the oracle can stop there.
  bool is_race = true;
};

std::ostream& operator<<(std::ostream& out, const SekiPattern& pattern) {
  return out << pattern.name;
}

// clang-format off
const std::vector<SekiPattern> patterns{
    {"WithoutEyesRoundADeadShape", {".BXX.WaXXXX",
                                    "OOOOOObXXXX",
                                    "XXXXXcXXXXX",
                                    "XXXXXXXXXXX",
                                    "XXXXXXOOOOO"}, false},
    {"WithoutEyes", {"O1XXB.WOOaX",
                     "O2XXX.OOObX",
                     "O3XXXXOOOcX",
                     "OOOOOOXXXXX"}},
    {"WithOneEyeEach", {"O1X.B.W.OaX",
                        "O2XXXXOOObX",
                        "O3XXXXOOOcX",
                        "OOOOOOXXXXX"}},
    {"WithAnEyeOnOneSide", {".W.BXXXXXXXX.O.",
                            "OOOXXXXXXXXXXOO",
                            "XXXOOOO1OOOOOXX",
                            "XXXOOOOOOOOOXXX",
                            "XXXXOOOOOOOXXXX"}},
    {"WithAFalseEye", {"XO.X.BX.WaX",
                       "XOOOXXXOObX",
                       "XXXOOOOOOcX",
                       "XXXXXXXXXXX",
                       "XXXXXXOOOOO"}},
    {"WithAFalseEyeThatCannotBeFilled", {"X.XX.B1OXXX",
                                         "XXOOWX2OXXX",
                                         "OXO.OX3OXXX",
                                         "OXOOOXOOXXX",
                                         "OXXXXXOOXXX",
                                         "OOOOOOOXXXX"}},
    {"ByDoubleKo", {".B.XO.WaXXX",
                    "XXXOOOObXXX",
                    "OXOOXXcXXXX",
                    ".OOXXXXXXXX",
                    "OOXXXXXXXXX",
                    "XXXXXXOOOOO"}}};
// clang-format on

/// A game whose borders are closed, with a pattern in it.
struct SekiGame {
  Board board;
  PointSet fight;
  /// A stone of each of the two groups.
  PointSet black;
  PointSet white;

  SekiGame(const SekiPattern& pattern, int black_liberties, int white_liberties, bool is_roomy)
      : board(static_cast<int>(pattern.rows[0].size()),
              static_cast<int>(pattern.rows.size()) + (is_roomy ? 7 : 2)),
        fight(PointSet::rectangle(board.width(), static_cast<int>(pattern.rows.size()))) {
    for (const Point point : fight) {
      char sign = pattern.rows[point.y][point.x];
      if (sign == 'B' || sign == 'W') (sign == 'B' ? black : white).insert(point);
      if (sign >= '1' && sign <= '3') sign = sign - '1' < black_liberties ? '.' : 'O';
      if (sign >= 'a' && sign <= 'c') sign = sign - 'a' < white_liberties ? '.' : 'X';
      if (sign != '.') board.set(point, sign == 'X' || sign == 'B' ? Color::black : Color::white);
    }
    // The walls go on downwards, round an open territory or round single eyes.
    const std::string& walls = pattern.rows.back();
    for (const Point point : board.points() - fight) {
      const char sign = walls[point.x];
      const bool is_border = walls[std::max(point.x - 1, 0)] != sign ||
                             walls[std::min(point.x + 1, board.width() - 1)] != sign;
      const bool is_eye = point.y == board.height() - 1 && point.x % 2 == 0;
      if (is_border || !(is_roomy || is_eye))
        board.set(point, sign == 'X' ? Color::black : Color::white);
    }
  }

  /// White's value, by exhaustion.
  std::array<Value, 2> values(bool is_race) const {
    const PointSet below = board.points() - fight;
    const PointSet safe =
        below.flooded(board.stones(Color::black)) | below.flooded(board.stones(Color::white));
    Situation start{board, Color::white, is_race ? white | black : white};
    const Oracle oracle(
        {start, Color::white, fight - safe, safe, {}, {is_race ? GoalKind::race : GoalKind::life}});
    const Value defended = oracle.value(start);
    start.mover = Color::black;
    return {oracle.value(start), defended};
  }

  void mirror(Symmetry symmetry, bool swaps_colors) {
    Board image(board.width(), board.height());
    for (const Color color : {Color::black, Color::white}) {
      for (const Point stone : symmetry.image(board, board.stones(color)))
        image.set(stone, swaps_colors ? opponent(color) : color);
    }
    for (PointSet* points : {&fight, &black, &white}) *points = symmetry.image(board, *points);
    board = image;
  }
};

class Sekis : public testing::TestWithParam<SekiPattern> {
 protected:
  /// Returns whether it is a seki.
  bool check(int black_liberties, int white_liberties, unsigned variant) {
    const bool is_roomy = (variant & 1U) != 0;
    SekiGame game(GetParam(), black_liberties, white_liberties, is_roomy);
    const auto [attacked, defended] = game.values(GetParam().is_race);
    game.mirror({(variant & 2U) != 0, (variant & 8U) != 0, false}, (variant & 4U) != 0);
    SCOPED_TRACE(testing::Message() << game.board);
    const Survey found = survey(engine_, game.board, {.seconds = 0, .for_count = !is_roomy});
    if (attacked != defended || attacked.outcome() == Outcome::ko) {
      EXPECT_TRUE(std::ranges::any_of(found.groups, &Group::is_open));
    } else if (attacked != Value::seki()) {
      EXPECT_EQ(found.dead() & (game.black | game.white),
                attacked == Value::dead() ? game.white : game.black);
    } else {
      expect_no_points(game, found);
      return true;
    }
    return false;
  }

 private:
  static void expect_no_points(const SekiGame& game, const Survey& found) {
    EXPECT_EQ(found.dead(), PointSet{});
    EXPECT_EQ(game.black | game.white, found.seki & (game.black | game.white));
    const Score score = count(Game(game.board), found.dead(), found.seki, found.to_fill.inside);
    EXPECT_EQ(score.of(Color::black).territory | score.of(Color::white).territory,
              game.board.empty_points() - game.fight);
  }

  Engine engine_{{.threads = 1, .memory_bytes = std::size_t{32} << 20U, .techniques = {}}};
};

TEST_P(Sekis, AreCountedAsTheOracleHasThem) {
  const char* const asked = std::getenv("TSUMEGO_ROUNDS");
  const int rounds = asked == nullptr ? 1 : std::stoi(asked);
  int sekis = 0;
  for (int round = 0; round < rounds; ++round) {
    for (int liberties = 0; liberties <= 3; ++liberties) {
      const unsigned variant = 2 * (round + 3 * liberties) + (round / 4 + liberties / 3) % 2;
      sekis += check(liberties, (liberties + round) % 4, variant) ? 1 : 0;
    }
  }
  EXPECT_GT(sekis, 0);
}

INSTANTIATE_TEST_SUITE_P(Generated, Sekis, testing::ValuesIn(patterns),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace tsumego

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "solver/engine.h"
#include "solver/evaluate.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

/// Two chains across the board, each with holes for eyes, and a line of liberties on each side.
/// `#` and `@` are safe. A small letter is mostly a stone, and `?` is anything.
Task random_race(std::uint32_t seed) {
  constexpr int width = 5;
  constexpr std::string_view rows = "#bOoO?XxXw@";
  std::mt19937 random(seed);
  Task task{{Board(width, rows.size()), random() % 2 == 0 ? Color::black : Color::white, {}},
            Color::white,
            {},
            {}};
  for (int y = 0; y < std::ssize(rows); ++y) {
    const char kind = rows[y];
    const Color color =
        std::string_view("#bXx").find(kind) != std::string_view::npos ? Color::black : Color::white;
    for (int x = 0; x < width; ++x) {
      const bool is_sure = std::string_view("#@OX").find(kind) != std::string_view::npos;
      const bool is_hole = (kind == 'o' || kind == 'x') && x < width - 1;
      const auto roll = random() % 12;
      const bool is_empty = !is_sure && roll < (is_hole ? 5 : 3) && (is_hole || x < width - 1);
      const bool is_other = (kind == '?' && roll % 2 == 0) || (is_hole && roll == 5);
      if (!is_empty) task.start.board.set({x, y}, is_other ? opponent(color) : color);
      const bool is_safe =
          !is_empty && std::string_view("#b@w").find(kind) != std::string_view::npos;
      (is_safe ? task.safe : task.region).insert({x, y});
    }
  }
  task.start.targets = {{width - 1, 3}, {width - 1, 7}};
  task.goal.kind = GoalKind::race;
  return task;
}

bool is_legal(const Task& task) {
  const Board& board = task.start.board;
  for (const Point point : task.region - board.empty_points()) {
    if (board.liberties(board.chain(point)).empty()) return false;
  }
  return true;
}

TEST(Race, EqualMovesAndStaticDeathKeepTheValue) {
  EngineOptions options;
  options.threads = 1;
  options.memory_bytes = std::size_t{32} << 20U;
  Engine pruning(options);
  options.techniques.equal_moves = options.techniques.eye_bound = false;
  Engine plain(options);
  std::set<Outcome> outcomes;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    const Task task = random_race(seed);
    if (!is_legal(task)) continue;
    const Bounds expected = evaluate(*plain.open(task, Deadline::max()), task.start);
    ASSERT_EQ(evaluate(*pruning.open(task, Deadline::max()), task.start), expected) << task;
    outcomes.insert(expected.least.outcome());
  }
  EXPECT_GE(outcomes.size(), 3U);
}

}  // namespace
}  // namespace tsumego

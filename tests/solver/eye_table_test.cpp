#include "solver/search/eyes/eye_table.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <string_view>

#include "solver/engine.h"
#include "solver/training/eye_tables.h"
#include "tests/support/drawing.h"

namespace tsumego {
namespace {

TEST(EyeTable, IsWhatTheSearchGives) {
  const std::unique_ptr<EyeTable> fresh = make_eye_table();
  EXPECT_EQ(fresh->values, built_in_eye_table().values);
  EXPECT_TRUE(std::ranges::equal(
      fresh->shapes, built_in_eye_table().shapes,
      [](const EyeTable::TabledShape& a, const EyeTable::TabledShape& b) {
        return a.outline == b.outline && a.places == b.places && a.first_value == b.first_value;
      }));
}

/// With the defender to move.
bool is_plainly_dead(std::string_view drawing, Techniques techniques = {}) {
  Engine engine({.threads = 1, .memory_bytes = std::size_t{16} << 20U, .techniques = techniques});
  const Task task = task_from(Side::defender, drawing);
  const std::optional<Decision> decision =
      engine.open(task, Deadline::max())->recall(task.start, {-max_threats});
  return decision && decision->winner == Side::attacker;
}

TEST(EyeTable, SeesDeadShapesWithoutSearch) {
  constexpr std::string_view square_four = R"(
      -------------
      O X . . X O .
      O X . . X O .
      O X X X X O .
      O . . . . O .
      O O O O O O .)";
  EXPECT_TRUE(is_plainly_dead(square_four));
  EXPECT_FALSE(is_plainly_dead(square_four, {.eye_table = false}));
  EXPECT_TRUE(is_plainly_dead(R"(
      ---------------
      O X . O . X O .
      O X . . X X O .
      O X X X X . O .
      O O O O O O O .)"));
}

TEST(EyeTable, LeavesShapesThatCanLiveToTheSearch) {
  EXPECT_FALSE(is_plainly_dead(R"(
      ---------------
      O X . . . X O .
      O X . . X X O .
      O X X X X . O .
      O O O O O O O .)"));
  // A seki.
  EXPECT_FALSE(is_plainly_dead(R"(
      -------------------
      O X . O O O . X O .
      O X X X X X X X O .
      O O O O O O O O O .)"));
}

}  // namespace
}  // namespace tsumego

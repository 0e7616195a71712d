#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <random>

#include "solver/explain/superko.h"
#include "tests/superko/exhaustion.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"

namespace tsumego {
namespace {

using superko::Course;
using superko::Search;
using testing::UnorderedElementsAreArray;

/// TSUMEGO_ROUNDS makes the seeded tests longer.
int rounds() {
  const char* const text = std::getenv("TSUMEGO_ROUNDS");
  return text != nullptr ? std::atoi(text) : 1;
}

class Superko : public testing::Test {
 protected:
  Engine engine{{.threads = 1, .memory_bytes = 16 << 20, .techniques = {}}};
};

/// Compares one search with exhaustion on many paths, so a result that is wrongly reused shows.
class Agreement {
 public:
  struct Counts {
    int compared = 0;
    int too_large = 0;
    /// Where the game without history has another value.
    int by_history = 0;
  };

  Agreement(Engine& engine, int seed, Counts& counts)
      : task_(random_task(seed, 5 + seed % 2)),
        exhaustion_(task_),
        guide_(engine.open(task_, Deadline::max())),
        search_(engine, *guide_, Deadline::max()),
        dice_(seed),
        counts_(counts) {}

  void along_random_game() {
    Record record = exhaustion_.start();
    Course course = search_.start(task_.start);
    for (int turn = 0; turn < 14 && !record.now.targets.empty(); ++turn) {
      compare(record, course);
      const std::vector<Move> moves = exhaustion_.legal_moves(record);
      if (moves.empty()) break;
      ASSERT_THAT(search_.moves(course, false), UnorderedElementsAreArray(moves)) << task_;
      const Move move = moves[dice_() % moves.size()];
      exhaustion_.play(record, move);
      course = search_.after(course, move);
    }
  }

  /// Takes positions of likely games for ones that have occurred, as a game's history may hold any.
  void with_made_up_history() {
    Record record = exhaustion_.start();
    for (int barred = 0; barred < 4; ++barred) {
      Record future = record;
      Course course = search_.start(task_.start, record.boards);
      for (unsigned turns = 1 + dice_() % 5; turns > 0 && future.passes < 2; --turns) {
        if (future.now.targets.empty()) break;
        const std::vector<Move> moves = search_.moves(course, dice_() % 2 == 0);
        const Move move = moves[dice_() % 4 == 0 ? dice_() % moves.size() : 0];
        exhaustion_.play(future, move);
        course = search_.after(course, move);
      }
      record.boards.push_back(future.now.board);
      compare(record, search_.start(task_.start, record.boards));
    }
  }

 private:
  void compare(const Record& record, const Course& course) {
    const std::optional<Value> value = exhaustion_.value(record, 1500);
    ++(value ? counts_.compared : counts_.too_large);
    if (!value) return;
    EXPECT_EQ(search_.value(course), *value) << task_ << testing::PrintToString(record.boards);
    if (record.passes == 0 && *value != exhaustion_.plain_value(record.now)) ++counts_.by_history;
  }

  Task task_;
  Exhaustion exhaustion_;
  std::unique_ptr<Prover> guide_;
  Search search_;
  std::mt19937 dice_;
  Counts& counts_;
};

TEST_F(Superko, AgreesWithExhaustion) {
  Agreement::Counts counts;
  for (int seed = 0; seed < 30 * rounds() && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Agreement comparison(engine, seed, counts);
    comparison.along_random_game();
    comparison.with_made_up_history();
    comparison.with_made_up_history();
    comparison.along_random_game();
  }
  std::cout << counts.compared << " compared, " << counts.by_history << " decided by history, "
            << counts.too_large << " too large\n";
  EXPECT_GT(counts.compared, 3 * counts.too_large);
  EXPECT_GT(counts.by_history, 10);
}

// Without static knowledge, every line is played out to a capture or to unconditional life.
TEST_F(Superko, StaticKnowledgeChangesNoValueOfLargerTasks) {
  Engine plain({.threads = 1,
                .memory_bytes = 16 << 20,
                .techniques = {.eye_bound = false, .miai = false, .gates = false}});
  for (int seed = 0; seed < 20 * rounds() && !HasFailure(); ++seed) {
    const Task task = random_task(2'000'000 + seed, 6 + seed % 3);
    const std::unique_ptr<Prover> guide = engine.open(task, Deadline::max());
    const std::unique_ptr<Prover> plain_guide = plain.open(task, Deadline::max());
    Search search(engine, *guide, Deadline::max());
    Search plain_search(plain, *plain_guide, Deadline::max());
    for (const Situation& situation : random_game(task, seed, 10)) {
      const Course course = search.start(situation);
      EXPECT_EQ(search.value(course), plain_search.value(course)) << seed << task << situation;
    }
  }
}

void check_variations(Exhaustion& exhaustion, const Record& record,
                      const std::vector<Variation>& variations, int& compared) {
  for (const Variation& variation : variations) {
    ASSERT_THAT(exhaustion.legal_moves(record), testing::Contains(variation.move));
    Record next = record;
    exhaustion.play(next, variation.move);
    if (const std::optional<Value> value = exhaustion.value(next, 1500)) {
      EXPECT_EQ(variation.value, *value) << variation.move;
      ++compared;
    }
    check_variations(exhaustion, next, variation.children, compared);
  }
}

TEST_F(Superko, EachMoveOfAnExplanationHasTheValueThatItClaims) {
  int compared = 0;
  for (int seed = 0; seed < 25 * rounds(); ++seed) {
    const Task task = random_task(1'000'000 + seed, 5);
    SCOPED_TRACE(testing::Message() << seed << task);
    Exhaustion exhaustion(task);
    const std::unique_ptr<Prover> guide = engine.open(task, Deadline::max());
    Search search(engine, *guide, Deadline::max());
    const Course course = search.start(task.start);
    const Value value = search.value(course);
    const Explanation told = superko::explain(search, course, value, {true, true});
    ASSERT_TRUE(told.complete);
    EXPECT_EQ(told.moves.size(), exhaustion.legal_moves(exhaustion.start()).size());

    std::vector<Variation> claims = told.tree;
    for (const auto& [move, grade] : told.moves) claims.push_back({move, grade, true, {}});
    for (const Move move : told.best) claims.push_back({move, value, true, {}});
    std::vector<Variation>* end = &claims;
    for (const Move move : told.line) {
      end->push_back({move, value, true, {}});
      end = &end->back().children;
    }
    check_variations(exhaustion, exhaustion.start(), claims, compared);
  }
  EXPECT_GT(compared, 100);
}

Value value_of(Engine& engine, const Task& task, const std::vector<Move>& moves = {},
               const std::vector<Board>& earlier = {}) {
  const std::unique_ptr<Prover> guide = engine.open(task, Deadline::max());
  Search search(engine, *guide, Deadline::max());
  Course course = search.start(task.start, earlier);
  for (const Move move : moves) course = search.after(course, move);
  return search.value(course);
}

// White's pass would lift the ban in the other game. Here Black passes too.
TEST_F(Superko, AttackerWithoutAWaitingMoveCannotWinAKo) {
  const Task task = task_from(Side::attacker, R"(
      +-----------
      | . X O . . O
      | X X X O O O
      | O O O O . .)");
  EXPECT_EQ(value_of(engine, task, {"E19"_point}), Value::seki());
  EXPECT_EQ(value_of(engine, task, {"D19"_point}), Value::dead());
}

TEST_F(Superko, LastCaptureMayBeBarredToo) {
  const Task task = task_from(Side::defender, R"(
      +-----------
      | . X . O . .
      | X X . O . .
      | O X X O . .
      | O O O O . .)");
  Board last = task.start.board;
  for (const Point point : task.start.targets) last.set(point, std::nullopt);
  last.set("C19"_point, Color::white);
  last.set("C18"_point, Color::white);
  const std::vector<Move> moves{Move::pass(), "C19"_point};
  EXPECT_EQ(value_of(engine, task, moves), Value::dead());
  // Black fills his own eye, and the capture would bring that position back.
  EXPECT_EQ(value_of(engine, task, moves, {last}), Value::seki());
}

}  // namespace
}  // namespace tsumego

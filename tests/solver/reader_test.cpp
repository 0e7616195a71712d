#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "solver/analysis/arena.h"
#include "solver/analysis/predictor.h"
#include "solver/reader/prediction.h"
#include "solver/solve.h"
#include "solver/training/lesson_file.h"
#include "solver/training/self_play.h"
#include "solver/training/workload.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"
#include "tests/support/random_tasks.h"
#include "tests/support/solving.h"

namespace tsumego {
namespace {

ReadingTree tree_of(const Task& task, Question question,
                    const VectorTarget& target = *vector_targets().front()) {
  return {task, task.start, question, {}, &built_in_reader(), target};
}

TEST(Reader, BothWeightsFilesSayWhatTheyAre) {
  EXPECT_STREQ(built_in_network().header.kind.data(), "tsumego order");
  EXPECT_STREQ(built_in_reader().header.kind.data(), "tsumego reader");
  for (const WeightsHeader& header : {built_in_network().header, built_in_reader().header}) {
    EXPECT_EQ(header.version, WeightsHeader::present_version);
    EXPECT_EQ(header.features, feature::count);
  }
  EXPECT_EQ(built_in_reader().header.channels, ReaderNetwork::channels);
  EXPECT_EQ(built_in_reader().file().size(),
            std::filesystem::file_size(TSUMEGO_SOURCE_DIR "/solver/reader/weights.bin"));
}

TEST(Reader, ThinksTheSameOnEveryInstructionSet) {
  for (const Task& task : standard_tasks(4)) {
    ReadingTree plain = tree_of(task, {}, *vector_targets().back());
    plain.grow_to(20);
    for (const VectorTarget* target : vector_targets()) {
      ReadingTree tree = tree_of(task, {}, *target);
      tree.grow_to(20);
      EXPECT_EQ(tree.size(), plain.size()) << target->name;
      EXPECT_EQ(tree.spot(ReadingTree::root).chance, plain.spot(ReadingTree::root).chance)
          << target->name;
    }
  }
}

/// Of how many the reader knows who wins and by which move, after so many visits.
int rightly_guessed(const std::vector<Task>& tasks, std::uint32_t visits,
                    const ReaderNetwork& network = built_in_reader()) {
  Engine engine({.threads = 1, .memory_bytes = std::size_t{16} << 20U, .techniques = {}});
  int right = 0;
  int wins = 0;
  for (const Task& task : tasks) {
    ReadingTree tree(task, task.start, {}, {}, &network, *vector_targets().front());
    tree.grow_to(visits);
    const Prediction prediction = prediction_of(tree, task, task.start);
    const std::unique_ptr<Prover> prover = engine.open(task, Deadline::max());
    const Side mover = task.side(task.start.mover);
    const bool is_won = prover->prove(task.start, {})->winner == mover;
    const bool move_wins =
        prediction.line.empty() ||
        prover->prove(task.after(task.start, prediction.line.front()), {})->winner == mover;
    wins += is_won ? 1 : 0;
    right += (prediction.chance > 0.5F) == is_won && (!is_won || move_wins) ? 1 : 0;
  }
  EXPECT_THAT(wins,
              testing::AllOf(testing::Gt(tasks.size() / 5), testing::Lt(tasks.size() * 4 / 5)));
  return right;
}

TEST(Reader, MostlyGuessesWhatIsThenProved) {
  EXPECT_GE(rightly_guessed(standard_tasks(40), 200), 36);
}

TEST(Reader, ReleasedWeightsOfSixBlocksStillServe) {
  std::ostringstream bytes;
  bytes << std::ifstream(TSUMEGO_SOURCE_DIR "/tests/solver/reader-1.bin", std::ios::binary).rdbuf();
  const std::vector<WeightsHeader> file = aligned_weights(bytes.str());
  const ReaderNetwork released(file.data());
  ASSERT_EQ(released.file().size(), bytes.str().size());
  EXPECT_TRUE(ReaderNetwork::fits(bytes.str().size()));
  EXPECT_EQ(released.blocks.size(), 6U);
  EXPECT_GE(rightly_guessed(standard_tasks(40), 20, released), 32);
}

TEST(Reader, KnowsCapturesAndLinksAtFirstSight) {
  std::vector<Task> tasks;
  for (std::uint32_t seed = 0; seed < 200; ++seed) tasks.push_back(random_tactic(seed, 12));
  EXPECT_GE(rightly_guessed(tasks, 2), 155);
}

TEST(Reader, ForeseesTheSameOnOneThreadAndOnTwo) {
  const Request request = request_for(Color::white, R"(
      +----------------
      | . . . . . . . .
      | . . . X O . . .
      | . . . X O . O .
      | . X X X O . . .
      | . O O O . . . .)");
  const auto seen_by = [&](int threads) {
    const Engine engine(repeatable_engine(threads));
    Predictor predictor(engine, request, Deadline());
    const Forecast seen = *predictor.forecast(hypotheses(request).front(), Color::white, 150'000);
    EXPECT_GT(predictor.spent(), 80'000);
    return std::tuple(seen.prediction.chance, seen.prediction.line, predictor.spent());
  };
  EXPECT_EQ(seen_by(1), seen_by(2));
}

TEST(Reader, ItsSearchMakesLessons) {
  std::mt19937 random(1);
  std::vector<Sample> samples;
  for (const Task& task : standard_tasks(40)) {
    for (const Sample& sample : sample_reading(task, &built_in_reader(), random))
      samples.push_back(sample);
  }
  ASSERT_GT(samples.size(), 20U);
  for (const Sample& sample : samples) {
    const auto best = std::ranges::max(sample.labels, {}, &Sample::MoveLabel::share);
    EXPECT_GE(best.share, 254);
    EXPECT_EQ(best.result, Sample::MoveResult::guessed);
  }
  EXPECT_THAT(lesson_file(std::span(samples).first(2)),
              testing::StartsWith(std::string("\1\0\0\0\2\0\0\0", 8)));
}

constexpr std::string_view straight_three = R"(
    +--------------
    | . . . O X . .
    | O O O O X . X
    | . X X X . X .
    | . . . . . . .
    | . X . . . . .)";

TEST(Readings, LivingFillerIsNoTarget) {
  Request request = request_for(Color::black, straight_three);
  const Solution plain = solved(request);
  for (const Point point : request.board.points()) {
    if (point.x < 10 && point.y < 8) continue;
    const bool is_wall = (point.x < 12 && point.y < 10) || point.y == 12 || point.y == 13;
    if (is_wall || (point.x + point.y) % 2 == 0)
      request.board.set(point, point.y < 13 ? Color::black : Color::white);
  }
  const Solution filled = solved(request);
  EXPECT_EQ(filled.situation.targets, plain.situation.targets);
  EXPECT_EQ(filled.bounds, plain.bounds);
  EXPECT_EQ(filled.explanation.best, std::vector<Move>{"B19"_point});
}

TEST(Readings, AGroupWithoutASolutionIsToldAsSuch) {
  for (const Color first : {Color::black, Color::white}) {
    const Solution solution = solved(request_for(first, R"(
        +----------------
        | . O . O O X . .
        | O O O O X . X .
        | X X X X X . . .
        | . . . . . . . .)"));
    EXPECT_FALSE(solution.unknown);
    EXPECT_EQ(solution.bounds.least, Value::alive());
    EXPECT_EQ(solution.explanation.settled, first == Color::white);
  }
}

TEST(Readings, TwoProblemsOnOneBoardAreBothTold) {
  Request request = request_for(Color::black, straight_three);
  for (int x = 0; x <= 4; ++x) {
    request.board.set({x, 16}, Color::white);
    request.board.set({x, 17}, x < 4 ? Color::black : Color::white);
  }
  request.board.set({3, 18}, Color::black);
  request.board.set({4, 18}, Color::white);
  const Solution solution = solved(request);
  ASSERT_TRUE(solution.also);
  EXPECT_THAT((std::vector{solution.explanation.best.at(0), solution.also->best}),
              testing::UnorderedElementsAre("B19"_point, "B1"_point));
  EXPECT_NE(solution.also->defender, solution.task->defender);
}

TEST(Readings, AWallThatIsShutInItselfIsNotSafeInTheArena) {
  const Request request = request_for(Color::black, R"(
      +--------------------
      | . . . . . . . . . .
      | X X X O O O O X . .
      | O O O X X . . X . .
      | . . O X . X . X . .
      | . O . . . . . . . .)");
  const Hypothesis hypothesis = read_group(request.board, request.board.chain("A18"_point));
  const std::optional<Frame> arena = arena_of(request, hypothesis);
  ASSERT_TRUE(arena);
  EXPECT_TRUE(arena->region().contains("E18"_point));
}

}  // namespace
}  // namespace tsumego

#include "solver/training/lessons.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solver/analysis/arena.h"
#include "solver/analysis/doubts.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactical_questions.h"
#include "solver/training/book_moves.h"
#include "solver/training/sampling.h"
#include "solver/training/self_play.h"
#include "solver/training/shapes.h"

namespace tsumego {
namespace {

constexpr std::size_t table_bytes = std::size_t{64} << 20U;
/// A line has about seven moves. With more of them, the reader would learn its books by heart.
constexpr std::size_t samples_for_a_book_line = 64;

/// In the frames that proofs use, and for the reader also in its own.
Task next_task(const std::vector<TaughtProblem>& problems, bool for_reader, std::mt19937& random) {
  if (problems.empty() || random() % 32 == 0) return random_enclosure(random);
  const Setting& setting = problems[random() % problems.size()].setting;
  const std::vector<Hypothesis> all = hypotheses(setting);
  if (all.empty()) return random_enclosure(random);
  const Hypothesis& hypothesis = all[random() % 4 == 0 ? random() % all.size() : 0];
  const std::optional<Frame> arena = arena_of(setting, hypothesis);
  if (!arena) return random_enclosure(random);
  Frame frame = *arena;
  if (random() % 8 >= (for_reader ? 5 : 1)) {
    frame = first_frame(setting, hypothesis, Fit::usual);
    const std::vector<WiderFrame> doubts = doubts_of(setting, frame);
    if (!doubts.empty() && random() % 2 == 0) frame = doubts[random() % doubts.size()].frame;
  }
  return varied(frame.task(setting.to_play, random() % 8 == 0 ? Fence::defender : Fence::attacker),
                random);
}

/// A weak chain, or two chains near each other that are to link up or not to be caught.
std::optional<Hypothesis> any_prey(const Board& board, std::mt19937& random) {
  const auto any_of = [&](const PointSet& stones) {
    return board.chain(*std::next(stones.begin(), static_cast<int>(random() % stones.size())));
  };
  const PointSet& own = board.stones(random() % 2 == 0 ? Color::black : Color::white);
  if (own.empty()) return std::nullopt;
  const PointSet one = any_of(own);
  const auto kind = random() % 20;
  if (kind >= 6) {
    if (board.liberties(one).size() > 3 + static_cast<int>(random() % 5) / 2) return std::nullopt;
    return tactical_hypothesis(board, GoalKind::capture, one);
  }
  const PointSet near = (one.squared().squared().grown().grown() & own) - one;
  if (near.empty()) return std::nullopt;
  const Hypothesis hypothesis = tactical_hypothesis(
      board, kind == 0 ? GoalKind::capture : GoalKind::connect, one | any_of(near), kind == 0);
  return hypothesis.goal.horizon <= (kind == 0 ? 4 : 5) ? std::optional(hypothesis) : std::nullopt;
}

/// Often none for a problem of life, and the likelier ones more often.
std::optional<Frame> any_tactic(const TaughtProblem& problem, std::mt19937& random) {
  const std::vector<LikelyTactic> tactics = problem.tactics();
  std::vector<float> weights;
  for (const LikelyTactic& tactic : tactics) weights.push_back(std::pow(tactic.share, 0.7F));
  weights.push_back(std::max(0.0F, 1 - std::accumulate(weights.begin(), weights.end(), 0.0F)));
  const auto pick = std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random);
  return pick < tactics.size() ? std::optional(tactics[pick].arena) : std::nullopt;
}

/// A capture or a link that a problem may mean, or one anywhere on its board, at one of the
/// horizons that solving asks.
Task next_tactic(const std::vector<TaughtProblem>& problems, std::mt19937& random) {
  for (const bool is_meant = !problems.empty() && random() % 4 != 0;;) {
    Setting setting;
    std::optional<Frame> arena;
    if (problems.empty() || (!is_meant && random() % 16 == 0)) {
      setting.board = random_brawl(random);
    } else {
      const TaughtProblem& problem = problems[random() % problems.size()];
      setting.board = problem.setting.board;
      setting.to_play = problem.setting.to_play;
      if (is_meant) arena = any_tactic(problem, random);
    }
    if (!arena && (!is_meant || random() % 16 == 0)) {
      setting.to_play = random() % 2 == 0 ? Color::black : Color::white;
      if (const std::optional<Hypothesis> hypothesis = any_prey(setting.board, random))
        arena = arena_of(setting, *hypothesis);
    }
    if (!arena) continue;
    Task task = arena->task(setting.to_play, Fence::attacker);
    const int least = task.goal.distance(task.start.board, task.start.targets) + 1;
    task.goal.horizon = std::clamp(task.goal.horizon + 1 - static_cast<int>(random() % 7 + 1) / 2,
                                   std::clamp(least, 3, most_horizon), most_horizon);
    return varied(task, random);
  }
}

/// Often none, so that varied positions keep the reader from learning a book by heart.
std::vector<Sample> sample_any_book(const std::vector<TaughtProblem>& problems, bool is_tactical,
                                    const ReaderNetwork* reader, std::mt19937& random) {
  if (problems.empty() || reader == nullptr || random() % 4 == 0) return {};
  const TaughtProblem& problem = problems[random() % problems.size()];
  if (!problem.has_answer()) return {};
  const std::optional<Frame> arena = is_tactical ? any_tactic(problem, random) : problem.arena();
  return arena ? sample_book(problem, *arena, *reader, random) : std::vector<Sample>();
}

}  // namespace

std::vector<Sample> make_lesson(const std::vector<TaughtProblem>& problems,
                                const Teachers& teachers, std::mt19937& random) {
  Table table(table_bytes);
  Pages scratch(2 * Searcher::least_scratch_bytes);
  std::vector<Sample> lesson;
  const auto add = [&](std::vector<Sample> samples) {
    std::ranges::move(samples, std::back_inserter(lesson));
    return !samples.empty();
  };
  for (const bool is_tactical : {true, false}) {
    const auto next = [&](bool for_reader) {
      return is_tactical ? next_tactic(problems, random) : next_task(problems, for_reader, random);
    };
    const Deadline end = teachers.solver.deadline.part(is_tactical ? teachers.tactical_share : 1);
    const std::size_t first = lesson.size();
    for (const Deadline solving = end.part(teachers.solver_share); !solving.has_passed();) {
      ParallelSearch parallel(next(false), table, scratch, teachers.solver);
      add(sample_task(parallel, random));
    }
    if (is_tactical && teachers.reader != nullptr) {
      for (Sample& sample : std::span(lesson).subspan(first)) set_tactic_apart(sample.cells);
    }
    while (!end.has_passed()) {
      if (!add(sample_any_book(problems, is_tactical, teachers.reader, random)))
        add(sample_reading(next(true), teachers.reader, random));
    }
  }
  if (teachers.reader != nullptr && !problems.empty()) {
    for (std::size_t lines = lesson.size() / samples_for_a_book_line; lines > 0; --lines) {
      const TaughtProblem& problem = problems[random() % problems.size()];
      if (problem.has_answer()) add(sample_book_moves(problem, random));
    }
  }
  // The learner takes a run of positions from each lesson.
  std::ranges::shuffle(lesson, random);
  return lesson;
}

}  // namespace tsumego

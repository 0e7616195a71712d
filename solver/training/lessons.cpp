#include "solver/training/lessons.h"

#include <algorithm>

#include "solver/analysis/arena.h"
#include "solver/analysis/doubts.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/horizon.h"
#include "solver/analysis/tactical_questions.h"
#include "solver/training/sampling.h"
#include "solver/training/self_play.h"
#include "solver/training/shapes.h"

namespace tsumego {
namespace {

constexpr std::size_t table_bytes = std::size_t{64} << 20U;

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

/// A capture or a link somewhere in a problem or a game, at one of the horizons that solving asks.
Task next_tactic(const std::vector<TaughtProblem>& problems, std::mt19937& random) {
  for (;;) {
    Setting setting;
    setting.board = problems.empty() || random() % 64 == 0
                        ? random_brawl(random)
                        : problems[random() % problems.size()].setting.board;
    const std::optional<Hypothesis> hypothesis = any_prey(setting.board, random);
    if (!hypothesis) continue;
    Task task = first_frame(setting, *hypothesis, Fit::usual)
                    .task(random() % 2 == 0 ? Color::black : Color::white, Fence::attacker);
    const int least = least_horizon(task, task.start);
    task.goal.horizon = std::clamp(least + 1 - static_cast<int>(random() % 7 + 1) / 2,
                                   task.goal.horizon, most_horizon);
    return varied(task, random);
  }
}

/// Often null, so that varied positions keep the reader from learning a book by heart.
const TaughtProblem* any_book(const std::vector<TaughtProblem>& problems, std::mt19937& random) {
  if (problems.empty() || random() % 4 == 0) return nullptr;
  const TaughtProblem& problem = problems[random() % problems.size()];
  return problem.has_answer() ? &problem : nullptr;
}

}  // namespace

std::vector<Sample> make_lesson(const std::vector<TaughtProblem>& problems,
                                const Teachers& teachers, std::mt19937& random) {
  Table table(table_bytes);
  Pages scratch(2 * Searcher::least_scratch_bytes);
  const Deadline solving = teachers.solver.deadline.part(teachers.solver_share);
  std::vector<Sample> lesson;
  while (!teachers.solver.deadline.has_passed()) {
    std::vector<Sample> samples;
    if (!solving.has_passed()) {
      ParallelSearch parallel(
          teachers.is_tactical ? next_tactic(problems, random) : next_task(problems, false, random),
          table, scratch, teachers.solver);
      samples = sample_task(parallel, random);
    } else if (const TaughtProblem* problem = any_book(problems, random);
               problem != nullptr && teachers.reader != nullptr) {
      samples = sample_book(*problem, *teachers.reader, random);
    } else {
      samples = sample_reading(next_task(problems, true, random), teachers.reader, random);
    }
    std::ranges::move(samples, std::back_inserter(lesson));
  }
  return lesson;
}

}  // namespace tsumego

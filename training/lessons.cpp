#include "training/lessons.h"

#include <algorithm>

#include "solver/analysis/arena.h"
#include "solver/analysis/doubts.h"
#include "solver/analysis/first_frame.h"
#include "training/sampling.h"
#include "training/self_play.h"
#include "training/shapes.h"

namespace tsumego {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t table_bytes = std::size_t{64} << 20U;

/// In the frames that proofs use, and for the reader also in its own.
Task next_task(const std::vector<Setting>& problems, bool for_reader, std::mt19937& random) {
  if (problems.empty() || random() % 32 == 0) return random_enclosure(random);
  const Setting& setting = problems[random() % problems.size()];
  const std::vector<Reading> all = readings(setting);
  if (all.empty()) return random_enclosure(random);
  const Reading& reading = all[random() % 4 == 0 ? random() % all.size() : 0];
  const std::optional<Frame> arena = arena_of(setting, reading);
  if (!arena) return random_enclosure(random);
  Frame frame = *arena;
  if (random() % 8 >= (for_reader ? 5 : 1)) {
    frame = first_frame(setting, reading, Fit::usual);
    const std::vector<WiderFrame> doubts = doubts_of(setting, frame);
    if (!doubts.empty() && random() % 2 == 0) frame = doubts[random() % doubts.size()].frame;
  }
  return varied(frame.task(setting.to_play, random() % 8 == 0 ? Fence::defender : Fence::attacker),
                random);
}

}  // namespace

std::vector<Sample> make_lesson(const std::vector<Setting>& problems, const Teachers& teachers,
                                std::mt19937& random) {
  Table table(table_bytes);
  Pages scratch(Searcher::scratch_bytes);
  const Clock::time_point start = Clock::now();
  const auto solving = (teachers.solver.deadline - start) * teachers.solver_share;
  std::vector<Sample> lesson;
  while (Clock::now() < teachers.solver.deadline) {
    std::vector<Sample> samples;
    if (Clock::now() - start < solving) {
      Hunt hunt(next_task(problems, false, random), table, scratch, teachers.solver);
      samples = sample_task(hunt, random);
    } else {
      samples = sample_reading(next_task(problems, true, random), teachers.reader, random);
    }
    std::ranges::move(samples, std::back_inserter(lesson));
  }
  std::ranges::shuffle(lesson, random);
  return lesson;
}

}  // namespace tsumego

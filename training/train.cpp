#include "training/train.h"

#include <fmt/core.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "solver/analysis/doubts.h"
#include "solver/analysis/first_frame.h"
#include "solver/engine.h"
#include "training/model.h"
#include "training/sampling.h"
#include "training/shapes.h"

namespace tsumego {
namespace {

using Clock = std::chrono::steady_clock;
using Lessons = std::array<std::deque<Sample>, 2>;

constexpr double solving_share = 0.72;
/// For each mover. At about 1 KiB a sample this bounds the memory; the oldest go first.
constexpr std::size_t most_samples = 2'500'000;
constexpr std::size_t table_bytes = std::size_t{64} << 20U;
constexpr int batch_size = 128;
constexpr float top_rate = 0.0015F;

Task next_task(const std::vector<Setting>& problems, std::mt19937& random) {
  if (problems.empty() || random() % 16 == 0) return random_enclosure(random);
  const Setting& setting = problems[random() % problems.size()];
  const std::vector<Reading> all = readings(setting);
  if (all.empty()) return random_enclosure(random);
  const Reading& reading = all[random() % 6 == 0 ? random() % all.size() : 0];
  const Frame usual = first_frame(setting, reading, Fit::usual);
  const std::vector<WiderFrame> doubts = doubts_of(setting, usual);
  const Frame& frame =
      doubts.empty() || random() % 3 == 0 ? usual : doubts[random() % doubts.size()].frame;
  return varied(frame.task(setting.to_play, random() % 5 == 0 ? Fence::defender : Fence::attacker),
                random);
}

void solve_positions(const TrainingOptions& options, const HuntOptions& search, int round,
                     Lessons& lessons) {
  std::mutex mutex;
  tbb::parallel_for(0, options.threads, [&](int thread) {
    std::seed_seq seed{static_cast<int>(options.seed), round, thread};
    std::mt19937 random(seed);
    Table table(table_bytes);
    Pages scratch(Searcher::scratch_bytes);
    while (Clock::now() < search.deadline) {
      Hunt hunt(next_task(options.problems, random), table, scratch, search);
      std::vector<Sample> samples = sample_task(hunt, random);
      const std::lock_guard lock(mutex);
      for (Sample& sample : samples) {
        std::deque<Sample>& kept = lessons[static_cast<int>(sample.mover)];
        kept.push_back(std::move(sample));
        if (kept.size() > most_samples) kept.pop_front();
      }
    }
  });
}

/// Returns the loss over the last tenth of the time.
Model::Loss learn(Model& model, const std::deque<Sample>& samples, double seconds,
                  std::mt19937& random) {
  Model::Loss early;
  Model::Loss late;
  std::array<const Sample*, batch_size> batch{};
  for (const Clock::time_point start = Clock::now(); !samples.empty();) {
    const double done = std::chrono::duration<double>(Clock::now() - start).count() / seconds;
    if (done >= 1) break;
    for (const Sample*& sample : batch) {
      sample = &samples[random() % samples.size()];
      __builtin_prefetch(sample->cells.data());
    }
    const auto rate = static_cast<float>(top_rate * std::min(done * 50, 1 - done));
    model.learn(batch, rate, done < 0.9 ? early : late);
  }
  return late;
}

std::string describe(const Model::Loss& loss) {
  const double positions = std::max(1.0, loss.positions);
  return fmt::format("loss {:.3f}, size error {:.2f} bits, first choice is cheapest {:.1f}%",
                     loss.result / positions, loss.size / positions,
                     100 * loss.hits / std::max(1.0, loss.winnable));
}

}  // namespace

std::unique_ptr<Network> train(const TrainingOptions& options) {
  auto network = options.start != nullptr ? std::make_unique<Network>(*options.start)
                                          : std::make_unique<Network>();
  std::array<std::mt19937, 2> random{std::mt19937(options.seed), std::mt19937(~options.seed)};
  const auto model_for = [&](int mover) {
    return options.start != nullptr ? Model(options.start->movers[mover]) : Model(random[mover]);
  };
  std::array<Model, 2> models{model_for(0), model_for(1)};
  Lessons lessons;
  tbb::task_arena arena(options.threads);

  for (int round = 1; round <= options.rounds; ++round) {
    // Later rounds get more of the time, as better weights solve more positions in it.
    const double seconds = options.seconds * 2 * round / (options.rounds * (options.rounds + 1));
    HuntOptions search;
    search.network = network.get();
    search.techniques.network = round > 1 || options.start != nullptr;
    search.deadline = deadline_in(seconds * solving_share);
    std::array<Model::Loss, 2> losses;
    arena.execute([&] {
      solve_positions(options, search, round, lessons);
      tbb::parallel_for(0, 2, [&](int mover) {
        const double share = (1 - solving_share) / (options.threads > 1 ? 1 : 2);
        losses[mover] = learn(models[mover], lessons[mover], seconds * share, random[mover]);
        models[mover].quantise(network->movers[mover]);
      });
    });
    if (!options.report) continue;
    options.report(*network,
                   fmt::format("round {} of {}: {} positions; attacker: {}; defender: {}", round,
                               options.rounds, lessons[0].size() + lessons[1].size(),
                               describe(losses[0]), describe(losses[1])));
  }
  return network;
}

}  // namespace tsumego

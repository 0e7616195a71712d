#include "solver/training/train.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "solver/engine.h"
#include "solver/training/book_moves.h"
#include "solver/training/learner.h"
#include "solver/training/lesson_file.h"
#include "solver/training/lessons.h"
#include "solver/training/self_play.h"

namespace tsumego {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr double most_seconds_a_lesson = 15;
/// The reader learns most from its own search, which reaches positions that no proof does.
constexpr double solver_share_for_reader = 0.15;
constexpr double tactical_share_for_reader = 0.4;

std::string contents(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

/// The learner must never see half a file.
void publish(const fs::path& path, std::string_view bytes) {
  const fs::path partial = fs::path(path) += ".new";
  std::ofstream file(partial, std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::runtime_error("can't write " + partial.string());
  fs::rename(partial, path);
}

std::string_view built_in_weights(Pupil pupil) {
  if (pupil == Pupil::reader) return built_in_reader().file();
  const Network& order = pupil == Pupil::tactics ? built_in_tactics() : built_in_network();
  return {reinterpret_cast<const char*>(&order), sizeof(order)};
}

class School {
 public:
  explicit School(const TrainingOptions& options)
      : options_(options),
        folder_(options.folder.empty()
                    ? fs::temp_directory_path() / fmt::format("tsumego-lessons-{}", getpid())
                    : options.folder) {
    if (!fs::create_directories(folder_) && options.folder.empty())
      throw std::runtime_error(folder_.string() + " is in the way");
    for (const TaughtProblem& problem : options.problems)
      (problem.is_held_out() ? held_out_ : taught_).push_back(problem);
    for (const char* name : {"start.bin", "weights.bin"}) {
      fs::remove(folder_ / name);
      if (options.resumes) publish(folder_ / name, built_in_weights(options.pupil));
    }
  }
  School(const School&) = delete;
  School& operator=(const School&) = delete;
  ~School() {
    std::error_code ignored;
    if (options_.folder.empty()) fs::remove_all(folder_, ignored);
  }

  void run() {
    const int searchers = std::max(1, options_.threads - 1);
    Learner learner(folder_,
                    {reads() ? "reader" : "order", folder_, std::to_string(options_.seconds),
                     std::to_string(options_.seed), std::to_string(searchers),
                     options_.folder.empty() ? "delete" : "keep", std::to_string(options_.blocks)});
    // The learner keeps the same time, so the tests must not add to it.
    const Clock::time_point start = Clock::now();
    const std::string first = contents(folder_ / "weights.bin");
    if (const std::string mark = test(first); !mark.empty())
      options_.report(first, "at the start" + mark);
    for (int round = 1; round <= options_.rounds; ++round) {
      const auto left = [&] {
        return options_.seconds * round / options_.rounds - seconds_since(start);
      };
      for (double seconds = 0; (seconds = std::min(left(), most_seconds_a_lesson)) > 0;) {
        learner.check();
        run_jobs(searchers, jobs_for(searchers, [&](std::size_t thread) {
                   teach(static_cast<int>(thread), seconds);
                 }));
        ++lessons_;
      }
      if (round == options_.rounds) learner.finish();
      const std::string weights = contents(folder_ / "weights.bin");
      if (weights.empty()) continue;
      options_.report(weights, fmt::format("round {} of {}: {}{}", round, options_.rounds,
                                           contents(folder_ / "progress.txt"), test(weights)));
    }
  }

 private:
  bool reads() const { return options_.pupil == Pupil::reader; }
  bool pursues() const { return options_.pupil == Pupil::tactics; }

  /// Empty unless these are a reader's weights, and there are answers to test it on.
  std::string test(std::string_view weights) const {
    if (!reads() || weights.empty() || held_out_.empty()) return {};
    const std::vector<WeightsHeader> file = aligned_weights(weights);
    const ReaderNetwork reader(file.data());
    const auto mark = [&](auto sees_it) {
      std::vector<std::optional<bool>> sees(held_out_.size());
      run_jobs(options_.threads, jobs_for(sees.size(), [&](std::size_t index) {
                 sees[index] = sees_it(held_out_[index], reader);
               }));
      return fmt::format("{} of {}", std::ranges::count(sees, std::optional(true)),
                         std::ssize(sees) - std::ranges::count(sees, std::optional<bool>()));
    };
    return fmt::format(
        "; at a glance it sees {} held-out answers as life, {} as tactics, and {} by a hunch",
        mark(sees_answer), mark(sees_tactic), mark(has_right_hunch));
  }

  /// With the newest weights. A learner that starts from noise has saved none at first.
  void teach(int thread, double seconds) const {
    const std::string weights = contents(folder_ / "weights.bin");
    const std::vector<WeightsHeader> file = aligned_weights(weights);
    std::optional<ReaderNetwork> reader;
    if (reads() && !weights.empty()) reader.emplace(file.data());
    const auto* order =
        reads() || weights.empty() ? nullptr : reinterpret_cast<const Network*>(file.data());
    Teachers teachers{{},
                      reader ? &*reader : nullptr,
                      reads() ? solver_share_for_reader : 1,
                      pursues() ? 1.0 : 0.0};
    if (reader) teachers.tactical_share = tactical_share_for_reader;
    teachers.solver.deadline = deadline_in(seconds);
    teachers.solver.second_opinion = glance_at;
    teachers.solver.techniques.network = reads() || order != nullptr;
    if (order != nullptr) teachers.solver.network = teachers.solver.tactics = order;
    // The weights are in the seed, or a resumed run would set the same lessons again.
    std::seed_seq seed{static_cast<int>(options_.seed), lessons_, thread,
                       static_cast<int>(std::hash<std::string>()(weights))};
    std::mt19937 random(seed);
    const std::vector<Sample> samples = make_lesson(taught_, teachers, random);
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    publish(folder_ / fmt::format("{:020}-{}.lesson", now, thread), lesson_file(samples));
  }

  const TrainingOptions& options_;
  std::vector<TaughtProblem> taught_;
  std::vector<TaughtProblem> held_out_;
  fs::path folder_;
  int lessons_ = 0;
};

}  // namespace

void train(const TrainingOptions& options) {
  const int blocks = static_cast<int>(built_in_reader().blocks.size());
  if (options.pupil == Pupil::reader && options.resumes && options.blocks < blocks)
    throw std::runtime_error(fmt::format("a reader that resumes keeps its {} blocks", blocks));
  School(options).run();
}

}  // namespace tsumego

#include "solver/engine.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "solver/search/hunt.h"

namespace tsumego {
namespace {

/// Lends out objects that are too costly to make for each problem.
template <class T>
class Pool {
 public:
  explicit Pool(std::size_t bytes_each) : bytes_each_(bytes_each) {}

  class Loan {
   public:
    explicit Loan(Pool& pool) : pool_(pool), item_(pool.take()) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() {
      const std::lock_guard lock(pool_.mutex_);
      pool_.idle_.emplace_back(std::this_thread::get_id(), std::move(item_));
    }
    T& operator*() const { return *item_; }

   private:
    Pool& pool_;
    std::unique_ptr<T> item_;
  };

 private:
  std::unique_ptr<T> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<T>(bytes_each_);
    // What this thread used last is still in its cache.
    const auto own = std::find_if(idle_.rbegin(), idle_.rend(), [](const auto& entry) {
      return entry.first == std::this_thread::get_id();
    });
    if (own != idle_.rend()) std::iter_swap(own, idle_.rbegin());
    std::unique_ptr<T> item = std::move(idle_.back().second);
    idle_.pop_back();
    return item;
  }

  std::size_t bytes_each_;
  std::mutex mutex_;
  std::vector<std::pair<std::thread::id, std::unique_ptr<T>>> idle_;
};

/// The threads' own memory comes out of the budget too, once it is more than this.
constexpr std::size_t free_scratch_bytes = std::size_t{48} << 20U;

/// For one prover of each problem together.
std::size_t table_bytes(const EngineOptions& options, int threads) {
  const std::size_t scratch =
      (threads +
       std::min(threads, options.problems_at_once > 0 ? options.problems_at_once : threads)) *
      Searcher::scratch_bytes;
  const std::size_t charged = scratch - std::min(scratch, free_scratch_bytes);
  return (options.memory_bytes - std::min(charged, options.memory_bytes / 2)) /
         Engine::provers_per_problem;
}

/// A search's nodes depend on the size of its table, so this must not depend on the threads.
std::size_t bytes_alone(const EngineOptions& options) {
  return std::clamp<std::size_t>(options.memory_bytes / 8, 1, std::size_t{8} << 20U);
}

int problems_at_once(const EngineOptions& options, int threads) {
  const int wanted = options.problems_at_once > 0 ? options.problems_at_once : threads;
  const std::size_t affordable = table_bytes(options, threads) / bytes_alone(options);
  return static_cast<int>(std::clamp<std::size_t>(affordable, 1, std::min(wanted, threads)));
}

int thread_count(const EngineOptions& options) {
  const int wanted = options.threads > 0 ? options.threads : tbb::info::default_concurrency();
  const std::size_t affordable = (free_scratch_bytes + options.memory_bytes / 2) /
                                 (Engine::provers_per_problem * Searcher::scratch_bytes);
  return static_cast<int>(std::min<std::size_t>(wanted, affordable));
}

}  // namespace

struct Engine::Resources {
  class OpenHunt;

  explicit Resources(const EngineOptions& options)
      : threads(thread_count(options)),
        at_once(problems_at_once(options, threads)),
        table_alone(bytes_alone(options)),
        tables(table_bytes(options, threads) / at_once),
        scratch(Searcher::scratch_bytes) {
    defaults.techniques = options.techniques;
    defaults.interrupted = &interrupted;
    if (options.target != nullptr) defaults.target = options.target;
    if (options.network != nullptr) defaults.network = options.network;
  }

  /// Starting TBB takes longer than an easy problem, so it waits until it is needed.
  tbb::task_arena& arena() {
    std::call_once(started, [&] {
      if (threads > tbb::info::default_concurrency()) {
        parallelism.emplace(tbb::global_control::max_allowed_parallelism, threads);
      }
      lazy_arena.emplace(threads);
      helpers.emplace();
    });
    return *lazy_arena;
  }

  void call_for_help(OpenHunt& hunt);
  void help_out();

  int threads;
  int at_once;
  std::size_t table_alone;
  Pool<Table> tables;
  Pool<Pages> scratch;
  HuntOptions defaults;
  std::atomic<bool> interrupted = false;

  std::once_flag started;
  std::optional<tbb::global_control> parallelism;
  std::optional<tbb::task_arena> lazy_arena;
  std::optional<tbb::task_group> helpers;
  std::mutex mutex;
  std::vector<OpenHunt*> hard;
  /// Tasks in `helpers` that haven't ended. Only an idle thread ever starts one.
  int helper_tasks = 0;
};

namespace {

/// A base class, so that the memory is there before the hunt starts.
struct HuntMemory {
  Pool<Table>::Loan table;
  Pool<Pages>::Loan scratch;
};

}  // namespace

class Engine::Resources::OpenHunt : private HuntMemory, public Hunt {
 public:
  OpenHunt(Resources& state, const Task& task, Deadline deadline, std::optional<Symmetry> alone)
      : HuntMemory{Pool<Table>::Loan(state.tables), Pool<Pages>::Loan(state.scratch)},
        Hunt(task, *table, *scratch, options(state, this, deadline, alone)),
        state_(state) {}

  ~OpenHunt() override {
    {
      const std::lock_guard lock(state_.mutex);
      std::erase(state_.hard, this);
    }
    dismiss();
    while (visitors > 0) std::this_thread::yield();
  }

  std::atomic<int> visitors = 0;

 private:
  static HuntOptions options(Resources& state, OpenHunt* hunt, Deadline deadline,
                             std::optional<Symmetry> alone) {
    HuntOptions result = state.defaults;
    result.deadline = deadline;
    if (alone) {
      result.view = *alone;
      result.bytes_alone = state.table_alone;
    }
    if (state.threads > 1) result.call_for_help = [&state, hunt] { state.call_for_help(*hunt); };
    return result;
  }

  Resources& state_;
};

void Engine::Resources::call_for_help(OpenHunt& hunt) {
  int missing = 0;
  {
    const std::lock_guard lock(mutex);
    hard.push_back(&hunt);
    missing = threads - 1 - helper_tasks;
    helper_tasks += missing;
  }
  if (missing == 0) return;
  arena().execute([&] {
    for (int i = 0; i < missing; ++i) helpers->run([this] { help_out(); });
  });
}

void Engine::Resources::help_out() {
  // A thread may hold several provers open, and searches with one at a time.
  const auto is_any_searching = [this] {
    const std::lock_guard lock(mutex);
    return std::ranges::any_of(hard, &OpenHunt::is_searching);
  };
  std::unique_lock lock(mutex);
  while (!hard.empty()) {
    OpenHunt& hunt = *std::ranges::min(hard, {}, [](const OpenHunt* open) {
      return std::pair(!open->is_searching(), open->visitors.load());
    });
    const Pool<Pages>::Loan memory(scratch);
    ++hunt.visitors;
    lock.unlock();
    hunt.help(*memory, is_any_searching);
    --hunt.visitors;
    lock.lock();
  }
  --helper_tasks;
}

Deadline deadline_in(double seconds) {
  constexpr double a_century = 3e9;
  if (seconds <= 0 || seconds > a_century) return Deadline::max();
  return std::chrono::steady_clock::now() +
         std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

double seconds_until(Deadline deadline) {
  if (deadline == Deadline::max()) return 0;
  return std::max(1e-6, std::chrono::duration<double>(deadline - Deadline::clock::now()).count());
}

Engine::Engine(const EngineOptions& options) : state_(std::make_unique<Resources>(options)) {}

Engine::~Engine() {
  if (state_->helpers) state_->arena().execute([&] { state_->helpers->wait(); });
}

int Engine::threads() const { return state_->threads; }

void Engine::run(const std::function<bool()>& step) {
  const auto loop = [&] {
    while (step()) {
    }
  };
  if (state_->at_once == 1) return loop();
  state_->arena().execute([&] {
    tbb::task_group loops;
    for (int i = 1; i < state_->at_once; ++i) loops.run(loop);
    loops.run_and_wait(loop);
  });
}

std::unique_ptr<Prover> Engine::open(const Task& task, Deadline deadline) {
  return std::make_unique<Resources::OpenHunt>(*state_, task, deadline, std::nullopt);
}

std::unique_ptr<Prover> Engine::open_alone(const Task& task, Deadline deadline, Symmetry view) {
  return std::make_unique<Resources::OpenHunt>(*state_, task, deadline, view);
}

void Engine::interrupt() { state_->interrupted = true; }
bool Engine::interrupted() const { return state_->interrupted; }

}  // namespace tsumego

#include "solver/engine.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "solver/reader/network.h"
#include "solver/search/parallel_search.h"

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
    if (idle_.empty()) {
      // Giving it back must not fail.
      idle_.reserve(++made_);
      return std::make_unique<T>(bytes_each_);
    }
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
  std::size_t made_ = 0;
  std::mutex mutex_;
  std::vector<std::pair<std::thread::id, std::unique_ptr<T>>> idle_;
};

template <class Action>
struct OnExit {
  Action action;
  ~OnExit() { action(); }
};
template <class Action>
OnExit(Action) -> OnExit<Action>;

/// The threads' own memory comes out of the budget too, once it is more than this.
constexpr std::size_t free_scratch_bytes = std::size_t{48} << 20U;

/// For each search on each thread. Its nodes depend on this, so it must not depend on the threads.
std::size_t scratch_bytes(const EngineOptions& options) {
  constexpr std::size_t most_for_caches = std::size_t{64} << 20U;
  return std::clamp(Searcher::own_bytes + options.memory_bytes / 128, Searcher::least_scratch_bytes,
                    Searcher::own_bytes + most_for_caches);
}

/// For one prover of each problem together.
std::size_t table_bytes(const EngineOptions& options, int threads) {
  const std::size_t scratch =
      (threads +
       std::min(threads, options.problems_at_once > 0 ? options.problems_at_once : threads)) *
      scratch_bytes(options);
  const std::size_t charged = scratch - std::min(scratch, free_scratch_bytes);
  const std::size_t bytes = options.memory_bytes - options.spare_bytes;
  return (bytes - std::min(charged, bytes / 2)) / Engine::provers_per_problem;
}

/// A search's nodes depend on the size of its table, so this must not depend on the threads.
std::size_t bytes_alone(const EngineOptions& options) {
  return std::clamp<std::size_t>(options.memory_bytes / 8, 1, std::size_t{8} << 20U);
}

/// Without the clock, the same goes for every search.
std::size_t least_table_bytes(const EngineOptions& options) {
  return options.no_clock ? std::max<std::size_t>(options.memory_bytes / 16, 1)
                          : bytes_alone(options);
}

int problems_at_once(const EngineOptions& options, int threads) {
  const int wanted = options.problems_at_once > 0 ? options.problems_at_once : threads;
  const std::size_t affordable = table_bytes(options, threads) / least_table_bytes(options);
  return static_cast<int>(std::clamp<std::size_t>(affordable, 1, std::min(wanted, threads)));
}

int thread_count(const EngineOptions& options) {
  const int wanted = options.threads > 0 ? options.threads : core_count();
  const std::size_t affordable = (free_scratch_bytes + options.memory_bytes / 2) /
                                 (Engine::provers_per_problem * scratch_bytes(options));
  return static_cast<int>(std::min<std::size_t>(wanted, affordable));
}

}  // namespace

struct Engine::Resources {
  class OpenSearch;

  explicit Resources(const EngineOptions& options)
      : threads(thread_count(options)),
        at_once(problems_at_once(options, threads)),
        no_clock(options.no_clock),
        table_alone(bytes_alone(options)),
        tables(no_clock ? least_table_bytes(options) : table_bytes(options, threads) / at_once),
        scratch(scratch_bytes(options)) {
    defaults.techniques = options.techniques;
    if (options.techniques.second_opinion) defaults.second_opinion = glance_at;
    defaults.interrupted = [this] { return is_stopped(); };
    if (options.target != nullptr) defaults.target = options.target;
    if (options.network != nullptr) defaults.network = options.network;
  }

  bool is_stopped() const {
    return interrupted.load(std::memory_order_relaxed) || (watch != nullptr && watch->calls_off());
  }
  void call_for_help(OpenSearch& parallel);
  /// Sends a helper for each thread that has nothing to do. The caller holds the mutex.
  void recruit();
  /// Throws what has stopped a helper.
  void hear_helpers();
  void help_out();
  /// Whether a helper would have something to do at once.
  bool is_help_wanted();

  int threads;
  int at_once;
  bool no_clock;
  std::size_t table_alone;
  Pool<Table> tables;
  Pool<Pages> scratch;
  SearchOptions defaults;
  std::atomic<bool> interrupted = false;
  Watch* watch = nullptr;

  std::mutex mutex;
  std::vector<OpenSearch*> hard;
  /// The halves of `run_both` that no thread has taken yet.
  std::vector<std::packaged_task<void()>*> errands;
  /// The threads that solve problems, and those that help.
  int solving = 1;
  int helping = 0;
  std::exception_ptr helpers_error;
  /// Last, as it waits for them.
  std::optional<Helpers> helpers;
};

namespace {

/// A base class, so that the memory is there before the search starts.
struct SearchMemory {
  Pool<Table>::Loan table;
  Pool<Pages>::Loan scratch;
};

}  // namespace

class Engine::Resources::OpenSearch : private SearchMemory, public ParallelSearch {
 public:
  OpenSearch(Resources& state, const Task& task, const Deadline& deadline,
             std::optional<Symmetry> alone)
      : SearchMemory{Pool<Table>::Loan(state.tables), Pool<Pages>::Loan(state.scratch)},
        ParallelSearch(task, *table, *scratch, options(state, this, deadline, alone)),
        state_(state) {}

  ~OpenSearch() override {
    {
      const std::lock_guard lock(state_.mutex);
      std::erase(state_.hard, this);
    }
    dismiss();
    while (visitors > 0) std::this_thread::yield();
  }

  std::atomic<int> visitors = 0;

 private:
  static SearchOptions options(Resources& state, OpenSearch* parallel, const Deadline& deadline,
                               std::optional<Symmetry> alone) {
    SearchOptions result = state.defaults;
    result.deadline = deadline;
    if (alone) {
      result.view = *alone;
      result.bytes_alone = state.table_alone;
    }
    if (state.threads > 1 && !state.no_clock)
      result.call_for_help = [&state, parallel] { state.call_for_help(*parallel); };
    return result;
  }

  Resources& state_;
};

void Engine::Resources::call_for_help(OpenSearch& parallel) {
  const std::lock_guard lock(mutex);
  hard.push_back(&parallel);
  recruit();
}

void Engine::Resources::recruit() {
  for (; solving + helping < threads && !(hard.empty() && errands.empty()); ++helping) {
    if (!helpers) helpers.emplace(threads - 1, [this] { help_out(); });
    helpers->send();
  }
}

void Engine::Resources::hear_helpers() {
  const std::lock_guard lock(mutex);
  if (helpers_error) std::rethrow_exception(std::exchange(helpers_error, nullptr));
}

bool Engine::Resources::is_help_wanted() {
  const std::lock_guard lock(mutex);
  // A thread may hold several provers open, and searches with one at a time.
  return !errands.empty() || std::ranges::any_of(hard, &OpenSearch::is_searching);
}

void Engine::Resources::help_out() {
  std::unique_lock lock(mutex);
  try {
    while (!hard.empty() || !errands.empty()) {
      if (!errands.empty()) {
        std::packaged_task<void()> errand = std::move(*errands.back());
        errands.pop_back();
        lock.unlock();
        errand();
        lock.lock();
        continue;
      }
      OpenSearch& parallel = *std::ranges::min(hard, {}, [](const OpenSearch* open) {
        return std::pair(!open->is_searching(), open->visitors.load());
      });
      const Pool<Pages>::Loan memory(scratch);
      ++parallel.visitors;
      const OnExit leave{[&] { --parallel.visitors; }};
      lock.unlock();
      const bool is_in_use = parallel.help(*memory, [this] { return is_help_wanted(); });
      lock.lock();
      if (!is_in_use && std::erase(hard, &parallel) > 0) parallel.call_again();
    }
  } catch (...) {
    if (!lock) lock.lock();
    helpers_error = std::current_exception();
  }
  --helping;
}

Engine::Engine(const EngineOptions& options) : state_(std::make_unique<Resources>(options)) {}

Engine::~Engine() = default;

int Engine::threads() const { return state_->threads; }

const VectorTarget& Engine::target() const { return *state_->defaults.target; }

bool Engine::has_clock() const { return !state_->no_clock; }

Deadline Engine::deadline_in(double seconds) const {
  return state_->no_clock ? Deadline::by_nodes(seconds) : tsumego::deadline_in(seconds);
}

void Engine::run(const JobSource& next) {
  Resources& state = *state_;
  // Until the jobs run out, a thread between two of them counts as solving.
  int under_way = 0;
  bool has_more = true;
  const auto note = [&](int started, bool is_last = false) {
    const std::lock_guard lock(state.mutex);
    under_way += started;
    has_more = has_more && !is_last;
    state.solving = has_more ? state.at_once : std::max(1, under_way);
    state.recruit();
  };
  const OnExit back{[&] {
    const std::lock_guard lock(state.mutex);
    state.solving = 1;
  }};
  // Jobs that are finished are still reported, so the error waits until the end.
  std::exception_ptr error;
  const auto guarded = [&](const auto& step) {
    try {
      step();
    } catch (...) {
      interrupt();
      const std::lock_guard lock(state.mutex);
      if (!error) error = std::current_exception();
    }
  };
  run_jobs(state.at_once, [&]() -> Job {
    Job job;
    guarded([&] {
      if (!state.interrupted) job = next();
      note(job ? 1 : 0, !job);
    });
    if (!job) return {};
    return [&, job = std::move(job)]() -> JobReport {
      JobReport report;
      guarded([&] {
        report = job();
        note(-1);
      });
      return report;
    };
  });
  if (error) std::rethrow_exception(error);
  state.hear_helpers();
}

void Engine::run_both(const std::function<void()>& one, const std::function<void()>& other) const {
  std::packaged_task<void()> errand(other);
  std::future<void> done = errand.get_future();
  {
    const OnExit finish{[&] {
      std::unique_lock lock(state_->mutex);
      const bool is_left = std::erase(state_->errands, &errand) > 0;
      lock.unlock();
      is_left ? errand() : done.wait();
    }};
    std::unique_lock lock(state_->mutex);
    state_->errands.push_back(&errand);
    state_->recruit();
    lock.unlock();
    one();
  }
  done.get();
}

std::unique_ptr<Prover> Engine::open(const Task& task, const Deadline& deadline) {
  state_->hear_helpers();
  return std::make_unique<Resources::OpenSearch>(*state_, task, deadline, std::nullopt);
}

std::unique_ptr<Prover> Engine::open_alone(const Task& task, const Deadline& deadline,
                                           Symmetry view) {
  state_->hear_helpers();
  return std::make_unique<Resources::OpenSearch>(*state_, task, deadline, view);
}

void Engine::interrupt() { state_->interrupted = true; }
bool Engine::interrupted() const { return state_->is_stopped(); }

Engine::Watch::Watch(Engine& engine, std::function<bool()> is_wanted)
    : engine_(engine), is_wanted_(std::move(is_wanted)) {
  engine_.state_->watch = this;
}

Engine::Watch::~Watch() { engine_.state_->watch = nullptr; }

bool Engine::Watch::calls_off() {
  if (!has_called_off_ && Deadline::Clock::now() >= next_look_) {
    has_called_off_ = !is_wanted_();
    next_look_ = Deadline::Clock::now() + period;
  }
  return has_called_off_;
}

}  // namespace tsumego

#include "solver/parallel.h"

#include <oneapi/tbb/cache_aligned_allocator.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <array>
#include <deque>
#include <new>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace tsumego {
namespace {

/// The reports that may wait behind one slow job: minutes of easy problems.
constexpr std::size_t most_jobs_under_way = 1'000'000;

/// An arena whose slots are all reserved for threads that we start. When a thread of TBB's own
/// can't start, it aborts the process.
class StaffedArena {
 public:
  /// One more slot is for the caller.
  explicit StaffedArena(int threads) : arena_(threads + 1, threads + 1) {
    // TBB deadlocks if its first memory is refused while it sets itself up. Here that only throws.
    using Memory = std::vector<char, tbb::cache_aligned_allocator<char>>;
    const std::array first_memory{Memory(1), Memory(std::size_t{1} << 14U)};
    arena_.initialize();
    for (int thread = 0; thread < threads; ++thread) staff_.emplace_back(arena_);
  }

  template <class Work>
  void execute(const Work& work) {
    arena_.execute(work);
  }

 private:
  /// Waits for a task that never runs, and so takes the arena's other tasks until that is dropped.
  class StaffThread {
   public:
    explicit StaffThread(tbb::task_arena& arena) {
      arena.execute([this] { stay_ = group_.defer([] {}); });
      try {
        thread_ = std::thread([this, &arena] { serve(arena); });
      } catch (const std::system_error&) {
        throw std::runtime_error("a thread can't be started. Try fewer --threads");
      }
    }
    ~StaffThread() {
      stay_ = {};
      thread_.join();
    }

   private:
    void serve(tbb::task_arena& arena) {
      try {
        arena.execute([this] { group_.wait(); });
      } catch (const std::bad_alloc&) {
        // The other threads do its work.
      }
    }

    tbb::task_group group_;
    tbb::task_handle stay_;
    std::thread thread_;
  };

  tbb::task_arena arena_;
  std::deque<StaffThread> staff_;
};

}  // namespace

int core_count() { return tbb::info::default_concurrency(); }

void run_jobs(int threads, const JobSource& next) {
  constexpr auto in_order = tbb::filter_mode::serial_in_order;
  const auto take = [&](tbb::flow_control& flow) {
    Job job = next();
    if (!job) flow.stop();
    return job;
  };
  const auto work = [](const Job& job) { return job(); };
  const auto tell = [](const JobReport& report) {
    if (report) report();
  };
  StaffedArena(threads - 1).execute([&] {
    tbb::parallel_pipeline(most_jobs_under_way,
                           tbb::make_filter<void, Job>(in_order, take) &
                               tbb::make_filter<Job, JobReport>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<JobReport, void>(in_order, tell));
  });
}

struct Helpers::Waiting {
  Waiting(int threads, std::function<void()> work) : work(std::move(work)), arena(threads) {}

  std::function<void()> work;
  StaffedArena arena;
  tbb::task_group sent;
};

Helpers::Helpers(int threads, std::function<void()> work)
    : waiting_(std::make_unique<Waiting>(threads, std::move(work))) {}

Helpers::~Helpers() {
  waiting_->arena.execute([this] { waiting_->sent.wait(); });
}

void Helpers::send() {
  waiting_->arena.execute([this] { waiting_->sent.run(std::cref(waiting_->work)); });
}

}  // namespace tsumego

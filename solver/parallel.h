#pragma once

#include <cstddef>
#include <functional>
#include <memory>

// All parallel work goes through these calls. parallel.cpp gives it to oneTBB, and the web page has
// a serial version. Each throws std::runtime_error if a thread can't start.
namespace tsumego {

/// Those that this process may run on.
int core_count();

/// Called one at a time, in the order of the jobs. It may be empty.
using JobReport = std::function<void()>;
/// Called on any thread.
using Job = std::function<JobReport()>;
/// Gives the next job, or an empty one at the end. Called one at a time.
using JobSource = std::function<Job()>;

/// A slow job holds up no other, only their reports. Throws what a job or a report throws.
void run_jobs(int threads, const JobSource& next);

/// The jobs `work(0)` to `work(count - 1)`.
inline JobSource jobs_for(std::size_t count, std::function<void(std::size_t)> work) {
  return [count, work = std::move(work), next = std::size_t{0}]() mutable -> Job {
    if (next == count) return {};
    return [&work, index = next++] {
      work(index);
      return JobReport();
    };
  };
}

/// Threads that sleep until they are sent to work.
class Helpers {
 public:
  /// `work` must not throw.
  Helpers(int threads, std::function<void()> work);
  /// Waits for those that were sent.
  ~Helpers();

  /// Has one of them call `work`. One call at a time.
  void send();

 private:
  struct Waiting;
  std::unique_ptr<Waiting> waiting_;
};

}  // namespace tsumego

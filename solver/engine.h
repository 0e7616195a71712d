#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>

#include "board/symmetry.h"
#include "solver/deadline.h"
#include "solver/parallel.h"
#include "solver/prover.h"
#include "solver/search/techniques.h"
#include "solver/task.h"

namespace tsumego {

struct Network;
struct VectorTarget;

struct EngineOptions {
  /// 0 uses all cores.
  int threads = 0;
  /// For all tables together.
  std::size_t memory_bytes = std::size_t{1024} << 20U;
  /// How many problems are solved at once at most, and so share the memory. 0 means one a thread.
  int problems_at_once = 0;
  Techniques techniques;
  /// By default the widest that the machine has, and the built-in weights.
  const VectorTarget* target = nullptr;
  const Network* network = nullptr;
  /// The part of `memory_bytes` that the caller keeps for other uses.
  std::size_t spare_bytes = 0;
  /// Deadlines count nodes, and one thread searches each problem. Results are then the same on any
  /// machine.
  bool no_clock = false;
};

/// Owns the threads and the table memory. Its methods may be called from any thread.
class Engine {
 public:
  /// The memory is shared out for this many open provers a problem: its frame, and a wider one.
  static constexpr int provers_per_problem = 2;

  explicit Engine(const EngineOptions& options = {});
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  int threads() const;
  const VectorTarget& target() const;

  bool has_clock() const;
  /// By the clock or by nodes, as the options say. No limit for 0 seconds.
  Deadline deadline_in(double seconds) const;

  /// Runs the jobs on `problems_at_once` threads. Those that run out of jobs make room for helpers
  /// in the searches of the others. A job that throws interrupts the rest.
  void run(const JobSource& next);

  /// Calls both, at the same time if a thread has nothing to do. Neither may use the engine.
  void run_both(const std::function<void()>& one, const std::function<void()>& other) const;

  /// The prover must not outlive the engine. Both also throw what has stopped a helping thread.
  std::unique_ptr<Prover> open(const Task& task, const Deadline& deadline);
  /// No other thread joins this one until Prover::welcome_help. So it searches the same nodes on
  /// every run and for any number of threads, and for every task that looks the same in `view`.
  std::unique_ptr<Prover> open_alone(const Task& task, const Deadline& deadline, Symmetry view);

  /// Makes every search, now and later, run out of time. Safe in a signal handler.
  void interrupt();
  bool interrupted() const;

  /// While it lasts, long searches ask now and then whether they are still wanted, and after a no
  /// they run out of time. Only the thread that makes it may use the engine meanwhile.
  class Watch {
   public:
    Watch(Engine& engine, std::function<bool()> is_wanted);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

    bool calls_off();

   private:
    static constexpr std::chrono::milliseconds period{120};

    Engine& engine_;
    std::function<bool()> is_wanted_;
    Deadline::Clock::time_point next_look_ = Deadline::Clock::now() + period;
    bool has_called_off_ = false;
  };

 private:
  struct Resources;
  std::unique_ptr<Resources> state_;
};

}  // namespace tsumego

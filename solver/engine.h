#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>

#include "board/symmetry.h"
#include "solver/prover.h"
#include "solver/search/techniques.h"
#include "solver/task.h"

namespace tsumego {

struct Network;
struct VectorTarget;

using Deadline = std::chrono::steady_clock::time_point;

/// No limit for 0 seconds.
Deadline deadline_in(double seconds);
/// The reverse: 0 only for no limit.
double seconds_until(Deadline deadline);

/// Those that this process may run on.
int core_count();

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

  /// Calls `step` over and over on `problems_at_once` threads, each until it returns false. A
  /// thread that is done joins the searches of the others. If a step throws or a thread
  /// can't start, it interrupts the rest, and throws when they have ended.
  void run(const std::function<bool()>& step);

  /// The prover must not outlive the engine. Both also throw what has stopped a helping thread.
  std::unique_ptr<Prover> open(const Task& task, Deadline deadline);
  /// No other thread joins this one until Prover::welcome_help. So it searches the same nodes on
  /// every run and for any number of threads, and for every task that looks the same in `view`.
  std::unique_ptr<Prover> open_alone(const Task& task, Deadline deadline, Symmetry view);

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
    Deadline next_look_ = Deadline::clock::now() + period;
    bool has_called_off_ = false;
  };

 private:
  struct Resources;
  std::unique_ptr<Resources> state_;
};

}  // namespace tsumego

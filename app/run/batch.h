#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

#include "app/run/console.h"
#include "app/run/exit_status.h"
#include "app/run/input.h"
#include "problems/reader.h"
#include "solver/engine.h"

namespace tsumego {

/// Works through the input on all threads, and reports in input order. It shows progress, prints
/// notes and failures on standard error, and stops early at a signal, a closed pipe, a failing
/// thread or Engine::interrupt.
class Batch {
 public:
  /// Reports are called one at a time, so they may print and count. Keep them short.
  using Report = JobReport;
  /// Called on any thread. What it throws becomes that problem's Failure. It may return no report.
  using Work = std::function<Report(Engine&, const Problem&)>;
  /// Called for one problem at a time, in input order, and gives the work on it.
  using Plan = std::function<Work(const Problem&)>;
  /// Called like a report.
  using OnFailure = std::function<void(const Failure&)>;

  enum class Pace : std::uint8_t {
    side_by_side,
    /// One after the other, for work that calls Engine::run itself.
    in_turn,
  };

  /// Reads the first few problems.
  Batch(const Input& input, const EngineOptions& engine, Console& console,
        Pace pace = Pace::side_by_side);
  /// For entries that have been read before.
  Batch(std::vector<Entry> entries, const EngineOptions& engine, Console& console);

  /// Whether the whole input is one problem, or one failure.
  bool single() const { return ahead_count_ <= 1; }
  /// Returns `bad_input` after a failure, else `unknown` after a stop, else `ok`.
  ExitStatus run(const Work& work, const OnFailure& on_failure = {});
  ExitStatus run_planned(const Plan& plan, const OnFailure& on_failure = {});
  /// Starts no further problem, for a caller who has enough. Those under way are still reported.
  void wind_up() { is_wound_up_ = true; }
  bool interrupted() const { return interrupted_; }
  int failures() const { return failures_; }
  /// In turn: how much of the present work is done, from 0 to 1. Any thread may call it.
  void advance(double part) { part_ = part; }

 private:
  void work_through(const Plan& plan, const OnFailure& on_failure);
  std::optional<Entry> take();
  Report process(Engine& engine, Entry& entry, const Work& work, const OnFailure& on_failure);

  /// Null if the entries were given.
  const Input* input_ = nullptr;
  EngineOptions engine_options_;
  Console& console_;
  Pace pace_ = Pace::side_by_side;

  std::optional<ProblemReader> reader_;
  std::deque<Entry> ahead_;
  int ahead_count_ = 0;
  int failures_ = 0;

  std::atomic<int> done_ = 0;
  std::atomic<double> part_ = 0;
  std::atomic<int> assumed_players_ = 0;
  std::atomic<bool> interrupted_ = false;
  std::atomic<bool> is_wound_up_ = false;
};

}  // namespace tsumego

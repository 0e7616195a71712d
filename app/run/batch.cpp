#include "app/run/batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <new>
#include <utility>

#include "app/run/progress.h"
#include "app/run/watcher.h"
#include "problems/text.h"

namespace tsumego {

Batch::Batch(const Input& input, const EngineOptions& engine, Console& console, Pace pace)
    : input_(&input),
      engine_options_(engine),
      console_(console),
      pace_(pace),
      reader_(std::in_place, input.paths, input.options) {
  // With fewer problems than threads, each gets a larger share of the memory.
  int enough = 2;
  for (int problems = 0; ahead_count_ < enough;) {
    std::optional<Entry> entry = reader_->next();
    if (!entry) {
      if (pace == Pace::side_by_side) engine_options_.problems_at_once = std::max(1, problems);
      break;
    }
    problems += std::holds_alternative<Problem>(*entry) ? 1 : 0;
    ahead_count_ += std::holds_alternative<Notice>(*entry) ? 0 : 1;
    ahead_.push_back(std::move(*entry));
    if (ahead_count_ == 2) {
      enough = engine.threads > 0 ? engine.threads : core_count();
    }
  }
}

Batch::Batch(std::vector<Entry> entries, const EngineOptions& engine, Console& console)
    : engine_options_(engine),
      console_(console),
      ahead_(std::move_iterator(entries.begin()), std::move_iterator(entries.end())),
      ahead_count_(static_cast<int>(entries.size())) {}

void Batch::work_through(const Plan& plan, const OnFailure& on_failure) {
  // A closed pipe then fails the write, and what is finished can be saved.
  std::signal(SIGPIPE, SIG_IGN);
  std::optional<Progress> progress;
  if (Console::shows_progress()) progress.emplace(input_ != nullptr ? *input_ : Input());
  // The engine's threads must start after the watcher, and end after it too.
  Engine engine(engine_options_);
  const auto stop = [&] {
    interrupted_ = true;
    engine.interrupt();
  };
  const Watcher watcher(
      [&] {
        console_.show_progress(progress ? progress->line(done_, part_) : "");
        if (console_.is_closed()) stop();
      },
      stop);
  const auto next = [&]() -> Job {
    std::optional<Entry> entry = engine.interrupted() || is_wound_up_ ? std::nullopt : take();
    if (!entry) return {};
    const auto* const problem = std::get_if<Problem>(&*entry);
    Work work = problem != nullptr ? plan(*problem) : Work();
    return [&, work = std::move(work), entry = std::move(*entry)]() mutable {
      part_ = 0;
      return process(engine, entry, work, on_failure);
    };
  };
  pace_ == Pace::side_by_side ? engine.run(next) : run_jobs(1, next);
  if (engine.interrupted()) interrupted_ = true;
}

ExitStatus Batch::run(const Work& work, const OnFailure& on_failure) {
  return run_planned([&](const Problem& /*problem*/) { return Work(std::cref(work)); }, on_failure);
}

ExitStatus Batch::run_planned(const Plan& plan, const OnFailure& on_failure) {
  bool has_failed = true;
  try {
    work_through(plan, on_failure);
    has_failed = false;
  } catch (const CommandError&) {
    throw;
  } catch (const std::bad_alloc&) {
    console_.warn(lack_of_memory);
  } catch (const std::exception& error) {
    console_.warn("tsumego: " + printable(error.what()));
  }
  if (has_failed) interrupted_ = true;
  console_.show_progress("");
  if (assumed_players_ > 0) {
    console_.warn(fmt::format(
        "note: nothing says who plays{}, so Black does. --to-play chooses",
        single() ? "" : fmt::format(" in {} of the problems", assumed_players_.load())));
  }
  if (interrupted_) console_.warn("Interrupted.");
  if (failures_ > 0 || has_failed) return ExitStatus::bad_input;
  return interrupted_ ? ExitStatus::unknown : ExitStatus::ok;
}

std::optional<Entry> Batch::take() {
  if (ahead_.empty()) return reader_ ? reader_->next() : std::nullopt;
  Entry entry = std::move(ahead_.front());
  ahead_.pop_front();
  return entry;
}

Batch::Report Batch::process(Engine& engine, Entry& entry, const Work& work,
                             const OnFailure& on_failure) {
  if (auto* note = std::get_if<Notice>(&entry)) {
    return [this, message = std::move(note->message)] { console_.warn("note: " + message); };
  }
  if (const auto* problem = std::get_if<Problem>(&entry)) {
    try {
      Report report = work(engine, *problem);
      if (input_ != nullptr && problem->player_source == PlayerSource::assumed) ++assumed_players_;
      ++done_;
      return report;
    } catch (const std::bad_alloc&) {
      entry = Failure{problem->place, lack_of_memory, nullptr};
    } catch (const std::exception& error) {
      entry = Failure{problem->place, error.what(), nullptr};
    }
  }
  ++done_;
  return [this, &on_failure, failure = std::get<Failure>(std::move(entry))] {
    ++failures_;
    if (on_failure) on_failure(failure);
    console_.warn(failure.place.describe(failure.message));
  };
}

}  // namespace tsumego

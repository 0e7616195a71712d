#include "app/run/journal.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <mutex>
#include <optional>
#include <tuple>
#include <utility>

#include "app/report/json_report.h"
#include "app/run/exit_status.h"
#include "app/run/journal_file.h"
#include "app/run/journal_review.h"
#include "app/run/journal_state.h"

namespace tsumego {
namespace {

using Finish = JournalEntry::Finish;

std::string run_id(const Journal::Run& run) {
  constexpr std::size_t digits = 12;
  const auto number = [](std::optional<Color> color) {
    return color ? static_cast<int>(*color) : -1;
  };
  const ReadOptions& read = run.input.options;
  std::string text =
      fmt::format("{}\n{}\n{} {} {}\n{}\n{}\n{}\n{}", run.verb, fmt::join(run.input.paths, "\n"),
                  number(read.to_play), run.input.both_players, read.move.value_or(-1),
                  fmt::join(run.search.targets, ","), fmt::join(run.search.region, ","),
                  number(run.search.defender), fmt::join(run.options, " "));
  if (run.search.thorough) text += "\nthorough";
  if (run.search.aim) text += fmt::format("\ngoal {}", static_cast<int>(*run.search.aim));
  return key_text(key_of(text)).substr(0, digits);
}

/// Input that can be read only once has no known end.
std::string numbers_of(const Input& input) {
  constexpr int open_end = std::numeric_limits<int>::max();
  // Every line repeats them.
  constexpr std::size_t most_ranges = 8;
  auto ranges = input.options.only;
  if (ranges.size() > most_ranges) return {};
  if (ranges.empty()) ranges.emplace_back(1, open_end);
  const int end = input.can_be_read_twice() ? count_problems(input.paths, input.options) : open_end;
  std::string text;
  for (auto [first, last] : ranges) {
    last = std::min(last, end);
    if (first > last) continue;
    text += fmt::format("{}{}-{}", text.empty() ? "" : ",", first,
                        last == open_end ? "" : std::to_string(last));
  }
  return text;
}

/// A line that was there when the run began.
struct Stored {
  JournalKey key;
  std::int64_t slot;
  JournalFile::Extent extent;
  Worth worth;
  bool is_reusable;
};

/// The last of the sorted lines that has this value.
template <class Field>
const Stored* find_last(const std::vector<Stored>& lines, const Field& value,
                        Field Stored::*field) {
  const auto after = std::ranges::upper_bound(lines, value, {}, field);
  return after != lines.begin() && after[-1].*field == value ? &after[-1] : nullptr;
}

}  // namespace

class Journal::Open {
 public:
  Open(const std::string& path, const Run& run, Console& console)
      : file_(path, JournalFile::Access::append),
        console_(console),
        both_players_(run.input.both_players) {
    own_.run = run_id(run);
    own_.time = run.search.seconds;
    own_.for_out = run.for_out;
    const Shard shard = run.input.options.shard;
    if (shard.count > 1) own_.shard = fmt::format("{}/{}", shard.index, shard.count);
    file_.scan(console, [this](const JournalEntry& entry, JournalFile::Extent extent) {
      const Stored line{entry.stamp.key, slot_of(entry.number, entry.stamp.turn), extent,
                        entry.worth(), can_reuse(entry)};
      if (line.is_reusable) by_key_.push_back(line);
      if (entry.stamp.run == own_.run) by_slot_.push_back(line);
    });
    std::ranges::stable_sort(by_key_, {},
                             [](const Stored& line) { return std::tie(line.key, line.worth); });
    std::ranges::stable_sort(by_slot_, {}, &Stored::slot);
    own_.numbers = numbers_of(run.input);
  }

  template <class Result, class Print, class Search>
  Result result(Engine& engine, const Problem& problem, Color to_play, JournalKey key,
                std::optional<Result> (*restore)(std::string_view, const Problem&),
                const Print& json, const Search& search) {
    // What the clock has cut short is not the same on any machine.
    if (!engine.has_clock()) key = key_of(key_text(key) + " without a clock");
    Stamp stamp = own_;
    stamp.key = key;
    if (both_players_) stamp.turn = to_play == Color::black ? 1 : 2;
    const auto line_of = [&](const Result& found, const Stamp& under) {
      return journal_line(json(found), under, state_of(problem, found));
    };

    const Stored* newest = newest_at(problem.place.number, stamp.turn);
    const Stored* best = find_last(by_key_, key, &Stored::key);
    // Twins share a key, and each keeps its own line.
    if (best != nullptr && newest != nullptr && newest->key == key && newest->is_reusable &&
        newest->worth == best->worth) {
      best = newest;
    }
    const std::string line = best == nullptr ? "" : file_.read(best->extent);
    const std::optional<JournalEntry> entry = line.empty() ? std::nullopt : read_entry(line);
    if (std::optional<Result> stored = entry ? restore(line, problem) : std::nullopt) {
      ++reused_;
      // A problem that was moved or renamed needs a new line, as `merge` sees no input.
      if (best != newest || line_of(*stored, entry->stamp) != line + '\n') {
        stamp.time = entry->stamp.time;
        stamp.solver = entry->stamp.solver;
        stamp.for_out = entry->stamp.for_out;
        if (!append(line_of(*stored, stamp))) engine.interrupt();
      }
      return std::move(*stored);
    }

    Result found = search();
    // An interrupted search has not had its time, whatever it returns.
    if (!engine.interrupted() && !append(line_of(found, stamp))) engine.interrupt();
    return found;
  }

  void record(const Failure& failure) {
    const std::string json = json_line(failure);
    Stamp stamp = own_;
    stamp.key = key_of(json);
    const Stored* newest = newest_at(failure.place.number, 0);
    if (newest == nullptr || newest->key != stamp.key) append(journal_line(json, stamp, {}));
  }

  void finish() {
    if (reused_ > 0) {
      console_.warn(fmt::format("note: {} result{} came from the journal", reused_.load(),
                                reused_ == 1 ? "" : "s"));
    }
    if (!error_.empty()) throw CommandError(error_);
    file_.sync();
  }

 private:
  bool can_reuse(const JournalEntry& entry) const {
    const Stamp& stamp = entry.stamp;
    if (entry.finish == Finish::answered) return stamp.for_out || !own_.for_out;
    const bool had_as_long = stamp.time == 0 || (own_.time != 0 && stamp.time >= own_.time);
    if (!had_as_long || stamp.solver < own_.solver) return false;
    if (entry.finish == Finish::provisional) return stamp.for_out || !own_.for_out;
    // What `--out` needs takes time too.
    return entry.finish == Finish::unknown && stamp.for_out == own_.for_out;
  }

  const Stored* newest_at(int number, int turn) const {
    return find_last(by_slot_, slot_of(number, turn), &Stored::slot);
  }

  bool append(const std::string& line) {
    try {
      file_.append(line);
      return true;
    } catch (const CommandError& error) {
      const std::lock_guard lock(failing_);
      error_ = error.what();
      return false;
    }
  }

  JournalFile file_;
  Console& console_;
  bool both_players_;
  Stamp own_;
  /// The lines that can be reused, with the best of each key last.
  std::vector<Stored> by_key_;
  /// The lines of this run, with the newest of each slot last.
  std::vector<Stored> by_slot_;
  std::atomic<int> reused_ = 0;
  std::mutex failing_;
  std::string error_;
};

Journal::Journal() = default;
Journal::~Journal() = default;

void Journal::open(const std::string& path, const Run& run, Console& console) {
  path_ = path;
  if (path_.empty()) return;
  if (path_ == "-") throw CommandError("--journal needs a file; --json prints the results");
  open_ = std::make_unique<Open>(path_, run, console);
}

std::vector<std::string> Journal::with(std::vector<std::string> paths) const {
  if (open_) paths.push_back(path_);
  return paths;
}

Solution Journal::solution(Engine& engine, const Problem& problem, const Request& request,
                           const std::function<Solution()>& search) {
  if (!open_) return search();
  const auto json = [&](const Solution& found) {
    return json_line(problem, found, request.detail);
  };
  return open_->result(engine, problem, request.to_play, solve_key(request), restore_solution, json,
                       [&] {
                         // A report must round its times as it will when they come from the
                         // journal.
                         Solution found = search();
                         found.seconds = rounded_seconds(found.seconds);
                         return found;
                       });
}

verify::Verification Journal::verification(Engine& engine, const Problem& problem,
                                           const Request& request, const Baseline& baseline,
                                           const std::function<verify::Verification()>& search) {
  if (!open_) return search();
  const auto json = [&](const verify::Verification& found) {
    return json_line(Checked{problem, found, baseline});
  };
  return open_->result(engine, problem, request.to_play, verify_key(request, problem),
                       restore_verification, json, search);
}

Review Journal::review(Engine& engine, const Problem& problem, const PlayedGame& game,
                       const ReviewOptions& options, const std::function<Review()>& search) {
  if (!open_) return search();
  const auto json = [&](const Review& found) { return json_line(problem, found); };
  return open_->result(engine, problem, problem.to_play, review_key(game, options), restore_review,
                       json, search);
}

void Journal::record(const Failure& failure) {
  if (open_) open_->record(failure);
}

void Journal::finish() {
  if (open_) open_->finish();
}

}  // namespace tsumego

#include "app/run/merge.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <deque>
#include <limits>
#include <map>
#include <optional>
#include <set>

#include "app/run/input.h"
#include "app/run/journal_file.h"
#include "app/run/output_file.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using Finish = JournalEntry::Finish;
using Ranges = std::vector<std::pair<int, int>>;

struct MergedLine {
  JournalKey key;
  JournalFile::Extent extent;
  Worth worth;
  int journal;
  int number;
  int turn;
  Finish finish;
};

/// The lines of one command, over all its shards and restarts.
struct MergedRun {
  std::map<std::int64_t, MergedLine> lines;
  /// Stamp::numbers and Stamp::shard, as they were met.
  std::set<std::string> numbers;
  std::set<std::string> shards;
  /// Problems that two journals have under different keys.
  int disputed = 0;

  void add(const JournalEntry& entry, const MergedLine& line) {
    if (!entry.stamp.numbers.empty()) numbers.insert(entry.stamp.numbers);
    if (!entry.stamp.shard.empty()) shards.insert(entry.stamp.shard);
    if (line.finish == Finish::error) lines.erase(slot_of(line.number, 2));
    MergedLine& kept = lines.try_emplace(slot_of(line.number, line.turn), line).first->second;
    if (kept.key != line.key && kept.journal != line.journal) ++disputed;
    if (kept.key != line.key || line.worth >= kept.worth) kept = line;
  }

  /// Sorted by their starts.
  Ranges expected() const {
    Ranges ranges;
    for (const std::string& text : numbers) {
      try {
        parse_ranges(text, ranges);
      } catch (const CommandError& error) {
        throw CommandError(fmt::format("a journal's run.numbers is damaged: {}", error.what()));
      }
    }
    for (auto& [first, last] : ranges) {
      if (last == std::numeric_limits<int>::max()) last = lines.rbegin()->second.number;
    }
    std::ranges::sort(ranges);
    return ranges;
  }

  /// Not so for standard input, and for a long list of `--only`.
  bool knows_its_end() const {
    return std::ranges::any_of(numbers,
                               [](const std::string& text) { return !text.ends_with('-'); });
  }

  Ranges missing() const {
    std::vector<int> present;
    for (const auto& [slot, line] : lines) {
      const bool lacks_reply = line.turn == 1 && !lines.contains(slot + 1);
      if (line.turn != 2 && !lacks_reply) present.push_back(line.number);
    }
    Ranges gaps;
    std::int64_t next = 1;
    for (const auto& [first, last] : expected()) {
      for (next = std::max<std::int64_t>(next, first); next <= last;) {
        const auto found = std::ranges::lower_bound(present, next);
        const int end = found == present.end() ? last : std::min(last, *found - 1);
        if (end >= next) gaps.emplace_back(next, end);
        next = std::max<std::int64_t>(next, end) + 1;
      }
    }
    return gaps;
  }

  /// The number of shards, if all lines agree on it.
  std::optional<int> shard_count() const {
    std::set<std::optional<int>> counts;
    for (std::string_view shard : shards) {
      take_until(shard, "/");
      counts.insert(parse_number(shard));
    }
    return counts.size() == 1 && *counts.begin() > 0 ? *counts.begin() : std::nullopt;
  }
};

/// As `--only` and Slurm's `--array` take them.
std::string ranges_text(const Ranges& ranges) {
  std::string text;
  for (const auto& [first, last] : ranges) {
    text += fmt::format("{}{}", text.empty() ? "" : ",", first);
    if (last > first) text += fmt::format("-{}", last);
  }
  return text;
}

/// Sorted, with ranges that touch made one.
Ranges joined(Ranges ranges) {
  std::ranges::sort(ranges);
  Ranges result;
  for (const auto& [first, last] : ranges) {
    if (result.empty() || first - 1 > result.back().second) result.emplace_back(first, last);
    result.back().second = std::max(result.back().second, last);
  }
  return result;
}

Ranges shards_of(const Ranges& numbers, int count) {
  const Shard shard{1, count};
  Ranges owners;
  for (const auto& [first, last] : numbers) {
    const int from = shard.owner(first);
    const int to = shard.owner(last);
    if (last - first >= count) return {{1, count}};
    owners.emplace_back(from, from <= to ? to : count);
    if (from > to) owners.emplace_back(1, to);
  }
  return joined(std::move(owners));
}

/// Every journal stays open, and a job array may have more than the usual 1,024.
void allow_many_files() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

class Merger {
 public:
  explicit Merger(const std::vector<std::string>& paths) : paths_(paths) {}

  ExitStatus merge(const std::string& out_path, Console& console) {
    if (out_path != "-") out_.emplace(out_path, paths_);
    allow_many_files();
    ExitStatus status = ExitStatus::ok;
    for (int journal = 0; journal < std::ssize(paths_); ++journal) {
      status = status | read(journal, console);
    }
    if (runs_.empty()) {
      console.warn("The journals hold no result.");
      return status | ExitStatus::unknown;
    }
    for (const MergedRun& run : runs_) write(run, console);
    if (out_) out_->commit();
    for (const MergedRun& run : runs_) status = status | report(run, console);
    return status;
  }

 private:
  ExitStatus read(int journal, Console& console) {
    try {
      files_.emplace_back();
      files_.back().emplace(paths_[journal], JournalFile::Access::read);
      files_.back()->scan(console, [&](const JournalEntry& entry, JournalFile::Extent extent) {
        const Stamp& stamp = entry.stamp;
        const auto [place, is_new] = run_places_.try_emplace(stamp.run, runs_.size());
        if (is_new) runs_.emplace_back();
        runs_[place->second].add(entry, {stamp.key, extent, entry.worth(), journal, entry.number,
                                         stamp.turn, entry.finish});
      });
      return ExitStatus::ok;
    } catch (const CommandError& error) {
      console.warn(printable(error.what()));
      return ExitStatus::bad_input;
    }
  }

  void write(const MergedRun& run, Console& console) {
    for (const auto& [slot, line] : run.lines) {
      const std::string text = std::string(trimmed(files_[line.journal]->read(line.extent))) + '\n';
      if (out_) {
        out_->write(text);
      } else {
        console.print(safe_for_output(text));
      }
    }
  }

  ExitStatus report(const MergedRun& run, Console& console) const {
    std::array<std::int64_t, 4> counts{};
    for (const auto& [slot, line] : run.lines) ++counts[static_cast<int>(line.finish)];
    const auto [unreadable, unknown, provisional, answered] = counts;
    const Ranges gaps = run.missing();
    std::int64_t missing = 0;
    for (const auto& [first, last] : gaps) missing += last - first + 1;

    const std::string& name = paths_[run.lines.begin()->second.journal];
    console.warn(
        fmt::format("{}{} answered, {} unknown, {} unreadable, {} missing.",
                    runs_.size() == 1 ? "" : fmt::format("The run in {}: ", printable(name)),
                    answered + provisional, unknown, unreadable, missing));
    if (missing > 0) console.warn("Missing problems: " + ranges_text(joined(gaps)));
    if (const std::optional<int> count = run.shard_count(); count && missing > 0) {
      console.warn(
          fmt::format("Unfinished shards of {}: {}", *count, ranges_text(shards_of(gaps, *count))));
    }
    if (!run.knows_its_end()) {
      console.warn("note: the journals don't say where the input ends, so more may be missing");
    }
    if (run.disputed > 0) {
      console.warn(fmt::format(
          "note: the journals had different input for {} of the problems, and the later one counts",
          run.disputed));
    }
    return (unreadable > 0 ? ExitStatus::bad_input : ExitStatus::ok) |
           (unknown + missing > 0 ? ExitStatus::unknown : ExitStatus::ok);
  }

  const std::vector<std::string>& paths_;
  std::optional<OutputFile> out_;
  /// One for each path.
  std::deque<std::optional<JournalFile>> files_;
  std::vector<MergedRun> runs_;
  std::map<std::string, std::size_t> run_places_;
};

}  // namespace

ExitStatus merge_journals(const std::vector<std::string>& paths, const std::string& out_path,
                          Console& console) {
  return Merger(paths).merge(out_path, console);
}

}  // namespace tsumego

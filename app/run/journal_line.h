#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "app/run/journal_key.h"

namespace tsumego {

/// Goes up with each change that may settle what an earlier solver left unknown or provisional.
inline constexpr int solver_revision = 7;

/// What a journal's line says beside its result.
struct Stamp {
  JournalKey key{};
  /// Stands for the verb, the paths and the options. All shards of a run have the same.
  std::string run;
  /// The numbers of the whole run's problems, as `--only` takes them. It may be empty.
  std::string numbers;
  /// Such as "2/8", or empty.
  std::string shard;
  /// `--time`.
  double time = 0;
  /// It holds what `--out` needs: the solution tree, or the corrections.
  bool for_out = false;
  /// Under `--to-play both`: 1 for Black's result and 2 for White's. Otherwise 0.
  int turn = 0;
  /// 0 in version 1 of the format.
  int solver = solver_revision;
};

/// Of two lines for the same question, the one with the greater says more.
using Worth = std::tuple<bool, int, double, int, bool>;

/// All of a line that is needed to choose among lines.
struct JournalEntry {
  /// A provisional answer is only probable.
  enum class Finish : std::uint8_t { error, unknown, provisional, answered };

  Stamp stamp;
  int number = 1;
  Finish finish = Finish::answered;

  Worth worth() const;
};

/// Tells the results of one run apart, and orders them as the input does.
constexpr std::int64_t slot_of(int number, int turn) {
  return 2 * std::int64_t{number} + (turn == 2 ? 1 : 0);
}

class LaterJournalVersion : public std::exception {};

/// Adds to a line of `--json`. `state` is a JSON object, or empty.
std::string journal_line(std::string_view json_line, const Stamp& stamp, std::string_view state);
/// Nothing for a line that is damaged, or is no journal's. Throws LaterJournalVersion.
std::optional<JournalEntry> read_entry(std::string_view line);
/// Whether it is JSON, and so lacks nothing but its line end.
bool is_whole_line(std::string_view text);
/// Whether this may be what an interrupted write left of a line.
bool is_torn_line(std::string_view text);

}  // namespace tsumego

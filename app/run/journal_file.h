#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "app/run/console.h"
#include "app/run/journal_line.h"

namespace tsumego {

/// A journal on the disk. Whole lines are only ever added, under a lock, so any thread and any
/// number of processes may use one at once. Every method throws CommandError.
class JournalFile {
 public:
  enum class Access : std::uint8_t { read, append };

  /// Where a line stands, without its end.
  struct Extent {
    std::int64_t offset = 0;
    std::int64_t length = 0;
  };
  using Visit = std::function<void(const JournalEntry&, Extent)>;

  /// `append` makes the file if it is missing.
  JournalFile(std::string path, Access access);
  JournalFile(const JournalFile&) = delete;
  JournalFile& operator=(const JournalFile&) = delete;
  ~JournalFile();

  /// Visits the sound lines and notes the others. It refuses a file that is no journal, so call it
  /// before `append`.
  void scan(Console& console, const Visit& visit) const;
  std::string read(Extent extent) const;
  /// Adds the line whole or not at all, in place of a torn last line.
  void append(std::string_view line);
  void sync();

 private:
  class Lock;

  std::int64_t size() const;
  /// What follows the last line end.
  Extent tail() const;
  /// Returns the new size.
  std::int64_t mend_tail();
  [[noreturn]] void fail(std::string_view deed, int error) const;

  std::string path_;
  int descriptor_ = -1;
  std::mutex appending_;
  std::atomic<std::chrono::steady_clock::time_point> synced_ = std::chrono::steady_clock::now();
};

}  // namespace tsumego

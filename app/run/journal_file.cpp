#include "app/run/journal_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <tuple>
#include <utility>

#include "app/run/exit_status.h"
#include "problems/limits.h"
#include "problems/text.h"

namespace tsumego {
namespace {

/// Why the file can't serve as a journal, or empty.
std::string_view unfitness(int descriptor) {
  struct stat own {};
  if (fstat(descriptor, &own) != 0 || !S_ISREG(own.st_mode)) return "must be a plain file";
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat other {};
    if (fstat(stream, &other) == 0 && other.st_dev == own.st_dev && other.st_ino == own.st_ino) {
      return "can't also take what the command prints";
    }
  }
  return {};
}

}  // namespace

/// Some cluster file systems have no locks. A journal with one writer needs none.
class JournalFile::Lock {
 public:
  Lock(int descriptor, int kind) : descriptor_(descriptor) {
    while (flock(descriptor_, kind) != 0 && errno == EINTR) {
    }
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock() { flock(descriptor_, LOCK_UN); }

 private:
  int descriptor_;
};

JournalFile::JournalFile(std::string path, Access access) : path_(std::move(path)) {
  const bool appends = access == Access::append;
  // Without O_NONBLOCK, opening a pipe would wait for its other end.
  const int mode = (appends ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY) | O_CLOEXEC | O_NONBLOCK;
  descriptor_ = open(path_.c_str(), mode, 0666);
  if (descriptor_ < 0) fail(appends ? "written" : "read", errno);
  if (const std::string_view why = unfitness(descriptor_); !why.empty()) {
    close(descriptor_);
    throw CommandError(fmt::format("{}: a journal {}", path_, why));
  }
}

JournalFile::~JournalFile() { close(descriptor_); }

void JournalFile::scan(Console& console, const Visit& visit) const {
  std::int64_t lines = 0;
  std::int64_t damaged = 0;
  std::int64_t first_damaged = 0;
  bool has_entry = false;
  bool has_foreign_line = false;
  const auto take = [&](std::string_view line, std::int64_t offset) {
    ++lines;
    if (trimmed(line).empty()) return;
    if (const std::optional<JournalEntry> entry = read_entry(line)) {
      has_entry = true;
      visit(*entry, {offset, std::ssize(line)});
      return;
    }
    if (damaged++ == 0) first_damaged = lines;
    has_foreign_line = has_foreign_line || !is_torn_line(line);
  };

  try {
    // Another run may replace the tail, but what comes before it stays as it is.
    const auto [end, last] = [&] {
      const Lock lock(descriptor_, LOCK_SH);
      const Extent extent = tail();
      return std::pair(extent.offset, read(extent));
    }();
    std::string rest;
    for (std::int64_t at = 0; at < end;) {
      const std::int64_t length = std::min<std::int64_t>(limits::mebibyte, end - at);
      std::size_t start = 0;
      const std::int64_t offset = at - std::ssize(rest);
      rest += read({at, length});
      at += length;
      for (std::size_t stop = 0; (stop = rest.find('\n', start)) != std::string::npos;
           start = stop + 1) {
        take(std::string_view(rest).substr(start, stop - start),
             offset + static_cast<std::int64_t>(start));
      }
      rest.erase(0, start);
    }
    take(last, end);
  } catch (const LaterJournalVersion&) {
    throw CommandError(fmt::format("{}:{}: this line is from a later version", path_, lines));
  }

  if (has_foreign_line && !has_entry) {
    throw CommandError(
        fmt::format("{}: this is not a journal that --journal wrote, and is left as it is", path_));
  }
  if (damaged == 0) return;
  console.warn(printable(fmt::format(
      "note: {}:{}: this line is cut short or damaged, and is passed over{}", path_, first_damaged,
      damaged == 1 ? "" : fmt::format(", with {} more like it", damaged - 1))));
}

std::string JournalFile::read(Extent extent) const {
  std::string bytes(extent.length, '\0');
  for (std::int64_t done = 0; done < extent.length;) {
    const ssize_t count =
        pread(descriptor_, bytes.data() + done, extent.length - done, extent.offset + done);
    if (count < 0 && errno != EINTR) fail("read", errno);
    if (count == 0) throw CommandError(path_ + ": another program cut the journal short");
    if (count > 0) done += count;
  }
  return bytes;
}

void JournalFile::append(std::string_view line) {
  {
    const std::lock_guard guard(appending_);
    const Lock lock(descriptor_, LOCK_EX);
    const std::int64_t before = mend_tail();
    if (const int error = write_all(descriptor_, line)) {
      // If this fails too, the next run finds a torn line.
      std::ignore = ftruncate(descriptor_, before);
      fail("written", error);
    }
  }
  // A written line outlasts the process. Syncing each would cost more than most problems do.
  const auto now = std::chrono::steady_clock::now();
  auto last = synced_.load();
  if (now - last > std::chrono::seconds(1) && synced_.compare_exchange_strong(last, now)) sync();
}

void JournalFile::sync() {
  if (fdatasync(descriptor_) != 0 && errno != EINVAL) fail("written", errno);
}

std::int64_t JournalFile::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) fail("read", errno);
  return status.st_size;
}

JournalFile::Extent JournalFile::tail() const {
  constexpr std::int64_t largest_step = limits::mebibyte;
  const std::int64_t end = size();
  std::int64_t start = end;
  for (std::int64_t step = 1; start > 0; step = std::min(32 * step, largest_step)) {
    const std::int64_t length = std::min(step, start);
    start -= length;
    const std::size_t line_end = read({start, length}).rfind('\n');
    if (line_end == std::string::npos) continue;
    start += static_cast<std::int64_t>(line_end) + 1;
    break;
  }
  return {start, end - start};
}

std::int64_t JournalFile::mend_tail() {
  const Extent last = tail();
  if (last.length == 0) return last.offset;
  if (is_whole_line(read(last))) {
    if (const int error = write_all(descriptor_, "\n")) fail("written", error);
  } else if (ftruncate(descriptor_, last.offset) != 0) {
    fail("written", errno);
  }
  return size();
}

void JournalFile::fail(std::string_view deed, int error) const {
  throw CommandError(fmt::format("{}: the journal can't be {}: {}", path_, deed,
                                 std::generic_category().message(error)));
}

}  // namespace tsumego

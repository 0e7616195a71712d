#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <string_view>

namespace tsumego {

/// Writes all of the bytes, and returns 0 or the errno.
int write_all(int descriptor, std::string_view bytes);

/// For printing a whole file: on a terminal, its control characters are replaced.
std::string safe_for_output(std::string_view text);

/// Standard output, which is buffered, and standard error, which may show a line of progress.
/// Any thread may use it.
class Console {
 public:
  void print(std::string_view text);
  /// One line on standard error. A file's text must have been made printable.
  void warn(std::string_view line);
  void flush();
  /// Flushes, and throws CommandError if output was lost that somebody still wanted.
  void finish();
  /// Whether standard output has failed, so that more work is in vain.
  bool is_closed() const { return error_ != 0; }

  static bool out_is_terminal();
  static bool shows_progress();
  /// Flushes, and keeps this line below the output until more is written. Empty clears it.
  void show_progress(std::string_view line);

 private:
  void write_buffer();
  void clear_progress();

  std::mutex mutex_;
  std::string buffer_;
  bool progress_shown_ = false;
  std::atomic<int> error_ = 0;
};

}  // namespace tsumego

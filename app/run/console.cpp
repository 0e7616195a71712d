#include "app/run/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include <sys/uio.h>
#include <array>
#include "app/run/exit_status.h"
#include "problems/text.h"

namespace tsumego {

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) bytes.remove_prefix(written);
  }
  return 0;
}

std::string safe_for_output(std::string_view text) {
  if (!Console::out_is_terminal()) return std::string(text);
  std::string result;
  while (!text.empty()) result += printable(take_line(text)) + '\n';
  return result;
}

void Console::print(std::string_view text) {
  constexpr std::size_t buffer_size = 32768;
  const std::lock_guard lock(mutex_);
  buffer_ += text;
  if (buffer_.size() >= buffer_size) write_buffer();
}

void Console::warn(std::string_view line) {
  const std::lock_guard lock(mutex_);
  write_buffer();
  clear_progress();
  // It may be the lack of memory that is to be told.
  std::array<iovec, 2> parts{
      {{const_cast<char*>(line.data()), line.size()}, {const_cast<char*>("\n"), 1}}};
  while (writev(STDERR_FILENO, parts.data(), parts.size()) < 0 && errno == EINTR) {
  }
}

void Console::flush() {
  const std::lock_guard lock(mutex_);
  write_buffer();
}

void Console::finish() {
  const std::lock_guard lock(mutex_);
  write_buffer();
  if (error_ == 0 || error_ == EPIPE) return;
  throw CommandError("standard output can't be written: " +
                     std::generic_category().message(error_));
}

bool Console::out_is_terminal() { return isatty(STDOUT_FILENO) == 1; }

bool Console::shows_progress() { return isatty(STDERR_FILENO) == 1; }

void Console::show_progress(std::string_view line) {
  const std::lock_guard lock(mutex_);
  write_buffer();
  clear_progress();
  // A line that wraps could not be cleared.
  if (winsize size{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    line = line.substr(0, size.ws_col - 1);
  }
  write_all(STDERR_FILENO, line);
  progress_shown_ = !line.empty();
}

void Console::write_buffer() {
  if (buffer_.empty()) return;
  clear_progress();
  if (error_ == 0) error_ = write_all(STDOUT_FILENO, buffer_);
  buffer_.clear();
}

void Console::clear_progress() {
  if (std::exchange(progress_shown_, false)) write_all(STDERR_FILENO, "\r\x1B[K");
}

}  // namespace tsumego

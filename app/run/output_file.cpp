#include "app/run/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <utility>

#include "app/run/console.h"
#include "app/run/exit_status.h"
#include "problems/sources.h"
#include "problems/text.h"

namespace tsumego {
namespace {

namespace fs = std::filesystem;

constexpr mode_t new_file_mode = 0666;

bool is_read_from(const fs::path& file, const std::string& input) {
  std::error_code ignored;
  if (fs::equivalent(file, input == "-" ? "/dev/stdin" : input, ignored)) return true;
  if (!is_read_in_folders(file.string())) return false;
  for (fs::path folder = file; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::equivalent(folder, input, ignored)) return true;
  }
  return false;
}

std::string temporary_name(const fs::path& path) {
  return (path.parent_path() / fmt::format(".tsumego-{}.tmp", getpid())).string();
}

}  // namespace

OutputFile::OutputFile(const std::string& path, const std::vector<std::string>& inputs,
                       std::string_view flag)
    : name_(path) {
  struct stat status {};
  replaces_ = stat(path.c_str(), &status) == 0;
  direct_ = replaces_ && !S_ISREG(status.st_mode);
  if (direct_) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail(errno);
    return;
  }
  if (!replaces_ && errno != ENOENT) fail(errno);
  if (path.ends_with('/')) fail(EISDIR);
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  if (error) fail(error.value());
  path_ = real.string();
  if (replaces_) {
    for (const std::string& input : inputs) {
      if (!is_read_from(real, input)) continue;
      throw CommandError(fmt::format("{}: this is an input, so give {} another name", path, flag));
    }
    if (access(path.c_str(), W_OK) != 0) fail(errno);
  }
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) {
    descriptor_ = open(real.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
  }
#endif
  if (descriptor_ < 0) {
    temporary_ = temporary_name(real);
    descriptor_ = open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
  }
  if (descriptor_ < 0) fail(errno);
  if (replaces_) fchmod(descriptor_, status.st_mode & 0777U);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_size = 65536;
  buffer_ += bytes;
  if (buffer_.size() >= buffer_size) flush();
}

void OutputFile::commit() {
  flush();
  if (direct_) return;
  // The old file must not go before the new one is on the disk.
  if (replaces_ && fsync(descriptor_) != 0) fail(errno);
  if (temporary_.empty()) {
    const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
    const std::string name = temporary_name(path_);
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) fail(errno);
    temporary_ = name;
  }
  if (close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (rename(temporary_.c_str(), path_.c_str()) != 0) fail(errno);
  temporary_.clear();
}

void OutputFile::commit(bool is_partial, std::string_view what, Console& console) {
  if (!is_partial) return commit();
  int attempt = 1;
  while (!direct_ && fs::exists(partial_path(attempt))) ++attempt;
  if (!direct_) path_ = name_ = partial_path(attempt);
  commit();
  console.warn(fmt::format("The finished {} are in {}", what, printable(name_)));
}

void OutputFile::remove_partials() const {
  std::error_code ignored;
  for (int attempt = 1; !direct_ && fs::remove(partial_path(attempt), ignored); ++attempt) {
  }
}

std::string OutputFile::partial_path(int attempt) const {
  fs::path path = path_;
  return path.replace_extension(fmt::format(
      ".partial{}{}", attempt == 1 ? "" : std::to_string(attempt), path.extension().string()));
}

void OutputFile::flush() {
  if (const int error = write_all(descriptor_, buffer_)) fail(error);
  buffer_.clear();
}

void OutputFile::fail(int error) const {
  throw CommandError(
      fmt::format("{}: can't be written: {}", name_, std::generic_category().message(error)));
}

void make_folder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error)
    throw CommandError(fmt::format("{}: can't be made a folder: {}", path, error.message()));
}

}  // namespace tsumego

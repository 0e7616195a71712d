#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "app/run/console.h"

namespace tsumego {

/// A file that appears whole at `commit`, or not at all. Every method throws CommandError.
class OutputFile {
 public:
  /// Fails at once if the path can't be written, or is one of the `inputs` or a file in one of
  /// their folders. A device or a pipe is written directly.
  OutputFile(const std::string& path, const std::vector<std::string>& inputs,
             std::string_view flag = "--out");
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();
  /// After an interrupted run it takes a name that is still free, such as "solved.partial.sgf", and
  /// tells the user where `what` is.
  void commit(bool is_partial, std::string_view what, Console& console);
  /// Removes what earlier runs left under those names, for a run that has finished their work.
  void remove_partials() const;

 private:
  std::string partial_path(int attempt) const;
  void flush();
  [[noreturn]] void fail(int error) const;

  /// As the user gave it.
  std::string name_;
  /// With links followed.
  std::string path_;
  /// Empty while the file has no name, so that nothing is left if the process is killed.
  std::string temporary_;
  bool direct_ = false;
  bool replaces_ = false;
  int descriptor_ = -1;
  std::string buffer_;
};

/// Makes the folder and its parents, where they are missing.
void make_folder(const std::string& path);

}  // namespace tsumego

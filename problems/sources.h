#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tsumego {

/// A file that may hold problems.
struct Source {
  enum class State : std::uint8_t { unread, read, unreadable, passed_over };

  std::string name;
  State state = State::unread;
  /// The bytes of a file that was read, or why it is unreadable or passed over.
  std::string content;
  /// Holding no problem is an error: the user named this file, or it is called .sgf.
  bool expected = true;
  /// Counts the paths that the user gave, from 0.
  int argument = 0;
};

/// Whether a file of this name is read when it is met in a folder.
bool is_read_in_folders(std::string_view path);
bool is_archive_name(std::string_view path);

/// The files behind paths, one at a time: folders and archives in natural order, and "-" for
/// standard input.
class Sources {
 public:
  Sources(const std::vector<std::string>& paths, std::string encoding);
  /// One file that is in memory already. It may be an archive.
  Sources(std::string name, std::string bytes, std::string encoding);

  /// Never gives State::unread.
  std::optional<Source> next();

 private:
  void enter_folder(const Source& folder);
  void enter_archive(const Source& archive);

  std::string encoding_;
  /// The next one is last.
  std::vector<Source> pending_;
  std::vector<Source> unpacked_;
};

}  // namespace tsumego

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tsumego {

struct ArchiveFile {
  /// In the archive's own encoding. Only ever for showing and sorting.
  std::string name;
  std::string bytes;
  /// Why the bytes could not be unpacked.
  std::string error;
};

/// Whether the bytes start as a zip, tar or gzip file does.
bool is_archive(std::string_view bytes);

/// Unpacks in memory, in the archive's order. A file that is not `wanted` is listed without its
/// bytes. Damage ends the list with an entry that has an error. Throws ReadError past a limit.
std::vector<ArchiveFile> unpack(std::string_view bytes, bool (*wanted)(std::string_view name));

}  // namespace tsumego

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
  bool is_link = false;
};

/// Whether the bytes start as those of gzip, bzip2, xz or zstd do.
bool is_compressed(std::string_view bytes);
/// Reads to the very end, where the checksum is. Throws ReadError at damage or past a limit.
std::string uncompressed(std::string_view bytes);

/// Whether the bytes start as a zip, tar, 7z or rar file does.
bool is_archive(std::string_view bytes);
/// Unpacks in memory, in the archive's order. A file that is not `wanted` is listed without its
/// bytes. Damage gives an entry that has an error. Throws ReadError past a limit.
std::vector<ArchiveFile> unpack(std::string_view bytes, bool (*wanted)(std::string_view name));

}  // namespace tsumego

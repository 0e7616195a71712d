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

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// Whether the bytes start as those of gzip, bzip2, xz or zstd do.
inline bool is_compressed(std::string_view bytes) {
  return is_gzip(bytes) || bytes.starts_with("\xFD\x37zXZ") ||
         bytes.starts_with("\x28\xB5\x2F\xFD") ||
         (bytes.starts_with("BZh") && bytes.find("1AY&SY") == 4);
}
/// Reads to the very end, where the checksum is. Throws ReadError at damage or past a limit.
std::string uncompressed(std::string_view bytes);

/// Whether the bytes start as a zip, tar, 7z or rar file does.
inline bool is_archive(std::string_view bytes) {
  constexpr std::size_t tar_magic = 257;
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") ||
         bytes.starts_with("7z\xBC\xAF") || bytes.starts_with("Rar!\x1A") ||
         (bytes.size() > tar_magic &&
          bytes.substr(tar_magic - 1).starts_with(std::string_view("\0ustar", 6)));
}
/// Unpacks in memory, in the archive's order. A file that is not `wanted` is listed without its
/// bytes. Damage gives an entry that has an error. Throws ReadError past a limit.
std::vector<ArchiveFile> unpack(std::string_view bytes, bool (*wanted)(std::string_view name));

}  // namespace tsumego

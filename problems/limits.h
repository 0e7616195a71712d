#pragma once

#include <cstddef>

/// What a reader refuses. docs/files.md lists these for users.
namespace tsumego::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t file_bytes = 256 * mebibyte;
/// For all files of one archive together.
inline constexpr std::size_t unpacked_bytes = 256 * mebibyte;
inline constexpr std::size_t archive_files = 500'000;
inline constexpr std::size_t property_bytes = 16 * mebibyte;
/// These three hold for one game tree.
inline constexpr std::size_t nesting = 100'000;
inline constexpr std::size_t nodes = 2'000'000;
inline constexpr std::size_t properties = 4'000'000;

}  // namespace tsumego::limits

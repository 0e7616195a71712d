#include "problems/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <fmt/core.h>

#include <array>
#include <clocale>
#include <memory>

#include "problems/limits.h"
#include "problems/read_error.h"

namespace tsumego {
namespace {

template <typename Function>
Function* load(const char* name) {
  // Linking libarchive would make every run load it, and the ten libraries behind it.
  static void* const library = dlopen(TSUMEGO_LIBARCHIVE, RTLD_LAZY | RTLD_LOCAL);
  void* function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) {
    throw ReadError("reading archives needs " TSUMEGO_LIBARCHIVE ", which can't be loaded");
  }
  return reinterpret_cast<Function*>(function);
}

#define LIBARCHIVE(name) load<decltype(name)>(#name)

/// libarchive drops names that it can't express in the thread's locale.
class Utf8Locale {
 public:
  Utf8Locale() : locale_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), old_(uselocale(locale_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(old_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
  locale_t locale_;
  locale_t old_;
};

std::string damage(archive* reader) {
  const char* cause = LIBARCHIVE(archive_error_string)(reader);
  return fmt::format("the archive can't be unpacked: {}",
                     cause != nullptr ? cause : "it is damaged");
}

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

}  // namespace

bool is_archive(std::string_view bytes) {
  constexpr std::size_t tar_magic = 257;
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") || is_gzip(bytes) ||
         (bytes.size() > tar_magic && bytes.substr(tar_magic).starts_with("ustar") &&
          bytes[tar_magic - 1] == '\0');
}

std::vector<ArchiveFile> unpack(std::string_view bytes, bool (*wanted)(std::string_view name)) {
  const Utf8Locale locale;
  const std::unique_ptr<archive, int (*)(archive*)> owner(LIBARCHIVE(archive_read_new)(),
                                                          LIBARCHIVE(archive_read_free));
  archive* reader = owner.get();
  LIBARCHIVE(archive_read_support_format_zip)(reader);
  LIBARCHIVE(archive_read_support_format_tar)(reader);
  if (is_gzip(bytes)) {
    LIBARCHIVE(archive_read_support_filter_gzip)(reader);
    LIBARCHIVE(archive_read_support_format_raw)(reader);
  }
  if (LIBARCHIVE(archive_read_open_memory)(reader, bytes.data(), bytes.size()) != ARCHIVE_OK) {
    throw ReadError(damage(reader));
  }
  auto* const next_header = LIBARCHIVE(archive_read_next_header);
  auto* const file_type = LIBARCHIVE(archive_entry_filetype);
  auto* const path_name = LIBARCHIVE(archive_entry_pathname);
  auto* const stated_size = LIBARCHIVE(archive_entry_size);
  auto* const read_data = LIBARCHIVE(archive_read_data);

  std::vector<ArchiveFile> files;
  std::size_t total = 0;
  const auto check_room = [&](std::size_t more) {
    if (more <= limits::unpacked_bytes - total) return;
    throw ReadError(fmt::format("the archive unpacks to more than {} MiB, which is the limit",
                                limits::unpacked_bytes / limits::mebibyte));
  };
  std::array<char, 65536> buffer;
  archive_entry* entry = nullptr;
  std::size_t count = 0;
  for (int status = 0; (status = next_header(reader, &entry)) != ARCHIVE_EOF;) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      files.push_back({"", "", damage(reader)});
      break;
    }
    if (++count > limits::archive_files) {
      throw ReadError(fmt::format("the archive has more than {} files, which is the limit",
                                  limits::archive_files));
    }
    if (file_type(entry) != AE_IFREG) continue;
    const char* name = path_name(entry);
    ArchiveFile& file = files.emplace_back();
    file.name = name != nullptr ? name : fmt::format("{}.sgf", count);
    check_room(file.name.size());
    total += file.name.size();
    const bool keep = wanted(file.name);
    // Passing over a file costs nothing in a zip, but in a gzip stream as much as reading it.
    if (!keep && !is_gzip(bytes)) continue;
    check_room(stated_size(entry));
    la_ssize_t size = 0;
    while ((size = read_data(reader, buffer.data(), buffer.size())) > 0) {
      check_room(size);
      total += size;
      if (keep) file.bytes.append(buffer.data(), size);
    }
    if (size < 0) file.error = damage(reader);
    if (size == ARCHIVE_FATAL) break;
  }
  return files;
}

}  // namespace tsumego

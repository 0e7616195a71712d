#include "problems/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <clocale>
#include <memory>
#include <new>

#include <utility>
#include "problems/limits.h"
#include "problems/read_error.h"

namespace tsumego {
namespace {

using namespace std::string_view_literals;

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

std::string damage(const char* cause) {
  return fmt::format("the archive can't be unpacked: {}",
                     cause != nullptr ? cause : "it is damaged");
}

void check_room(std::size_t bytes) {
  if (bytes <= limits::unpacked_bytes) return;
  throw ReadError(fmt::format("the archive unpacks to more than {} MiB, which is the limit",
                              limits::unpacked_bytes / limits::mebibyte));
}

using Unpacker = std::unique_ptr<archive, int (*)(archive*)>;

/// Only what is named is switched on: libarchive would run other programs for some filters.
Unpacker open_unpacker(std::string_view bytes, std::initializer_list<int (*)(archive*)> supports) {
  Unpacker unpacker(archive_read_new(), archive_read_free);
  if (!unpacker) throw std::bad_alloc();
  for (const auto support : supports) support(unpacker.get());
  if (archive_read_open_memory(unpacker.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
    throw ReadError(damage(archive_error_string(unpacker.get())));
  return unpacker;
}

/// Returns libarchive's status. `used` bytes count against the limit already.
la_ssize_t read_entry(archive* unpacker, std::size_t used, std::string& into) {
  std::array<char, 65536> buffer;
  la_ssize_t size = 0;
  while ((size = archive_read_data(unpacker, buffer.data(), buffer.size())) > 0) {
    check_room(used + into.size() + size);
    into.append(buffer.data(), size);
  }
  return size;
}

/// libarchive doesn't look at gzip's checksum.
std::string gunzipped(std::string_view bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string result;
  std::array<Bytef, 65536> buffer;
  while (true) {
    stream.next_out = buffer.data();
    stream.avail_out = buffer.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END)
      throw ReadError(damage(status == Z_BUF_ERROR ? "it is cut short" : stream.msg));
    check_room(result.size() + buffer.size() - stream.avail_out);
    result.append(buffer.data(), stream.next_out);
    if (status == Z_OK) continue;
    // Files may be joined, and tapes pad them with zeros.
    const std::string_view rest = bytes.substr(bytes.size() - stream.avail_in);
    if (rest.find_first_not_of("\0\r\n"sv) == std::string_view::npos) return result;
    inflateReset(&stream);
  }
}

}  // namespace

std::string uncompressed(std::string_view bytes) {
  if (is_gzip(bytes)) return gunzipped(bytes);
  const Unpacker unpacker =
      open_unpacker(bytes, {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                            archive_read_support_filter_zstd, archive_read_support_format_raw});
  archive_entry* entry = nullptr;
  std::string result;
  if (archive_read_next_header(unpacker.get(), &entry) != ARCHIVE_OK ||
      read_entry(unpacker.get(), 0, result) < 0)
    throw ReadError(damage(archive_error_string(unpacker.get())));
  return result;
}

std::vector<ArchiveFile> unpack(std::string_view bytes, bool (*wanted)(std::string_view name)) {
  const Utf8Locale locale;
  const Unpacker owner =
      open_unpacker(bytes, {archive_read_support_format_zip, archive_read_support_format_tar,
                            archive_read_support_format_7zip, archive_read_support_format_rar,
                            archive_read_support_format_rar5});
  archive* unpacker = owner.get();
  std::vector<ArchiveFile> files;
  std::size_t total = 0;
  archive_entry* entry = nullptr;
  std::size_t count = 0;
  bool is_lost = false;
  for (int status = 0; (status = archive_read_next_header(unpacker, &entry)) != ARCHIVE_EOF;) {
    if (++count > limits::archive_files) {
      throw ReadError(fmt::format("the archive has more than {} files, which is the limit",
                                  limits::archive_files));
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      // After a damaged header, each block is tried as the next one.
      if (!std::exchange(is_lost, true)) {
        files.push_back({files.empty() ? "" : files.back().name + " (the file after it)", "",
                         damage(archive_error_string(unpacker))});
      }
      if (status == ARCHIVE_FATAL) break;
      continue;
    }
    is_lost = false;
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    const char* name = archive_entry_pathname(entry);
    ArchiveFile& file = files.emplace_back();
    file.name = name != nullptr ? name : fmt::format("{}.sgf", count);
    file.is_link =
        archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr;
    check_room(total += file.name.size());
    if (file.is_link || !wanted(file.name)) continue;
    check_room(total + archive_entry_size(entry));
    const la_ssize_t end = read_entry(unpacker, total, file.bytes);
    total += file.bytes.size();
    if (end < 0) file.error = damage(archive_error_string(unpacker));
    if (end == ARCHIVE_FATAL) break;
  }
  return files;
}

}  // namespace tsumego

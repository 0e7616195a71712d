#include "problems/sources.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <new>
#include <system_error>
#include <utility>

#include "problems/archive.h"
#include "problems/encoding.h"
#include "problems/limits.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using State = Source::State;

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string extension(std::string_view path) {
  const std::size_t dot = base_name(path).rfind('.');
  return dot == std::string_view::npos ? "" : lowered(base_name(path).substr(dot + 1));
}

/// What systems and editors leave beside people's files.
bool is_hidden(std::string_view path) {
  return base_name(path).starts_with('.') || contains(path, "__MACOSX");
}

bool is_text_name(std::string_view path) {
  const std::string type = extension(path);
  return !is_hidden(path) &&
         (type.empty() || contains(" sgf sgfs txt eml json gib ngf ugf ugi ", ' ' + type + ' '));
}

/// By the first bytes of PNG, JPEG, GIF, TIFF, WebP, HEIC and PDF.
bool is_picture(std::string_view bytes) {
  using std::literals::operator""sv;
  const auto starts = [&](std::string_view magic) { return bytes.starts_with(magic); };
  return std::ranges::any_of(std::array{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv,
                                        "II*\0"sv, "MM\0*"sv, "%PDF-"sv},
                             starts) ||
         (starts("RIFF") && contains(bytes.substr(0, 12), "WEBP")) ||
         contains(bytes.substr(0, 12), "ftyphei");
}

[[noreturn]] void refuse_with_errno() {
  throw ReadError("can't be read: " + std::generic_category().message(errno));
}

std::string read_all(int descriptor) {
  const auto check_size = [](std::size_t size) {
    if (size <= limits::file_bytes) return;
    throw ReadError(fmt::format("the file is larger than {} MiB, which is the limit",
                                limits::file_bytes / limits::mebibyte));
  };
  std::string bytes;
  if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    check_size(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::array<char, 65536> buffer;
  while (const ssize_t size = read(descriptor, buffer.data(), buffer.size())) {
    if (size < 0) refuse_with_errno();
    check_size(bytes.size() + size);
    bytes.append(buffer.data(), size);
  }
  return bytes;
}

std::string read_file(const std::string& path) {
  if (path == "-") return read_all(STDIN_FILENO);
  struct File {
    int descriptor;
    ~File() { close(descriptor); }
  };
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) refuse_with_errno();
  const File file{descriptor};
  return read_all(file.descriptor);
}

void sort_next_last(std::vector<Source>& sources) {
  std::ranges::sort(sources,
                    [](const Source& a, const Source& b) { return natural_less(b.name, a.name); });
}

/// Names say too little one by one, so those that are not UTF-8 are decoded together.
void decode_names(std::vector<ArchiveFile>& files, const std::string& encoding) {
  std::string joined;
  for (ArchiveFile& file : files) {
    std::ranges::replace_if(
        file.name, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    if (!is_utf8(file.name)) joined += file.name + '\n';
  }
  if (joined.empty()) return;
  const std::string decoded = decode(std::move(joined), encoding).text;
  std::string_view rest = decoded;
  for (ArchiveFile& file : files) {
    if (!is_utf8(file.name)) file.name = take_line(rest);
  }
}

}  // namespace

bool is_archive_name(std::string_view path) {
  return contains(" zip 7z rar tar tgz gz tbz2 bz2 txz xz zst ", ' ' + extension(path) + ' ');
}

bool is_read_in_folders(std::string_view path) {
  return is_text_name(path) || is_archive_name(path);
}

Sources::Sources(const std::vector<std::string>& paths, std::string encoding)
    : encoding_(std::move(encoding)) {
  for (int i = static_cast<int>(paths.size()) - 1; i >= 0; --i) {
    pending_.push_back({paths[i], State::unread, "", true, i});
  }
}

Sources::Sources(std::string name, std::string bytes, std::string encoding)
    : encoding_(std::move(encoding)) {
  pending_.push_back({std::move(name), State::read, std::move(bytes), true, 0});
}

std::optional<Source> Sources::next() {
  while (!unpacked_.empty() || !pending_.empty()) {
    std::vector<Source>& stack = unpacked_.empty() ? pending_ : unpacked_;
    Source source = std::move(stack.back());
    stack.pop_back();
    if (&stack == &unpacked_) return source;
    try {
      if (source.state == State::unread) {
        std::error_code ignored;
        if (source.name != "-" && std::filesystem::is_directory(source.name, ignored)) {
          enter_folder(source);
          continue;
        }
        source.content = read_file(source.name);
        source.state = State::read;
      }
      if (source.state == State::read && is_compressed(source.content))
        source.content = uncompressed(source.content);
      if (source.state == State::read && is_picture(source.content))
        throw ReadError(
            "this is a picture or a PDF, whose stones can't be read. Give SGF or a text diagram");
      if (source.state != State::read || !is_archive(source.content)) return source;
      enter_archive(source);
      continue;
    } catch (const ReadError& error) {
      source.content = error.what();
    } catch (const std::bad_alloc&) {
      source.content = "there is not enough memory to read the file";
    }
    source.state = State::unreadable;
    return source;
  }
  return std::nullopt;
}

void Sources::enter_folder(const Source& folder) {
  std::vector<Source> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder.name, error), end; !error && entry != end;
       entry.increment(error)) {
    std::string path = entry->path().string();
    if (is_hidden(base_name(path))) continue;
    std::error_code ignored;
    const bool is_sgf = extension(path) == "sgf";
    // A link to a folder may lead in a circle, and a pipe may never end.
    const bool wanted = entry->is_directory(ignored)      ? !entry->is_symlink(ignored)
                        : entry->is_regular_file(ignored) ? is_read_in_folders(path)
                                                          : is_sgf && !entry->exists(ignored);
    found.push_back({std::move(path), wanted ? State::unread : State::passed_over, "", is_sgf,
                     folder.argument});
  }
  if (error) throw ReadError("can't be read: " + error.message());
  sort_next_last(found);
  std::ranges::move(found, std::back_inserter(pending_));
}

void Sources::enter_archive(const Source& archive) {
  std::vector<ArchiveFile> files = unpack(archive.content, is_text_name);
  decode_names(files, encoding_);
  for (ArchiveFile& file : files) {
    if (is_hidden(file.name)) continue;
    Source source{file.name.empty() ? archive.name : archive.name + '/' + file.name, State::read,
                  std::move(file.bytes), extension(file.name) == "sgf", archive.argument};
    if (!file.error.empty()) {
      source.state = State::unreadable;
      source.content = std::move(file.error);
    } else if (file.is_link) {
      source.state = State::passed_over;
      source.content = "it is only a link";
    } else if (!is_text_name(file.name)) {
      source.state = State::passed_over;
    }
    unpacked_.push_back(std::move(source));
  }
  sort_next_last(unpacked_);
}

}  // namespace tsumego

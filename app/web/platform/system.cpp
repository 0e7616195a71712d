// Stands in for the files that need Linux or a native library: problems/charsets.cpp,
// problems/archive.cpp and solver/search/pages.cpp.

#include <algorithm>
#include <cstdlib>
#include <cwchar>
#include <new>

#include "app/web/platform/host.h"
#include "problems/archive.h"
#include "problems/charsets.h"
#include "problems/read_error.h"
#include "problems/text.h"
#include "solver/search/pages.h"

namespace tsumego {
namespace {

constexpr std::size_t page_bytes = 4096;

[[noreturn]] void refuse_archive() {
  throw ReadError("this is an archive. Unpack it, and open the files in it");
}

}  // namespace

std::optional<Converted> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
  const std::optional<std::string> text = web::call_host("decode", bytes, encoding.c_str());
  if (!text) return std::nullopt;
  return Converted{*text, contains(*text, replacement_text)};
}

std::string likeliest_encoding(std::string_view bytes) {
  return web::call_host("detect", bytes).value_or("");
}

std::string lowered(std::string_view text) { return *web::call_host("lower", text); }

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

std::string as_utf8(std::string_view text) { return converted_to_utf8(text, "UTF-8")->text; }

int columns_taken(char32_t character) { return std::abs(wcwidth(static_cast<wchar_t>(character))); }

std::string uncompressed(std::string_view /*bytes*/) { refuse_archive(); }

std::vector<ArchiveFile> unpack(std::string_view /*bytes*/, bool (* /*wanted*/)(std::string_view)) {
  refuse_archive();
}

// Emscripten's mmap writes zeros to all of it, and so the browser would have to provide it at once.
Pages::Pages(std::size_t bytes)
    : data_(static_cast<std::byte*>(
          std::aligned_alloc(page_bytes, (bytes / page_bytes + 1) * page_bytes))),
      size_(bytes) {
  if (data_ == nullptr) throw std::bad_alloc();
}

Pages::~Pages() { std::free(data_); }

}  // namespace tsumego

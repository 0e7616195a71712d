#include "problems/charsets.h"

#include <iconv.h>
#include <uchardet/uchardet.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "problems/text.h"

namespace tsumego {
namespace {

icu::StringPiece piece_of(std::string_view text) {
  return {text.data(), static_cast<std::int32_t>(text.size())};
}

}  // namespace

std::optional<Converted> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t handle = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, iconv_close);
  Converted result;
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::array<char, 4096> buffer;
  for (std::size_t in_left = bytes.size(); in_left > 0;) {
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const bool is_stuck =
        iconv(handle, &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG;
    result.text.append(buffer.data(), out);
    if (!is_stuck || in_left == 0) continue;
    ++in;
    --in_left;
    result.text += replacement_text;
    result.is_damaged = true;
  }
  return result;
}

std::string likeliest_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  // It names no Asian encoding until it has seen more characters than a title has.
  for (int turn = 0; turn < (bytes.size() < 65536 ? 8 : 1); ++turn)
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

std::string lowered(std::string_view text) {
  std::string result;
  icu::StringByteSink sink(&result);
  UErrorCode error = U_ZERO_ERROR;
  icu::CaseMap::utf8ToLower("", 0, piece_of(text), sink, nullptr, error);
  return result;
}

bool is_utf8(std::string_view text) {
  UErrorCode error = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), piece_of(text).size(), &error);
  return error != U_INVALID_CHAR_FOUND;
}

std::string as_utf8(std::string_view text) {
  std::string result;
  return icu::UnicodeString::fromUTF8(piece_of(text)).toUTF8String(result);
}

int columns_taken(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace tsumego

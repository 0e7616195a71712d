#include "problems/text.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

namespace tsumego {
namespace {

/// Also the overrides that reorder what follows them on the line.
bool is_unprintable(UChar32 c) {
  const bool is_override = u_hasBinaryProperty(c, UCHAR_BIDI_CONTROL) != 0 && c > 0x200F;
  return u_charType(c) == U_CONTROL_CHAR || is_override || U_IS_UNICODE_NONCHAR(c);
}

icu::StringPiece piece_of(std::string_view text) {
  return {text.data(), static_cast<std::int32_t>(text.size())};
}

std::string_view take_number(std::string_view& text) {
  const auto length = std::ranges::find_if_not(text, is_digit) - text.begin();
  std::string_view digits = text.substr(0, length);
  text.remove_prefix(length);
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

/// A folder's files stay together because its slash comes before every other character.
unsigned char sort_key(char c) { return c == '/' ? 0 : static_cast<unsigned char>(to_lower(c)); }

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowered(std::string_view text) {
  std::string result;
  icu::StringByteSink sink(&result);
  UErrorCode error = U_ZERO_ERROR;
  icu::CaseMap::utf8ToLower("", 0, piece_of(text), sink, nullptr, error);
  return result;
}

std::string with_plain_blanks(std::string text) {
  constexpr std::array<std::string_view, 2> blanks{"\u00A0", "\u3000"};
  std::size_t kept = std::ranges::find_if_not(text, is_ascii) - text.begin();
  for (std::string_view rest = std::string_view(text).substr(kept); !rest.empty();) {
    const auto* blank =
        std::ranges::find_if(blanks, [&](std::string_view one) { return rest.starts_with(one); });
    text[kept++] = blank == blanks.end() ? rest.front() : ' ';
    rest.remove_prefix(blank == blanks.end() ? 1 : blank->size());
  }
  text.resize(kept);
  return text;
}

std::optional<int> parse_number(std::string_view text) {
  text = trimmed(text);
  int number = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view first(text.begin(), std::ranges::find_first_of(text, separators));
  text.remove_prefix(std::min(text.size(), first.size() + 1));
  return first;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view all = text;
  const std::string_view line = take_until(text, "\r\n");
  if (all.substr(line.size()).starts_with("\r\n")) text.remove_prefix(1);
  return line;
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const auto size = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
  std::int32_t length = 0;
  UChar32 character = 0;
  U8_NEXT(bytes, length, size, character);
  text.remove_prefix(length);
  return character < 0 ? std::nullopt : std::optional<char32_t>(character);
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

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const std::optional<char32_t> character = take_character(text);
    if (is_space(before.front())) {
      result += ' ';
    } else if (!character || is_unprintable(static_cast<UChar32>(*character))) {
      result += replacement_text;
    } else {
      result += before.substr(0, before.size() - text.size());
    }
  }
  return result;
}

std::string excerpt(std::string_view text) {
  std::string_view rest = text;
  for (int shown = 0; shown < 24 && !rest.empty(); ++shown) take_character(rest);
  return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

bool natural_less(std::string_view a, std::string_view b) {
  std::string_view x = a;
  std::string_view y = b;
  while (!x.empty() && !y.empty()) {
    if (is_digit(x.front()) && is_digit(y.front())) {
      const std::string_view m = take_number(x);
      const std::string_view n = take_number(y);
      if (m != n) return m.size() != n.size() ? m.size() < n.size() : m < n;
    } else if (sort_key(x.front()) != sort_key(y.front())) {
      return sort_key(x.front()) < sort_key(y.front());
    } else {
      x.remove_prefix(1);
      y.remove_prefix(1);
    }
  }
  return x.empty() && y.empty() ? a < b : x.empty();
}

}  // namespace tsumego

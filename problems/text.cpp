#include "problems/text.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

namespace tsumego {
namespace {

/// Also the overrides that reorder what follows them on the line.
bool is_unprintable(char32_t c) {
  const bool is_control = c < ' ' || (c >= 0x7F && c <= 0x9F);
  const bool is_override = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return is_control || is_override || U_IS_UNICODE_NONCHAR(c);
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
  const std::string_view first =
      text.substr(0, std::ranges::find_first_of(text, separators) - text.begin());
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

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const std::optional<char32_t> character = take_character(text);
    if (is_space(before.front())) {
      result += ' ';
    } else if (!character || is_unprintable(*character)) {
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

bool is_file_name(std::string_view text) {
  const std::string name = lowered(text.substr(0, text.rfind(" #")));
  const std::size_t dot = name.rfind('.');
  return dot != std::string::npos &&
         contains(" .sgf .sgfs .txt .json .gib .ngf .ugf .ugi ", ' ' + name.substr(dot) + ' ');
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

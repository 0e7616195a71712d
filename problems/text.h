#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tsumego {

inline constexpr char32_t replacement_character = 0xFFFD;
inline constexpr std::string_view replacement_text = "\uFFFD";

constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
/// `list` has a space before and after each word.
inline bool is_one_of(std::string_view word, std::string_view list) {
  return contains(list, ' ' + std::string(word) + ' ');
}

std::string_view trimmed(std::string_view text);
/// The result may have another length.
std::string lowered(std::string_view text);
/// Turns the no-break and full-width spaces of web pages into plain ones.
std::string with_plain_blanks(std::string text);
/// A whole decimal number, with nothing but blanks around it.
std::optional<int> parse_number(std::string_view text);
/// Removes and returns the text up to the first of `separators`, which is dropped.
std::string_view take_until(std::string_view& text, std::string_view separators);
/// Removes and returns the first line, whichever way it ends.
std::string_view take_line(std::string_view& text);

/// Removes and returns the first character of a text that is not empty. Bytes that are not UTF-8
/// give nothing.
std::optional<char32_t> take_character(std::string_view& text);
bool is_utf8(std::string_view text);
/// With U+FFFD for what is not.
std::string as_utf8(std::string_view text);
/// On a terminal: 0, 1 or 2.
int columns_taken(char32_t character);

/// One line of valid UTF-8 without controls and noncharacters, and so safe in any output.
std::string printable(std::string_view text);
/// The same, cut short for quoting in a message.
std::string excerpt(std::string_view text);

/// As Problem::title gives it to a problem without a name.
bool is_file_name(std::string_view text);

/// Orders names as people do: 2 before 10, and without regard to case.
bool natural_less(std::string_view a, std::string_view b);

}  // namespace tsumego

#include "problems/encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "problems/charsets.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

/// Files use their makers' extensions of a standard, so each name leads to the widest of its kind.
std::string widest(std::string_view name) {
  constexpr std::array<std::pair<const char*, const char*>, 5> families{{
      {"UTF-8", " utf8 "},
      {"GB18030", " gb2312 gbk euccn cp936 windows936 "},
      {"CP932", " shiftjis sjis xsjis ms932 windows31j "},
      {"CP949", " euckr uhc ksc5601 ksc56011987 "},
      {"CP1252", " windows1252 iso88591 latin1 ascii usascii ansi "},
  }};
  std::string key = lowered(name);
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const auto& [family, aliases] : families) {
    if (contains(aliases, ' ' + key + ' ')) return family;
  }
  return std::string(trimmed(name));
}

Decoded converted(std::string_view bytes, const std::string& encoding) {
  std::optional<Converted> result = converted_to_utf8(bytes, encoding);
  if (!result) throw ReadError(fmt::format("the encoding '{}' is not known", excerpt(encoding)));
  auto& [text, is_damaged] = *result;
  if (!is_damaged && is_utf8(text)) return {std::move(text), {}};
  return {as_utf8(text),
          fmt::format("some bytes can't be {}, and became {}", encoding, replacement_text)};
}

Decoded detected(std::string_view bytes) {
  const std::string name = widest(likeliest_encoding(bytes));
  const std::string encoding = name.empty() || !is_known_encoding(name) ? "UTF-8" : name;
  Decoded result = converted(bytes, encoding);
  const auto telling_bytes = std::ssize(bytes) - std::ranges::count_if(bytes, is_ascii);
  if (result.doubt.empty() && telling_bytes > 0 && telling_bytes < 16 && !name.starts_with("UTF"))
    result.doubt = "there is too little text to tell the encoding, which was taken to be " + name;
  return result;
}

/// Empty for a name that says nothing: editors write UTF-8 or Latin-1 whatever the text is, and a
/// name that can be read byte by byte is not that of a wide encoding.
std::string declared_at(std::string_view bytes, std::size_t property) {
  std::string_view rest = bytes.substr(std::min(property, bytes.size()), 40);
  take_until(rest, "[");
  const std::string name = widest(take_until(rest, "]"));
  const bool is_void = name.empty() || name == "CP1252" || contains(name, "/") ||
                       to_upper(name.front()) == 'U' || !is_known_encoding(name);
  return is_void ? "" : name;
}

/// Removes the game trees up to one that declares another encoding, as when files were joined.
std::string_view take_part(std::string_view& bytes) {
  const auto name_at = [&](std::size_t at) {
    return bytes.substr(at, bytes.substr(at, 40).find(']'));
  };
  const std::size_t first = bytes.find("CA[");
  std::size_t end = bytes.size();
  for (std::size_t last = first, at = first; at != std::string_view::npos && end == bytes.size();
       last = std::exchange(at, bytes.find("CA[", at + 1))) {
    const std::size_t tree = bytes.substr(last, at - last).rfind("(;");
    if (tree != std::string_view::npos && name_at(at) != name_at(first)) end = last + tree;
  }
  const std::string_view part = bytes.substr(0, end);
  bytes.remove_prefix(end);
  return part;
}

/// Other text is hardly ever valid UTF-8, but for the seven-bit encodings with their escapes.
bool needs_no_decoding(std::string_view bytes) {
  constexpr std::array escapes{"\x1B$@", "\x1B$A", "\x1B$B", "\x1B$(", "\x1B$)"};
  return is_utf8(bytes) &&
         std::ranges::none_of(escapes, [&](const char* escape) { return contains(bytes, escape); });
}

Decoded decoded_part(std::string_view bytes) {
  if (needs_no_decoding(bytes)) return {std::string(bytes), {}};
  const std::string declared = declared_at(bytes, bytes.find("CA["));
  return declared.empty() ? detected(bytes) : converted(bytes, declared);
}

}  // namespace

bool is_known_encoding(const std::string& name) {
  return converted_to_utf8({}, widest(name)).has_value();
}

Decoded decode(std::string bytes, const std::string& encoding) {
  Decoded result;
  if (!encoding.empty()) {
    result = converted(bytes, widest(encoding));
  } else if (needs_no_decoding(bytes)) {
    result.text = std::move(bytes);
  } else {
    for (std::string_view rest = bytes; !rest.empty();) {
      const Decoded part = decoded_part(take_part(rest));
      result.text += part.text;
      if (result.doubt.empty()) result.doubt = part.doubt;
    }
  }
  if (!result.doubt.empty()) result.doubt += ". Name the right encoding with --encoding";
  constexpr std::string_view mark = "\uFEFF";
  if (result.text.starts_with(mark)) result.text.erase(0, mark.size());
  return result;
}

}  // namespace tsumego

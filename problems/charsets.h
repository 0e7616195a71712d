#pragma once

#include <optional>
#include <string>
#include <string_view>

// What libraries know of character sets. In the web page, the browser answers.
namespace tsumego {

struct Converted {
  std::string text;
  /// Some bytes made no sense, and became U+FFFD.
  bool is_damaged = false;
};

/// Nothing if the encoding is not known.
std::optional<Converted> converted_to_utf8(std::string_view bytes, const std::string& encoding);
/// Empty if none fits.
std::string likeliest_encoding(std::string_view bytes);

}  // namespace tsumego

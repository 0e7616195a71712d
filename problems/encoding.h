#pragma once

#include <string>
#include <string_view>

namespace tsumego {

struct Decoded {
  /// Valid UTF-8, without a byte-order mark.
  std::string text;
  /// The one that was used.
  std::string encoding;
  /// For the user, if the encoding is a guess or some bytes made no sense in it.
  std::string doubt;
};

bool is_known_encoding(const std::string& name);

/// Decodes a file. Without an `encoding`, it weighs the byte-order mark, SGF's CA, which is often
/// wrong, the text itself, and the encoding of a `neighbour` in the same folder. Throws ReadError
/// for an encoding that is not known.
Decoded decode(std::string bytes, const std::string& encoding = {},
               std::string_view neighbour = {});

}  // namespace tsumego

#pragma once

#include <string>

namespace tsumego {

struct Decoded {
  /// Valid UTF-8, without a byte-order mark.
  std::string text;
  /// For the user, if the encoding is a guess from little text, or some bytes made no sense in it.
  std::string doubt;
};

bool is_known_encoding(const std::string& name);

/// Without an `encoding`, each game tree has the one that its CA declares, or else the one that
/// uchardet finds. Throws ReadError for one that is not known.
Decoded decode(std::string bytes, const std::string& encoding = {});

}  // namespace tsumego

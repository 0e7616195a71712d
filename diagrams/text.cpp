#include "diagrams/text.h"

#include <algorithm>

#include "problems/text.h"

namespace tsumego::diagrams {
namespace {

struct Character {
  char32_t code;
  std::string_view bytes;
};

/// Removes the first character of `text`.
Character take(std::string_view& text) {
  const std::string_view before = text;
  const std::optional<char32_t> code = take_character(text);
  if (!code) return {replacement_character, replacement_text};
  return {*code, before.substr(0, before.size() - text.size())};
}

bool is_blank(char32_t code) { return code == U' ' || code == 0x2028 || code == 0x2029; }

bool is_wide(char32_t code) { return columns_taken(code) == 2; }

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

/// Removes what must stay on one line: a word, or an Asian character with its punctuation.
std::string_view take_word(std::string_view& text) {
  const std::string_view whole = text;
  const bool wide = is_wide(take(text).code);
  while (!text.empty()) {
    std::string_view rest = text;
    const char32_t next = take(rest).code;
    if (next == U' ' || ((wide || is_wide(next)) && !is_among(next, U"。、，．！？：）」』.,!?:)")))
      break;
    text = rest;
  }
  return whole.substr(0, whole.size() - text.size());
}

}  // namespace

std::string plain(std::string_view text) {
  const std::string safe = printable(text);
  text = safe;
  std::string result;
  bool gap = false;
  while (!text.empty()) {
    const Character character = take(text);
    if (is_blank(character.code)) {
      gap = !result.empty();
    } else {
      if (gap) result += ' ';
      gap = false;
      result += character.bytes;
    }
  }
  return result;
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char byte : plain(text)) {
    if (std::string_view("<>&\"'").find(byte) == std::string_view::npos) {
      result += byte;
    } else {
      result += "&#" + std::to_string(byte) + ';';
    }
  }
  return result;
}

std::string joined(std::string first, std::string_view separator, std::string_view second) {
  if (!first.empty() && !second.empty()) first += separator;
  first += second;
  return first;
}

std::vector<std::string_view> sentences_of(std::string_view text) {
  std::vector<std::string_view> sentences;
  while (!text.empty()) {
    std::size_t end = std::min(text.find('\n'), text.size());
    for (const std::string_view stop : {". ", "? ", "! ", ".) "}) {
      if (const std::size_t at = text.substr(0, end).find(stop); at != std::string_view::npos)
        end = at + stop.size() - 1;
    }
    if (const std::string_view sentence = trimmed(text.substr(0, end)); !sentence.empty())
      sentences.push_back(sentence);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return sentences;
}

double columns_of(std::string_view text) {
  double columns = 0;
  while (!text.empty()) columns += columns_taken(take(text).code);
  return columns;
}

double estimated_ems(std::string_view text) {
  double ems = 0;
  while (!text.empty()) {
    const char32_t code = take(text).code;
    if (is_among(code, U" .,:;'!()fijlrtI")) {
      ems += 0.38;
    } else if (code >= 0x2000 || is_among(code, U"mwMW@%ЖМФШЩЫЮжфшщю")) {
      ems += 1.02;
    } else {
      ems += (code >= U'a' && code <= U'z') || (code >= U'0' && code <= U'9') ? 0.64 : 0.8;
    }
  }
  return ems;
}

std::vector<std::string> wrapped(std::string_view text, double limit, const TextWidth& width) {
  std::vector<std::string> lines;
  double used = 0;
  const auto append = [&](std::string_view piece, double size, bool spaced) {
    const double gap = spaced ? width(" ") : 0;
    if (lines.empty() || used + gap + size > limit) {
      lines.emplace_back(piece);
      used = size;
    } else {
      lines.back().append(spaced ? " " : "").append(piece);
      used += gap + size;
    }
  };
  while (!text.empty()) {
    bool spaced = text.size() > 1 && text.front() == ' ';
    if (spaced) text.remove_prefix(1);
    std::string_view word = take_word(text);
    if (const double size = width(word); size <= limit) {
      append(word, size, spaced);
      continue;
    }
    for (; !word.empty(); spaced = false) {
      const std::string_view character = take(word).bytes;
      append(character, width(character), spaced);
    }
  }
  return lines;
}

}  // namespace tsumego::diagrams

#include "problems/encoding.h"

#include <fmt/core.h>
#include <iconv.h>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t sample_size = 4096;
/// The earlier wins a tie.
constexpr std::array<const char*, 8> common_encodings{"UTF-8", "CP1252", "GB18030", "BIG5",
                                                      "CP932", "CP949",  "CP1251",  "CP1250"};

struct Converted {
  std::string text;
  std::size_t bad_bytes = 0;
};

/// Null if iconv doesn't know the encoding.
std::shared_ptr<void> open_converter(const char* encoding) {
  iconv_t handle = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(handle) == -1) return nullptr;
  return {handle, iconv_close};
}

/// glibc's iconv lets codes beyond Unicode's last one pass.
void replace_bad_bytes(Converted& converted) {
  const std::string all = std::exchange(converted.text, {});
  for (std::string_view rest = all; !rest.empty();) {
    const std::string_view before = rest;
    if (take_character(rest)) {
      converted.text += before.substr(0, before.size() - rest.size());
    } else {
      converted.text += replacement_text;
      ++converted.bad_bytes;
    }
  }
}

/// Nothing if iconv doesn't know the encoding.
std::optional<Converted> convert(std::string_view bytes, const std::string& encoding) {
  const std::shared_ptr<void> handle = open_converter(encoding.c_str());
  if (!handle) return std::nullopt;
  const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 1;
  Converted result;
  result.text.reserve(bytes.size());
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::size_t in_left = bytes.size();
  std::array<char, 4096> buffer;
  for (bool flushed = false; !flushed;) {
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    flushed = in_left == 0;
    const std::size_t status =
        iconv(handle.get(), flushed ? nullptr : &in, &in_left, &out, &out_left);
    const bool stuck = status == static_cast<std::size_t>(-1) && errno != E2BIG;
    result.text.append(buffer.data(), out);
    if (!stuck) continue;
    const std::size_t skipped = std::min(unit, in_left);
    in += skipped;
    in_left -= skipped;
    result.text += replacement_text;
    ++result.bad_bytes;
  }
  if (!is_utf8(result.text)) replace_bad_bytes(result);
  return result;
}

/// Files use their makers' extensions of a standard, so each name leads to the widest of its kind.
std::string widest(std::string_view name) {
  std::string key;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c)) key += to_lower(c);
  }
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> families{{
      {"UTF-8", "utf8"},
      {"UTF-16LE", "utf16le"},
      {"UTF-16BE", "utf16be"},
      {"GB18030", "gb18030 gb2312 gbk euccn cp936 windows936"},
      {"BIG5", "big5 cp950"},
      {"CP932", "shiftjis sjis xsjis cp932 ms932 windows31j"},
      {"CP949", "euckr uhc cp949 ksc5601 ksc56011987"},
      {"CP1250", "windows1250 cp1250"},
      {"CP1251", "windows1251 cp1251"},
      {"CP1252", "windows1252 cp1252 iso88591 latin1 ascii usascii ansi"},
  }};
  for (auto [family, aliases] : families) {
    while (!aliases.empty()) {
      if (take_until(aliases, " ") == key) return std::string(family);
    }
  }
  return std::string(trimmed(name));
}

/// The encoding that a byte-order mark or the zero bytes of wide characters give away.
std::string wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  bytes = bytes.substr(0, sample_size);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  const auto [few, many] = std::minmax(zeros[0], zeros[1]);
  if (many <= bytes.size() / 8 || few > many / 4) return {};
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::string declared_encoding(std::string_view bytes) {
  const std::size_t at = std::min(bytes.find("CA["), bytes.substr(0, sample_size).find("ca["));
  if (at == std::string_view::npos) return {};
  std::string_view rest = bytes.substr(at + 3, 40);
  const std::string name = widest(take_until(rest, "]"));
  // A name that can be read byte by byte is wrong if it names a wide encoding.
  const std::optional<Converted> markup = convert("(;[])", name);
  return markup && markup->text == "(;[])" && !contains(name, "/") ? name : "";
}

/// The stretches that are not plain ASCII, as the markup would drown them.
std::string sample(std::string_view bytes) {
  std::string result;
  std::size_t at = 0;
  while (result.size() < sample_size) {
    std::size_t start = at + ascii_length(bytes.substr(at));
    if (start == bytes.size()) break;
    std::size_t end = start;
    while (start > at && is_letter(bytes[start - 1])) --start;
    // A character's second byte may look like ASCII, even like ']'.
    while (end < bytes.size() && end - start < sample_size &&
           (!is_ascii(bytes[end]) || !is_ascii(bytes[end - 1]) || is_letter(bytes[end]))) {
      ++end;
    }
    result.append(bytes.substr(start, std::min(end - start, 2 * sample_size))) += ' ';
    at = end;
  }
  return result;
}

std::string uchardet_guess(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string_view name = uchardet_get_charset(detector.get());
  // Their small letters are the same, so a short text in the common one passes for the rare one.
  return name == "MAC-CYRILLIC" ? "CP1251" : widest(name);
}

bool is_private_use(char32_t c) { return c >= 0xE000 && c <= 0xF8FF; }

/// How much a decoded sample looks like writing about Go, about 1 at best. Statistics alone fail on
/// a title of three characters, but titles draw on few words.
double plausibility(std::string_view text) {
  constexpr std::u32string_view go_words =
      U"黑黒白先活死劫正解失败敗变變変化图圖図题題問问第棋碁围圍囲手番詰官子谱譜杀殺眼妙好型的是不"
      U"急所重要上中下卷初级級段参參考答コウセキのはでにをがとすし、。，흑백선활사패정답해오실문제"
      U"바둑기초"
      U"수이다는";
  const std::string lower = lowered(text);
  double points = 0;
  for (const std::string_view stem : {"ход", "белы", "чёрн", "черн", "задач"}) {
    if (contains(lower, stem)) points += 3;
  }
  int count = 0;
  char32_t before = ' ';
  const auto is_russian = [](char32_t c) { return (c >= U'А' && c <= U'я') || c == U'ё'; };
  const auto is_plain = [](char32_t c) { return c < 0x80 && is_letter(static_cast<char>(c)); };
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(replacement_character);
    const char32_t previous = std::exchange(before, c);
    if (c < 0x80) continue;
    ++count;
    const bool in_latin_word = is_plain(previous) || (!text.empty() && is_letter(text.front()));
    if (c == replacement_character || is_private_use(c)) {
      points -= 2;
    } else if (go_words.find(c) != std::u32string_view::npos) {
      points += 1;
    } else if (is_russian(c)) {
      // Other scripts read as Russian give capitals in the middle of words.
      const bool stray_capital = c < U'а' && is_russian(previous) && previous >= U'а';
      points += stray_capital || in_latin_word ? -0.5 : 0.3;
    } else if (c >= U'‘' && c <= U'„' && in_latin_word) {
      points += 0.4;
    } else if (c >= U'À' && c <= U'ž' && c != U'×' && c != U'÷') {
      points += in_latin_word ? 0.2 : -0.2;
    } else if (c >= U'¡' && c <= U'¿' && in_latin_word) {
      points -= 0.2;
    }
  }
  return count == 0 ? 0 : points / count;
}

/// The share of a sample's characters that are in daily use, from 0 to 1. The Asian standards keep
/// those in rows of their own, which other text read as theirs mostly misses.
double everyday_share(std::string_view bytes, std::string_view encoding) {
  struct Rows {
    std::string_view encoding;
    unsigned char first;
    unsigned char last;
    unsigned char least_second_byte;
  };
  constexpr std::array<Rows, 7> everyday{{{"GB18030", 0xB0, 0xD7, 0xA1},
                                          {"BIG5", 0xA4, 0xC6, 0x40},
                                          {"CP949", 0xB0, 0xC8, 0xA1},
                                          {"CP932", 0x82, 0x83, 0x40},
                                          {"CP932", 0x88, 0x98, 0x40},
                                          {"EUC-JP", 0xA4, 0xA5, 0xA1},
                                          {"EUC-JP", 0xB0, 0xCF, 0xA1}}};
  int count = 0;
  int found = 0;
  std::size_t last_end = std::string_view::npos;
  for (std::size_t i = 0; i + 2 < bytes.size(); ++i) {
    if (is_ascii(bytes[i])) continue;
    const bool alone = std::exchange(last_end, i + 2) != i && is_ascii(bytes[i + 2]);
    const auto row = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[++i]);
    ++count;
    // An accent or a quotation mark in Latin text makes a pair with whatever follows it.
    if (alone && is_ascii(bytes[i])) continue;
    found += static_cast<int>(std::ranges::count_if(everyday, [&](const Rows& rows) {
      return rows.encoding == encoding && row >= rows.first && row <= rows.last &&
             second >= rows.least_second_byte;
    }));
  }
  return count == 0 ? 0 : static_cast<double>(found) / count;
}

struct Guess {
  std::string encoding;
  bool sure = true;
};

/// Up to four CJK characters look like words of one language or another by mere chance, so there
/// the files before count for more. Small letters beside them point to a Latin word instead.
double neighbours_weight(int lead, std::ptrdiff_t telling_bytes, std::string_view decoded) {
  const bool is_short = telling_bytes <= 8 && std::ranges::none_of(decoded, is_lower);
  return 0.3 + (is_short ? 0.1 * std::clamp(lead - 1, 0, 3) : 0);
}

/// `neighbour` is the encoding of most files before this one, by a majority of `lead`.
Guess guess_encoding(std::string_view bytes, std::string_view neighbour, int lead) {
  if (std::string wide = wide_encoding(bytes); !wide.empty()) return {wide};
  const bool shifts = contains(bytes, "\x1B$B") || contains(bytes, "\x1B$@");
  if (ascii_length(bytes) == bytes.size()) return {shifts ? "ISO-2022-JP" : "UTF-8"};
  if (bytes.starts_with("\xEF\xBB\xBF")) return {"UTF-8"};

  const std::string declared = declared_encoding(bytes);
  const bool utf8 = is_utf8(bytes);
  // Editors write UTF-8 or Latin-1 into CA by default, so only other names carry weight.
  const bool deliberate = !declared.empty() && declared != "UTF-8" && declared != "CP1252";
  if (utf8 && !deliberate) return {"UTF-8"};

  const std::string text = sample(bytes);
  const auto telling_bytes = std::ssize(text) - std::ranges::count_if(text, is_ascii);
  const std::string detected = uchardet_guess(text);
  std::vector<std::string> candidates{declared, detected};
  candidates.insert(candidates.end(), common_encodings.begin(), common_encodings.end());
  struct Decoding {
    double score;
    std::string encoding;
    std::string text;
  };
  std::vector<Decoding> readings;
  for (std::string& encoding : candidates) {
    std::optional<Converted> converted = encoding.empty() ? std::nullopt : convert(text, encoding);
    if (!converted) continue;
    double score = plausibility(converted->text) + 0.3 * everyday_share(text, encoding);
    if (encoding == declared) score += deliberate ? 0.55 : 0.05;
    if (encoding == neighbour) {
      score += neighbours_weight(deliberate ? 0 : lead, telling_bytes, converted->text);
    }
    if (encoding == detected) score += 0.15;
    // Only a character or two can be valid UTF-8 by chance.
    if (encoding == "UTF-8" && utf8) score += text.size() > 8 ? 1 : 0.2;
    readings.push_back({score, std::move(encoding), std::move(converted->text)});
  }
  std::ranges::stable_sort(readings, std::ranges::greater{}, &Decoding::score);
  const Decoding& best = readings.front();
  const auto rival = std::ranges::find_if(
      readings, [&](const Decoding& reading) { return reading.text != best.text; });
  // Two bytes prove nothing, unless they make a word of Go or something vouches for them.
  const bool scant = telling_bytes <= 2;
  if (scant && best.score < 0.5 && best.encoding != declared) return {best.encoding, false};
  return {best.encoding, rival == readings.end() || best.score - rival->score >= 0.1};
}

/// Splits before each game tree whose CA differs from the last, as when files were joined.
std::vector<std::string_view> parts_by_declaration(std::string_view bytes) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  std::size_t searched = 0;
  std::string last;
  for (std::size_t at = 0; (at = bytes.find("CA[", at)) != std::string_view::npos; searched = at) {
    const std::size_t tree = bytes.substr(searched, at - searched).rfind("(;");
    at += 3;
    std::string_view rest = bytes.substr(at, 40);
    const std::string name = widest(take_until(rest, "]"));
    if (tree == std::string_view::npos) continue;
    if (!last.empty() && name != last) {
      parts.push_back(bytes.substr(start, searched + tree - start));
      start = searched + tree;
    }
    last = name;
  }
  parts.push_back(bytes.substr(start));
  return parts;
}

Decoded decode_as(const Guess& guess, std::string bytes) {
  Decoded result;
  if (!guess.sure) {
    result.doubt = fmt::format("the encoding is unclear, and was taken to be {}", guess.encoding);
  }
  if (guess.encoding == "UTF-8" && is_utf8(bytes)) {
    result.text = std::move(bytes);
  } else if (std::optional<Converted> converted = convert(bytes, guess.encoding)) {
    result.text = std::move(converted->text);
    if (converted->bad_bytes > 0) {
      result.doubt = fmt::format("{} of the bytes can't be {}, and became {}", converted->bad_bytes,
                                 guess.encoding, replacement_text);
    }
  } else {
    throw ReadError(fmt::format("the encoding '{}' is not known", excerpt(guess.encoding)));
  }
  return result;
}

/// `whole` is the guess for all parts together, which is best where one has little text.
Decoded decode_parts(const std::vector<std::string_view>& parts, const Guess& whole) {
  constexpr int firm_lead = 4;
  Decoded result;
  for (const std::string_view part : parts) {
    const Decoded decoded =
        decode_as(guess_encoding(part, whole.encoding, firm_lead), std::string(part));
    result.text += decoded.text;
    if (result.doubt.empty()) result.doubt = decoded.doubt;
  }
  return result;
}

}  // namespace

bool is_known_encoding(const std::string& name) {
  return open_converter(widest(name).c_str()) != nullptr;
}

Decoded Decoder::decode(std::string bytes, const std::string& encoding) {
  const Guess guess =
      encoding.empty() ? guess_encoding(bytes, usual_, lead_) : Guess{widest(encoding)};
  const bool may_be_mixed = encoding.empty() && !is_utf8(bytes) && wide_encoding(bytes).empty();
  std::vector<std::string_view> parts;
  if (may_be_mixed) parts = parts_by_declaration(bytes);
  if (parts.size() > 1) keep_converters_open();
  Decoded result =
      parts.size() > 1 ? decode_parts(parts, guess) : decode_as(guess, std::move(bytes));
  if (result.doubt.empty() && guess.encoding != "UTF-8") learn(guess.encoding);
  if (!result.doubt.empty()) result.doubt += ". Name the right encoding with --encoding";
  if (result.text.starts_with("\uFEFF")) result.text.erase(0, "\uFEFF"sv.size());
  return result;
}

void Decoder::learn(const std::string& encoding) {
  // Boyer and Moore's majority vote.
  if (lead_ == 0) usual_ = encoding;
  lead_ += encoding == usual_ ? 1 : -1;
  if (lead_ >= 2) keep_converters_open();
}

void Decoder::keep_converters_open() {
  if (!kept_open_.empty()) return;
  for (const char* common : common_encodings) kept_open_.push_back(open_converter(common));
}

}  // namespace tsumego

#include "diagrams/phrasebook.h"

#include <algorithm>
#include <utility>

#include "diagrams/text.h"
#include "problems/text.h"

namespace tsumego::diagrams {
namespace {

/// As in "{0}".
constexpr std::size_t gap_size = 3;
constexpr std::size_t longest_phrase = 200;

/// A number, a point, a letter or a mark, which reads the same in every language.
bool is_sign(std::string_view text) {
  if (text.size() == 1 && is_lower(text.front())) return true;
  if (text == "△" || text == "□" || text == "○" || text == "×") return true;
  for (int letters = 0; letters < 2 && !text.empty() && is_upper(text.front()); ++letters)
    text.remove_prefix(1);
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

}  // namespace

Phrasebook::Phrasebook(std::string tag, Phrases phrases) {
  auto book = std::make_shared<Catalogue>(Catalogue{std::move(tag), std::move(phrases), {}});
  for (const auto& phrase : book->phrases) {
    const bool has_words = std::ranges::any_of(phrase.first, is_letter);
    if (has_words && contains(phrase.first, "{0}")) book->patterns.push_back(&phrase);
  }
  std::ranges::stable_sort(book->patterns, std::greater(),
                           [](const auto* phrase) { return phrase->first.size(); });
  book_ = std::move(book);
}

const Phrasebook::Phrases& Phrasebook::phrases() const {
  static const Phrases none;
  return book_ ? book_->phrases : none;
}

std::string Phrasebook::operator()(std::string_view text) const {
  if (!book_) return std::string(text);
  std::string result;
  for (const std::string_view sentence : sentences_of(text)) {
    // A full-width stop brings its own blank.
    result = joined(result, result.ends_with("。") ? "" : " ",
                    translated(sentence).value_or(std::string(sentence)));
  }
  return result;
}

std::optional<std::string> Phrasebook::translated(std::string_view part) const {
  if (is_sign(part)) return std::string(part);
  if (const auto whole = book_->phrases.find(part); whole != book_->phrases.end())
    return whole->second;
  if (part.size() > longest_phrase) return std::nullopt;
  for (const auto* const phrase : book_->patterns) {
    if (auto result = by_pattern(part, phrase->first, phrase->second)) return result;
  }
  return std::nullopt;
}

std::optional<std::string> Phrasebook::by_pattern(std::string_view part, std::string_view pattern,
                                                  std::string translation) const {
  const std::string_view start = pattern.substr(0, pattern.find('{'));
  if (!part.starts_with(start)) return std::nullopt;
  part.remove_prefix(start.size());
  pattern.remove_prefix(start.size());
  while (pattern.size() >= gap_size) {
    const std::string_view gap = pattern.substr(0, gap_size);
    pattern.remove_prefix(gap_size);
    const std::string_view words = pattern.substr(0, pattern.find('{'));
    pattern.remove_prefix(words.size());
    if (pattern.empty() && !part.ends_with(words)) return std::nullopt;
    const std::size_t end = pattern.empty() ? part.size() - words.size() : part.find(words);
    if (end == std::string_view::npos) return std::nullopt;
    const std::optional<std::string> filling = translated(part.substr(0, end));
    if (!filling) return std::nullopt;
    if (const std::size_t at = translation.find(gap); at != std::string::npos)
      translation.replace(at, gap_size, *filling);
    part.remove_prefix(end + words.size());
  }
  return translation;
}

}  // namespace tsumego::diagrams

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tsumego::diagrams {

/// Puts the program's English into another language, a sentence at a time.
///
/// A phrase such as "After {0}, {1} captures at {2}." fits where each gap holds a number, a point,
/// a mark or another phrase. A user's own sentences fit none, and so stay as they are. Copies share
/// their phrases.
class Phrasebook {
 public:
  using Phrases = std::map<std::string, std::string, std::less<>>;

  /// English, which changes nothing.
  Phrasebook() = default;
  /// `tag` is the language's, such as "zh-CN".
  Phrasebook(std::string tag, Phrases phrases);

  std::string operator()(std::string_view text) const;
  std::string tag() const { return book_ ? book_->tag : "en"; }
  const Phrases& phrases() const;

 private:
  struct Catalogue {
    std::string tag;
    Phrases phrases;
    /// Those with gaps, the longest first.
    std::vector<const Phrases::value_type*> patterns;
  };

  std::optional<std::string> translated(std::string_view part) const;
  std::optional<std::string> by_pattern(std::string_view part, std::string_view pattern,
                                        std::string translation) const;

  std::shared_ptr<const Catalogue> book_;
};

}  // namespace tsumego::diagrams

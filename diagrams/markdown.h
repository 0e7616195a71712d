#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "diagrams/lesson.h"

namespace tsumego::diagrams {

/// A book in pandoc's Markdown, with the problems in front and the answers behind.
class MarkdownBook {
 public:
  /// Stores a picture under this name, and gives its path from the book's folder.
  using Store = std::function<std::string(const std::string& name, const std::string& svg)>;

  explicit MarkdownBook(Store store) : store_(std::move(store)) {}

  void add(const Lesson& lesson);
  std::string text(std::string_view title, const Phrasebook& language) const;

 private:
  std::string picture(const Figure& figure, const std::string& name) const;

  Store store_;
  int count_ = 0;
  std::string problems_;
  std::string answers_;
  Credits credits_;
};

}  // namespace tsumego::diagrams

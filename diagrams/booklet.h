#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagrams/layout.h"

namespace tsumego::diagrams {

enum class Paper : std::uint8_t { a4, letter, a5 };

/// Pages with the problems in front and the answers behind. The lessons must outlive it.
class Booklet {
 public:
  Booklet(std::span<const Lesson> lessons, std::string_view title, Paper paper,
          const Metrics& metrics);

  int page_count() const { return static_cast<int>(pages_.size()); }
  /// Counted from 0.
  Drawing page(int index) const;

 private:
  struct Page {
    TextBlock header;
    std::vector<Row> rows;
    double used = 0;
  };

  /// Answers share a row only if each is whole in it. Returns the page on which each starts,
  /// counted from 1, or 0 for a lesson without one.
  std::vector<int> set_answers(std::span<const Lesson> lessons, std::vector<Page>& pages) const;
  void set_credits(std::span<const Lesson> lessons);
  void start_page(std::vector<Page>& pages, std::string_view part) const;
  /// Starts a new page if the row doesn't fit on the last one.
  void append(std::vector<Page>& pages, Row row, std::string_view part) const;

  std::string title_;
  Phrasebook language_;
  Xy paper_;
  Xy room_;
  Metrics metrics_;
  Layout layout_;
  std::vector<Page> pages_;
};

/// The bytes of the booklet's PDF file.
std::string booklet_pdf(Press& press, std::span<const Lesson> lessons, std::string_view title,
                        Paper paper);

}  // namespace tsumego::diagrams

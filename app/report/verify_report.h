#pragma once

#include <array>
#include <set>
#include <string>

#include "app/report/verify_json.h"

namespace tsumego {

/// Gathers the text report or the page. Faults come first, and the counts last.
class VerifyReport {
 public:
  enum class Format : std::uint8_t { text, html };

  /// A problem's text for each part: faults, warnings, advice, what was not checked, and for a
  /// sound one its question. In a page that last is its row of the table, whatever the verdict.
  using Parts = std::array<std::string, 5>;

  explicit VerifyReport(Format format) : format_(format) {}

  /// May be called on any thread.
  Parts parts(const Checked& checked) const;
  /// Returns the faults of a text report, which can be printed at once, and keeps all else.
  std::string add(const Parts& parts, verify::Standing standing, Labels labels);
  /// All that is kept, with the counts.
  std::string rest(int failures) const;

 private:
  std::string counts(int failures) const;
  std::string page(int failures) const;

  Format format_;
  Parts kept_;
  /// By the standing.
  std::array<std::string, 4> rows_;
  bool has_faults_ = false;
  std::array<int, 4> standings_{};
  int warned_ = 0;
  std::set<Labels> conventions_;
};

}  // namespace tsumego

#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "solver/verify/verify.h"

namespace tsumego {

/// In the order of the enum.
inline constexpr std::array<std::string_view, 3> severity_names{"fault", "warning", "advice"};

/// What an earlier `verify --json` found. A problem is known by its stones and its player, so it
/// may be renamed or moved.
class Baseline {
 public:
  Baseline() = default;
  /// Throws std::runtime_error.
  explicit Baseline(const std::string& path);

  bool accepts(const Problem& problem, const verify::Finding& finding) const;
  bool accepts_unknown(const Problem& problem) const;

 private:
  std::set<std::string> entries_;
};

/// A verified problem.
struct Checked {
  const Problem& problem;
  verify::Verification verification;
  const Baseline& baseline;

  bool is_accepted(const verify::Finding& finding) const {
    return baseline.accepts(problem, finding);
  }
};

std::string json_line(const Checked& checked);

}  // namespace tsumego

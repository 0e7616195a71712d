#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problems/problem.h"
#include "solver/solve.h"
#include "solver/verify/finding.h"

namespace tsumego::verify {

enum class Standing : std::uint8_t {
  /// All claims are checked, and no fault is proved. There may be warnings and advice.
  sound,
  faulty,
  unknown,
  /// The entry claims nothing, or is about no stones' fate.
  skipped,
};

constexpr std::string_view standing_name(Standing standing) {
  constexpr std::array<std::string_view, 4> names{"sound", "faulty", "unknown", "skipped"};
  return names[static_cast<int>(standing)];
}

struct Verification {
  Standing standing = Standing::skipped;
  /// Why it is unknown or skipped, or what was left unchecked. Whole sentences, or empty.
  std::string remark;
  /// Faults, then warnings, then advice.
  std::vector<Finding> findings;
  /// For an unknown entry: what is proved of its lines, under the hypothesis of `solution`.
  std::vector<CheckedLine> proved;
  /// The hypothesis under which the book was checked, and its value. No task if nothing was
  /// searched.
  Solution solution;
};

/// Checks the claims of a problem that was read with its answers. `request` gives the position, the
/// time and the user's word. Only with `corrects` are the findings' corrections complete. Throws
/// RequestError.
Verification verify(Engine& engine, const Problem& problem, const Request& request,
                    bool corrects = false);

}  // namespace tsumego::verify

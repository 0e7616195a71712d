#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "solver/solve.h"

namespace tsumego {

/// What a problem asks of the first player, and for the last two what it comes to.
inline constexpr std::array<std::string_view, 9> topic_names{
    "live", "kill", "capture", "escape", "connect", "cut", "race", "ko", "seki"};

/// Which of those a solution with a task asks for.
std::string_view topic_of(const Solution& solution);

/// Which problems a teacher wants. A problem must meet each wish that is stated.
struct Syllabus {
  /// The least and the greatest, as `level_of` counts them.
  std::optional<std::pair<int, int>> levels;
  /// Any one of each list will do. They hold `topic_names` and `technique_names`.
  std::vector<std::string_view> topics;
  std::vector<std::string_view> techniques;

  bool is_empty() const { return !levels && topics.empty() && techniques.empty(); }
  /// Empty if that can't be told, because the problem is not solved.
  std::optional<bool> takes(const Solution& solution, std::optional<double> difficulty) const;
};

}  // namespace tsumego

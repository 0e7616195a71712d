#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace tsumego {

/// A measured trait of a question or an answer, or the weight that a fitted model gives it.
struct Clue {
  std::string_view name;
  float value = 1;
};

using Clues = std::vector<Clue>;

/// The sum of each clue times its weight.
inline float weighed(const Clues& clues, std::span<const Clue> weights) {
  float sum = 0;
  for (const Clue& clue : clues) {
    const auto weight = std::ranges::find(weights, clue.name, &Clue::name);
    if (weight != weights.end()) sum += weight->value * clue.value;
  }
  return sum;
}

}  // namespace tsumego

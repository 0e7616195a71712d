#pragma once

#include <optional>
#include <string_view>

#include "problems/problem.h"

// Tsumego Hero judges a line by more than its own marks.
namespace tsumego {

/// How good the result in `S` is for a solver with this goal. More is better.
std::optional<int> result_score(const SgfNode& node, bool is_to_live);
/// Whether `G` says LIVE, and not KILL. Nothing if it says neither.
std::optional<bool> is_to_live(const SgfNode& node);
/// Whether the results in `S` judge the problem's lines, so that `+` doesn't count.
bool is_judged_by_results(const Problem& problem);

/// Judges the lines by their results, if they have any. A line that joins another, or is one move
/// from that, is as good as the other.
void judge_hero_lines(Problem& problem);

}  // namespace tsumego

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagrams/study.h"

namespace tsumego::diagrams {

inline constexpr std::string_view hostile_title = "<script>alert(1)</script> & 黑先活";

/// Black kills a straight three, with a solution, a failure and the graded first moves.
Study straight_three();

/// A legal line from a seeded random game, in which a ko may be taken straight back.
std::vector<Play> random_line(Board board, int length, unsigned seed);

/// What a reader makes of one Sensei's Library diagram, from its text alone.
struct Replay {
  std::string title;
  /// The stones before and after the numbered moves.
  Board before;
  Board after;
  std::vector<Play> plays;
};

/// Reads diagrams of one window, of which the first shows `start`. Throws if one can't be followed.
std::vector<Replay> follow_diagrams(const std::string& text, const Board& start);

}  // namespace tsumego::diagrams

#pragma once

#include <vector>

#include "solver/analysis/frame.h"

namespace tsumego {

/// A frame that takes one thing less for granted. Weaknesses multiply the cost of a search, and
/// most answers use only one.
struct WiderFrame {
  Doubt doubt;
  Frame frame;
};

/// The likeliest first, and in one order however the board is turned. The user's region and a
/// race's are not in doubt.
std::vector<WiderFrame> doubts_of(const Setting& setting, const Frame& frame);

/// Less likely ones: each frees a chain that even the roomy frame takes to be safe.
std::vector<WiderFrame> far_doubts_of(const Setting& setting, const Frame& frame);

}  // namespace tsumego

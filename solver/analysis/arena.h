#pragma once

#include <optional>

#include "solver/analysis/frame.h"

namespace tsumego {

/// The frame that the reader searches in: as wide as it can take, with the ways out along the edges
/// and with every wall that may fall. Empty if even the usual frame is too large for it.
std::optional<Frame> arena_of(const Setting& setting, const Hypothesis& hypothesis);

}  // namespace tsumego

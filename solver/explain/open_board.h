#pragma once

#include <optional>

#include "solver/engine.h"
#include "solver/setting.h"

namespace tsumego {

/// Frames the setting's position afresh, and asks whether the defender gets `value`. A frame that
/// served the start of a line can be too small for its end, when the stones have run to the fence.
///
/// The defender's win is from any frame that the position's doubts suggest, and the attacker's from
/// the usual one. Empty if a brief search shows neither. Frames that lie within the `known` task,
/// where the attacker is proved to win, are not searched. Throws OutOfTime.
std::optional<Decision> ask_open_board(Engine& engine, const Setting& setting, Value value,
                                       const Task* known, const Deadline& deadline,
                                       std::uint64_t& nodes);

}  // namespace tsumego

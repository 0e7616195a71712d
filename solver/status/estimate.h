#pragma once

#include <cstdint>
#include <optional>

#include "solver/engine.h"
#include "solver/setting.h"

namespace tsumego {

/// The reader's guess at a group of a whole board. Nothing in it is proved.
struct Estimate {
  /// Seki counts as alive, and a ko as one in which a side needs one threat.
  Value value = Value::alive();
  /// A pass if the mover gets nothing.
  Move move = Move::pass();
  float odds = 0;
};

/// For the setting's player, and its one named stone. `nodes` are for each of up to six questions.
/// Empty if the group is too large for the reader.
std::optional<Estimate> estimate(const Engine& engine, const Setting& setting, std::uint64_t nodes,
                                 const Deadline& deadline);

}  // namespace tsumego

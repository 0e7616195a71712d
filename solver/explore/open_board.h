#pragma once

#include <optional>

#include "solver/analysis/analysis.h"

namespace tsumego {

/// What a position comes to on the board that the user sees.
struct OpenValue {
  Value value = Value::dead();
  /// How the mover gets it, unless he loses outright or the value is the known one.
  std::optional<Move> move{};
};

/// Frames the position that a line has reached afresh, about the same stones: a frame that served
/// the start can be too small for the end. `known` is its value in the task, if that can hold it.
/// Empty if the nodes don't suffice, or the defender may yet get out. It adds what it takes to
/// `spent`.
std::optional<OpenValue> read_open_board(Engine& engine, const Task& task, const Situation& shown,
                                         std::optional<Value> known, std::uint64_t nodes,
                                         const Deadline& deadline, std::uint64_t& spent);

}  // namespace tsumego

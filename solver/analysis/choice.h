#pragma once

#include <cstdint>
#include <optional>

#include "solver/analysis/analysis.h"

namespace tsumego {

/// The reading that a position is solved in, with its value.
struct Choice {
  /// Empty if no group is shut in.
  std::optional<Evidence> evidence;
  /// Moving first is not proved to matter, but it may in a wider frame or in another reading that
  /// is not read out.
  bool is_undecided = false;
  /// The reader expects the defender to do better in a wider frame, but that is not proved.
  bool is_distrusted = false;
  /// If it is undecided: another reading that the reader takes for the problem.
  std::optional<Reading> likeliest{};
};

/// What goes on until the clock stops it, when the nodes are spent.
enum class Persistence : std::uint8_t { none, on_values, on_values_and_doubts };

/// Without those in which no group is shut in, unless the setting says what is at stake.
std::vector<Reading> shut_in_readings(const Setting& setting);

/// The budget for a value and its doubts, out of the nodes for a whole problem.
Budget usual_budget(std::uint64_t nodes, bool insists = true);

/// Tries the likely readings and frames until moving first matters in one. Each step gets a share
/// of `nodes`. Throws RequestError.
Choice choose_reading(Analysis& analysis, std::uint64_t nodes,
                      Persistence persistence = Persistence::on_values_and_doubts);

/// Another group that makes a problem too, which the mover wins outright in its usual frame.
std::optional<OtherReading> other_problem(Analysis& analysis, const Reading& chosen,
                                          std::uint64_t nodes);

}  // namespace tsumego

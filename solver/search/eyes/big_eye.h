#pragma once

#include <array>
#include <cstdint>

namespace tsumego {

/// All that a racing chain breathes by: the points that it alone encloses, and a number of outside
/// liberties that take one move each. A set of the points has a bit for each.
struct BigEye {
  static constexpr int most_points = 7;
  static constexpr int most_outside = 31;
  /// A chain that the filler can't take has this many moves to spare.
  static constexpr int endless = 100;

  /// For each point, the points beside it.
  std::array<std::uint8_t, most_points> neighbours{};
  std::uint8_t points = 0;
  std::uint8_t by_chain = 0;
  /// The opponent's stones, and those of the owner that aren't joined to the chain.
  std::uint8_t fillers = 0;
  std::uint8_t loose = 0;
  int outside = 0;
};

// Both are found by searching the eye alone, and are kept in a table of this thread. They allow for
// any number of ko threats against the side that relies on them.

/// The owner is to move, and gets no more moves elsewhere than these before he is captured.
int most_spare_moves(const BigEye& eye);
/// The filler is to move, and the owner can play elsewhere this often without being captured.
int least_spare_moves(const BigEye& eye);

}  // namespace tsumego

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "solver/search/network/weights_file.h"

namespace tsumego {

/// Whether an eye space of up to six points is worth one eye at most, with the defender to move.
/// solver/training/eye_game.h is the game that it holds the values of.
///
/// Shapes whose points are joined alike share their values.
struct EyeTable {
  static constexpr int most_points = 6;
  static constexpr int shape_count = 307;
  static constexpr int value_count = 170'780;

  /// What a point holds. A defending stone beside the backbone would be a part of it.
  enum Content : std::uint8_t {
    empty,
    attacker,
    empty_by_backbone,
    attacker_by_backbone,
    defender,
    contents
  };
  /// A value's lower bits are the places that it depends on: it holds whatever is on the others.
  enum Decision : std::uint8_t {
    /// If the backbone holds all targets, or there is none.
    dies = 1U << 6U,
    /// Even if it must be captured last.
    dies_at_once = 1U << 7U
  };

  struct TabledShape {
    /// A bit for each point: see `outline_bit`.
    std::uint64_t outline;
    std::uint32_t first_value;
    /// Of each point, row by row: which digit of the value's index its content is.
    std::array<std::uint8_t, most_points> places;
    std::array<std::uint8_t, 6> padding;
  };

  /// For a point that is so far from the shape's first.
  static constexpr std::uint64_t outline_bit(int right, int down) {
    return std::uint64_t{1} << static_cast<unsigned>(10 * down + right);
  }
  static constexpr std::array<int, most_points> place_values{1, 5, 25, 125, 625, 3125};

  /// The outline must be that of a connected shape.
  const TabledShape& shape(std::uint64_t outline) const {
    return *std::ranges::lower_bound(shapes, outline, {}, &TabledShape::outline);
  }

  WeightsHeader header;
  std::array<TabledShape, shape_count> shapes;
  std::array<std::uint8_t, value_count> values;
};

/// The one in solver/search/eyes/table.bin.
const EyeTable& built_in_eye_table();

}  // namespace tsumego

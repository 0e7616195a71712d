#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/status/anatomy.h"

namespace tsumego {

/// One group on its board, with its eyes and its vital points.
struct Portrait {
  const Board& board;
  const Anatomy& anatomy;
  PointSet group;
  /// What is shown, with one more line round it.
  PointSet region;
  /// The other stones that can be captured.
  PointSet loose;
  std::vector<Point> vital_for_black = {};
  std::vector<Point> vital_for_white = {};

  /// The character for an empty point that has something to show.
  std::optional<char> mark(Point point) const;
  /// Adds the marks that it draws to `used`.
  std::string drawing(std::string& used) const;
};

/// Explains the stones, and the marks that were `used`.
std::string portrait_legend(std::string_view used);

}  // namespace tsumego

#pragma once

#include "board/point_set.h"

namespace tsumego {

/// The smallest rectangle round a region, turned so that it is no taller than wide.
class Window {
 public:
  explicit Window(const PointSet& region);

  int columns() const { return columns_; }
  int rows() const { return rows_; }

  Point to_window(Point on_board) const {
    const Point moved{on_board.x - origin_.x, on_board.y - origin_.y};
    return turned_ ? Point{moved.y, moved.x} : moved;
  }
  /// Also for points outside the window, which may then be off the board.
  Point to_board(Point in_window) const {
    const Point moved = turned_ ? Point{in_window.y, in_window.x} : in_window;
    return {moved.x + origin_.x, moved.y + origin_.y};
  }

  /// Sets the bit `row * stride + column` of `words` for each of the points inside the window.
  void crop(const PointSet& points, int stride, std::uint64_t* words) const;

 private:
  Point origin_;
  int columns_ = 1;
  int rows_ = 1;
  bool turned_ = false;
};

}  // namespace tsumego

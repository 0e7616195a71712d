#pragma once

#include "board/symmetry.h"

namespace tsumego {

/// The smallest rectangle round a region, turned so that it is no taller than wide.
class SearchWindow {
 public:
  explicit SearchWindow(const PointSet& region, Symmetry view = {});

  int columns() const { return columns_; }
  int rows() const { return rows_; }

  Point to_window(Point on_board) const {
    const Point moved = mirrored({on_board.x - origin_.x, on_board.y - origin_.y});
    return turned_ ? Point{moved.y, moved.x} : moved;
  }
  /// Also for points outside the window, which may then be off the board.
  Point to_board(Point in_window) const {
    const Point moved = mirrored(turned_ ? Point{in_window.y, in_window.x} : in_window);
    return {moved.x + origin_.x, moved.y + origin_.y};
  }

  /// Sets the bit `row * stride + column` of `words` for each of the points inside the window.
  void crop(const PointSet& points, int stride, std::uint64_t* words) const;

 private:
  int width() const { return turned_ ? rows_ : columns_; }
  int height() const { return turned_ ? columns_ : rows_; }
  Point mirrored(Point point) const {
    return {view_.mirrors_x ? width() - 1 - point.x : point.x,
            view_.mirrors_y ? height() - 1 - point.y : point.y};
  }

  Symmetry view_;
  Point origin_;
  int columns_ = 1;
  int rows_ = 1;
  bool turned_ = false;
};

}  // namespace tsumego

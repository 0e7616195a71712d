#include "solver/search/window.h"

#include <algorithm>
#include <bit>

namespace tsumego {

SearchWindow::SearchWindow(const PointSet& region, Symmetry view) : view_(view) {
  if (region.empty()) return;
  std::uint64_t used_columns = 0;
  int last_row = 0;
  for (int y = 0; y < max_board_size; ++y) {
    used_columns |= region.row(y);
    if (region.row(y) != 0) last_row = y;
  }
  origin_ = {std::countr_zero(used_columns), (*region.begin()).y};
  const int width = static_cast<int>(std::bit_width(used_columns)) - origin_.x;
  const int height = last_row + 1 - origin_.y;
  turned_ = height == width ? view.transposes : height > width;
  columns_ = std::max(width, height);
  rows_ = std::min(width, height);
}

void SearchWindow::crop(const PointSet& points, int stride, std::uint64_t* words) const {
  for (int y = 0; y < height(); ++y) {
    std::uint64_t row =
        (points.row(origin_.y + y) >> origin_.x) & ((std::uint64_t{1} << width()) - 1);
    if (!turned_ && !view_.mirrors_x) {
      const int start = mirrored({0, y}).y * stride;
      words[start / 64] |= row << (start % 64);
      continue;
    }
    for (; row != 0; row &= row - 1) {
      const Point point = to_window({origin_.x + std::countr_zero(row), origin_.y + y});
      const int index = point.y * stride + point.x;
      words[index / 64] |= std::uint64_t{1} << (index % 64);
    }
  }
}

}  // namespace tsumego

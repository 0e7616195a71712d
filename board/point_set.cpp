#include "board/point_set.h"

#include <algorithm>

namespace tsumego {
namespace {

constexpr std::uint64_t first_columns(int count) { return (std::uint64_t{1} << count) - 1; }

/// Spreads the seeds along their runs of `inside`.
std::uint64_t fill_row(std::uint64_t seeds, std::uint64_t inside) {
  for (std::uint64_t before = 0; before != seeds;) {
    before = seeds;
    seeds |= ((inside + seeds) ^ inside) & inside;
    seeds |= (seeds >> 1U) & inside;
  }
  return seeds;
}

}  // namespace

PointSet PointSet::rectangle(int width, int height) {
  PointSet result;
  std::fill_n(result.rows_.begin(), height, first_columns(width));
  return result;
}

bool PointSet::empty() const {
  std::uint64_t any = 0;
  for (const std::uint64_t row : rows_) any |= row;
  return any == 0;
}

int PointSet::size() const {
  int count = 0;
  for (const std::uint64_t row : rows_) {
    if (row != 0) count += std::popcount(row);
  }
  return count;
}

bool PointSet::intersects(const PointSet& other) const {
  std::uint64_t any = 0;
  for (int y = 0; y < max_board_size; ++y) any |= rows_[y] & other.rows_[y];
  return any != 0;
}

PointSet PointSet::grown() const {
  PointSet result;
  for (int y = 0; y < max_board_size; ++y) {
    result.rows_[y] = (rows_[y] | rows_[y] << 1U | rows_[y] >> 1U) & first_columns(max_board_size);
  }
  for (int y = 1; y < max_board_size; ++y) result.rows_[y] |= rows_[y - 1];
  for (int y = 1; y < max_board_size; ++y) result.rows_[y - 1] |= rows_[y];
  return result;
}

PointSet PointSet::squared() const {
  PointSet result = grown();
  for (int y = 0; y < max_board_size; ++y) {
    const std::uint64_t rows =
        (y > 0 ? rows_[y - 1] : 0) | (y + 1 < max_board_size ? rows_[y + 1] : 0);
    result.rows_[y] |= (rows << 1U | rows >> 1U) & ((std::uint64_t{1} << max_board_size) - 1);
  }
  return result;
}

PointSet PointSet::flooded(const PointSet& inside) const {
  PointSet result = *this & inside;
  // Bit y is set while row y has points that it hasn't handed on.
  std::uint64_t waiting = 0;
  for (int y = 0; y < max_board_size; ++y) {
    if (result.rows_[y] != 0) waiting |= std::uint64_t{1} << y;
  }
  while (waiting != 0) {
    const int y = std::countr_zero(waiting);
    waiting &= waiting - 1;
    result.rows_[y] = fill_row(result.rows_[y], inside.rows_[y]);
    for (const int next : {y - 1, y + 1}) {
      if (next < 0 || next == max_board_size) continue;
      const std::uint64_t fresh = result.rows_[y] & inside.rows_[next] & ~result.rows_[next];
      if (fresh == 0) continue;
      result.rows_[next] |= fresh;
      waiting |= std::uint64_t{1} << next;
    }
  }
  return result;
}

std::vector<PointSet> PointSet::components() const {
  std::vector<PointSet> parts;
  for (PointSet rest = *this; !rest.empty(); rest -= parts.back()) {
    parts.push_back(PointSet{*rest.begin()}.flooded(rest));
  }
  return parts;
}

PointSet& PointSet::operator|=(const PointSet& other) {
  for (int y = 0; y < max_board_size; ++y) rows_[y] |= other.rows_[y];
  return *this;
}

PointSet& PointSet::operator&=(const PointSet& other) {
  for (int y = 0; y < max_board_size; ++y) rows_[y] &= other.rows_[y];
  return *this;
}

PointSet& PointSet::operator-=(const PointSet& other) {
  for (int y = 0; y < max_board_size; ++y) rows_[y] &= ~other.rows_[y];
  return *this;
}

}  // namespace tsumego

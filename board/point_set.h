#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <vector>

#include "board/point.h"

namespace tsumego {

/// A set of points on a board of any size. It iterates in reading order.
class PointSet {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Point;
    using difference_type = std::ptrdiff_t;
    using pointer = const Point*;
    using reference = Point;

    Iterator() = default;
    explicit Iterator(const PointSet& set) : set_(&set), y_(0), rest_(set.row(0)) { skip_empty(); }

    Point operator*() const { return {std::countr_zero(rest_), y_}; }
    Iterator& operator++() {
      rest_ &= rest_ - 1;
      skip_empty();
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return y_ == other.y_ && rest_ == other.rest_; }

   private:
    void skip_empty() {
      while (rest_ == 0 && ++y_ < max_board_size) rest_ = set_->row(y_);
    }

    const PointSet* set_ = nullptr;
    int y_ = max_board_size;
    std::uint64_t rest_ = 0;
  };
  using value_type = Point;
  using const_iterator = Iterator;

  PointSet() = default;
  PointSet(std::initializer_list<Point> points) {
    for (const Point point : points) insert(point);
  }
  /// Every point of a board of this size.
  static PointSet rectangle(int width, int height);

  bool contains(Point point) const { return ((rows_[point.y] >> point.x) & 1U) != 0; }
  void insert(Point point) { rows_[point.y] |= std::uint64_t{1} << point.x; }
  void erase(Point point) { rows_[point.y] &= ~(std::uint64_t{1} << point.x); }
  /// Bit x stands for the point (x, y).
  std::uint64_t row(int y) const { return rows_[y]; }

  bool empty() const;
  int size() const;
  bool intersects(const PointSet& other) const;
  Iterator begin() const { return Iterator(*this); }
  static Iterator end() { return {}; }

  /// These points and their neighbours. The result may reach past a board's right and lower edge.
  PointSet grown() const;
  /// The same with the diagonal neighbours.
  PointSet squared() const;
  /// The points of `inside` that are joined to this set within `inside`.
  PointSet flooded(const PointSet& inside) const;
  /// The joined parts of this set, in the reading order of their first points.
  std::vector<PointSet> components() const;

  PointSet& operator|=(const PointSet& other);
  PointSet& operator&=(const PointSet& other);
  PointSet& operator-=(const PointSet& other);
  friend PointSet operator|(PointSet a, const PointSet& b) { return a |= b; }
  friend PointSet operator&(PointSet a, const PointSet& b) { return a &= b; }
  friend PointSet operator-(PointSet a, const PointSet& b) { return a -= b; }
  friend bool operator==(const PointSet&, const PointSet&) = default;

 private:
  std::array<std::uint64_t, max_board_size> rows_{};
};

}  // namespace tsumego

#pragma once

#include <compare>
#include <optional>

namespace tsumego {

inline constexpr int min_board_size = 2;
inline constexpr int max_board_size = 52;

/// Counted from the top left corner, as in SGF.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  /// Reading order.
  friend constexpr std::strong_ordering operator<=>(Point a, Point b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
};

/// A stone on a point, or a pass.
class Move {
 public:
  constexpr Move(Point point) : point_(point) {}  // NOLINT(google-explicit-constructor)
  static constexpr Move pass() { return Point{-1, -1}; }

  constexpr bool is_pass() const { return point_.x < 0; }
  /// Only for a move that is no pass.
  constexpr Point point() const { return point_; }

  friend constexpr auto operator<=>(Move, Move) = default;

 private:
  Point point_;
};

}  // namespace tsumego

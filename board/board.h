#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>

#include "board/color.h"
#include "board/point.h"
#include "board/point_set.h"

namespace tsumego {

enum class Legality : std::uint8_t { legal, off_board, occupied, suicide, ko };

using Neighbours = boost::container::static_vector<Point, 4>;

/// The rules board: stones and the ko ban, on any rectangle from 2 x 2 to 52 x 52.
class Board {
 public:
  /// Throws std::invalid_argument for a size outside those limits.
  Board(int width, int height);
  explicit Board(int size = 19) : Board(size, size) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x < width_ && point.y < height_;
  }
  PointSet points() const { return PointSet::rectangle(width_, height_); }
  Neighbours neighbours(Point point) const;
  Neighbours diagonals(Point point) const;

  std::optional<Color> at(Point point) const;
  const PointSet& stones(Color color) const { return stones_[static_cast<int>(color)]; }
  PointSet empty_points() const { return points() - stones_[0] - stones_[1]; }
  /// Sets a point up, with no captures, and lifts the ko ban.
  void set(Point point, std::optional<Color> stone);

  /// The stones joined to the one on `point`; none if it is empty.
  PointSet chain(Point point) const;
  PointSet liberties(const PointSet& stones) const { return stones.grown() & empty_points(); }

  /// Where the side whose stone was just taken may not take back at once.
  std::optional<Point> ko_point() const { return ko_point_; }
  /// As after a ko threat and its answer.
  void lift_ko() { ko_point_.reset(); }
  /// Sets the ban up, on an empty point ringed by the stones of the side that took the ko.
  void ban(Point point) { ko_point_ = point; }

  /// A chain that holds a stone of `safe` is never captured, and needs no liberty.
  Legality legality(Color color, Move move, const PointSet& safe = {}) const;
  /// Returns the captured stones. Throws std::invalid_argument for an illegal move.
  PointSet play(Color color, Move move, const PointSet& safe = {});

  friend bool operator==(const Board&, const Board&) = default;

 private:
  bool is_banned(Color color, Point point) const;
  /// Changes the board only if the move is legal.
  Legality place(Color color, Point point, const PointSet& safe, PointSet& captured);

  int width_;
  int height_;
  std::array<PointSet, 2> stones_;
  std::optional<Point> ko_point_;
};

}  // namespace tsumego

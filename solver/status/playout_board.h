#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <vector>

#include "board/board.h"

namespace tsumego {

/// A whole board on which a move takes some nanoseconds. It knows simple ko and no suicide.
class PlayoutBoard {
 public:
  /// An index into a grid that has a rim round the board.
  using Cell = int;
  enum class Content : std::uint8_t { black, white, empty, rim };
  static constexpr Cell nowhere = 0;
  /// No larger space can be reduced to one eye.
  static constexpr int largest_dead_shape = 6;
  using Cells = boost::container::static_vector<Cell, largest_dead_shape + 1>;

  explicit PlayoutBoard(const Board& board);

  static constexpr Content stone(Color color) { return static_cast<Content>(color); }
  Cell cell(Point point) const { return (point.y + 1) * stride_ + point.x + 1; }
  Content at(Cell cell) const { return sites_[cell].content; }
  std::array<Cell, 4> neighbours(Cell cell) const {
    return {cell - stride_, cell - 1, cell + 1, cell + stride_};
  }
  std::array<Cell, 4> diagonals(Cell cell) const {
    return {cell - stride_ - 1, cell - stride_ + 1, cell + stride_ - 1, cell + stride_ + 1};
  }
  /// In no order.
  const std::vector<Cell>& empty_cells() const { return empty_; }

  /// The same for all stones of a chain.
  Cell chain(Cell stone) const { return sites_[stone].head; }
  /// Leads round all stones of a chain, and back.
  Cell next_stone(Cell stone) const { return sites_[stone].next; }
  int chain_size(Cell stone) const { return sites_[chain(stone)].size; }
  /// The chain's only liberty, or `nowhere` if it has more.
  Cell last_liberty(Cell stone) const;

  bool is_legal(Color color, Cell cell) const;
  /// Whether a legal move captures nothing and leaves its chain one liberty.
  bool is_self_atari(Color color, Cell cell) const;
  /// Takes a legal move, or `nowhere` for a pass.
  void play(Color color, Cell cell);

 private:
  struct Intersection {
    Content content = Content::rim;
    Cell head = nowhere;
    Cell next = nowhere;
    /// Of an empty cell, in `empty_`.
    int place = 0;
    // The rest is kept at a chain's head. A liberty is summed once for each stone beside it, and
    // the sums tell whether all are one and the same.
    int size = 0;
    int liberties = 0;
    std::int64_t sum = 0;
    std::int64_t sum_of_squares = 0;
  };

  bool has_stone(Cell cell) const { return at(cell) < Content::empty; }
  void count_liberty(Cell stone, Cell liberty, int sign);
  void put(Color color, Cell cell);
  void merge(Cell a, Cell b);
  void vacate(Cell cell);
  void capture(Cell stone);

  int stride_;
  std::vector<Intersection> sites_;
  std::vector<Cell> empty_;
  Cell ko_ = nowhere;
};

}  // namespace tsumego

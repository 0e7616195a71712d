#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "solver/search/network/graph.h"
#include "solver/search/proof.h"
#include "solver/task.h"

namespace tsumego {

/// Walks down the game of one question on the search board, for a search that isn't vector code.
class BoardCursor {
 public:
  /// A task must fit a square of this size.
  static constexpr int window_size = 16;
  /// For each cell of a graph: its move, or `no_move` if that is illegal or needs no search.
  using CellMoves = std::array<std::uint16_t, Graph::max_cells>;

  BoardCursor() = default;
  BoardCursor(const BoardCursor&) = delete;
  BoardCursor& operator=(const BoardCursor&) = delete;
  virtual ~BoardCursor() = default;

  virtual void start_at(const Situation& situation, Question question) = 0;
  /// Goes back to the start.
  virtual void rewind() = 0;
  virtual void play(int move) = 0;

  virtual Side mover() const = 0;
  /// A hash of the position and of the threats that are left.
  virtual std::uint64_t name() const = 0;
  /// As far as static knowledge tells.
  virtual std::optional<Side> winner() const = 0;
  virtual void describe(Graph& graph, CellMoves& moves) = 0;
  virtual Move on_board(int move) const = 0;
};

}  // namespace tsumego

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "board/board.h"
#include "solver/reader/prediction.h"

namespace tsumego {

/// Whose move a book prints. Those after the first only give more to learn from.
enum class BookTurn : std::uint8_t { first, of_winner, of_loser };

/// A printed position as the reader sees it when no question is asked. The mover plays `side`, and
/// all the defender's stones pass for targets. Null if the stones are spread over the board.
std::unique_ptr<BoardCursor> unasked_cursor(const Board& board, Color mover, Side side,
                                            BookTurn turn);

/// Which move an author would print, by the look of the stones alone. It is learned from books,
/// knows no goal, and reads nothing.
class Hunch {
 public:
  struct Notion {
    Move move;
    float share;
  };

  /// An idea with this share is worth a search.
  static constexpr float likely = 0.2F;

  /// It has no ideas.
  Hunch() = default;
  Hunch(const Board& board, Color mover, const ReaderNetwork& network = built_in_reader());

  /// The likeliest first.
  const std::vector<Notion>& ideas() const { return ideas_; }
  float share_of(Move move) const;
  float share_of(std::span<const Move> moves) const;
  float share_in(const PointSet& points) const;
  /// How well an option of the reader's search goes with both. Only ratios mean anything.
  float merit_of(const Prediction::Option& option) const;
  /// There must be an option.
  Move favourite(const Prediction& prediction) const;

 private:
  std::vector<Notion> ideas_;
};

}  // namespace tsumego

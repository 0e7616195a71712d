#include "solver/framing/closed.h"

namespace tsumego {
namespace {

/// The largest part of the board that the attacker's stones leave in one piece.
PointSet open_board(const Board& board, Color attacker) {
  PointSet largest;
  int most = 0;
  for (PointSet rest = board.points() - board.stones(attacker); rest.size() > most;) {
    const PointSet part = PointSet{*rest.begin()}.flooded(rest);
    rest -= part;
    const int size = (part - board.stones(opponent(attacker))).size();
    if (size <= most) continue;
    most = size;
    largest = part;
  }
  return largest;
}

}  // namespace

PointSet enclosed_stones(const Board& board) {
  const PointSet black = board.stones(Color::black) - open_board(board, Color::white);
  const PointSet white = board.stones(Color::white) - open_board(board, Color::black);
  return black.size() > white.size() ? black : white;
}

std::optional<Task> closed_task(const Board& board, Color to_play, const PointSet& targets) {
  const Color defender = *board.at(*targets.begin());
  const PointSet outside = open_board(board, opponent(defender));
  if (outside.intersects(targets)) return std::nullopt;
  const PointSet wall = outside.grown().flooded(board.stones(opponent(defender)));
  return Task{{board, to_play, targets}, defender, targets.flooded(board.points() - wall), wall};
}

}  // namespace tsumego

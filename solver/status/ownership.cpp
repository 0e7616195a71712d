#include "solver/status/ownership.h"

#include <algorithm>

#include "solver/status/playout_policy.h"

namespace tsumego {
namespace {

using Cell = PlayoutBoard::Cell;
using Content = PlayoutBoard::Content;

constexpr int least_playouts = 16;
constexpr int most_playouts = 400;

void play_out(PlayoutBoard& board, Color color, std::minstd_rand& random) {
  // Kos can go on for ever.
  const std::size_t most_moves = 200 + 3 * board.empty_cells().size();
  Cell last = PlayoutBoard::nowhere;
  int passes = 0;
  for (std::size_t moves = 0; passes < 2 && moves < most_moves; ++moves) {
    last = playout_move(board, color, last, random);
    board.play(color, last);
    passes = last == PlayoutBoard::nowhere ? passes + 1 : 0;
    color = opponent(color);
  }
}

/// 1 for Black and -1 for White. The empty points that are left are eyes or lie in a seki.
int owner(const PlayoutBoard& board, Cell cell) {
  const auto has = [&](Content content) {
    if (board.at(cell) != Content::empty) return board.at(cell) == content;
    return std::ranges::any_of(board.neighbours(cell),
                               [&](Cell next) { return board.at(next) == content; });
  };
  return (has(Content::black) ? 1 : 0) - (has(Content::white) ? 1 : 0);
}

}  // namespace

Ownership::Ownership(const Board& board, const Deadline& deadline)
    : width_(board.width()), black_lead_(static_cast<std::size_t>(width_) * board.height()) {
  const PlayoutBoard start(board);
  PlayoutBoard end = start;
  std::minstd_rand random;
  while (playouts_ < least_playouts || (playouts_ < most_playouts && !deadline.has_passed())) {
    end = start;
    play_out(end, playouts_++ % 2 == 0 ? Color::black : Color::white, random);
    for (const Point point : board.points()) {
      black_lead_[point.y * width_ + point.x] += owner(end, end.cell(point));
    }
  }
}

double Ownership::of(const PointSet& points, Color color) const {
  double lead = 0;
  for (const Point point : points) lead += black_lead_[point.y * width_ + point.x];
  return (color == Color::black ? lead : -lead) / playouts_ / std::max(1, points.size());
}

}  // namespace tsumego

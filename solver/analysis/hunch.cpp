#include "solver/analysis/hunch.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "board/symmetry.h"
#include "solver/analysis/filler.h"
#include "solver/reader/first_look.h"

namespace tsumego {
namespace {

/// Those that fit a window round the middle of the stones, however the board is turned.
PointSet near_middle(const Board& board, const PointSet& stones, const PointSet& points) {
  const int count = stones.size();
  const int reach = BoardCursor::window_size * count;
  const auto middle = [&](auto coordinate, int lines) {
    int sum = 0;
    for (const Point stone : stones) sum += 2 * (stone.*coordinate);
    const int spare = std::max(0, lines - BoardCursor::window_size) * count;
    return std::clamp(sum, (lines - 1) * count - spare, (lines - 1) * count + spare);
  };
  const int x = middle(&Point::x, board.width());
  const int y = middle(&Point::y, board.height());
  PointSet near;
  for (const Point point : points) {
    if (std::abs(2 * count * point.x - x) < reach && std::abs(2 * count * point.y - y) < reach)
      near.insert(point);
  }
  return near;
}

}  // namespace

std::unique_ptr<BoardCursor> unasked_cursor(const Board& board, Color mover, Side side,
                                            BookTurn turn) {
  const PointSet stones = board.points() - board.empty_points();
  if (stones.empty()) return nullptr;
  const PointSet region = near_middle(board, stones, stones.squared().grown() & board.points());
  if (5 * (stones - region).size() > stones.size() ||
      (region - stones).size() >= Graph::max_cells - Graph::pass_cell)
    return nullptr;

  const Color defender = side == Side::defender ? mover : opponent(mover);
  const Task task{{board, mover, board.stones(defender) & region}, defender, region, {}};
  std::unique_ptr<BoardCursor> cursor =
      vector_targets().front()->cursor(task, Symmetry::upright(board, defender));
  // No game asks for full life with so few threats, so the network has those rows to spare.
  cursor->start_at(task.start, {static_cast<int>(turn), true});
  return cursor;
}

Hunch::Hunch(const Board& board, Color mover, const ReaderNetwork& network) {
  const Board printed = without(board, filler_of(board));
  // The network has other weights for each side, so two looks err less than one.
  for (const Side side : {Side::attacker, Side::defender}) {
    const std::unique_ptr<BoardCursor> cursor =
        unasked_cursor(printed, mover, side, BookTurn::first);
    if (!cursor) return;
    for (const FirstLook::Instinct& instinct : first_look_at(*cursor, network).instincts) {
      const Move move = instinct.move;
      if (move.is_pass() || board.legality(mover, move) != Legality::legal) continue;
      auto known = std::ranges::find(ideas_, move, &Notion::move);
      if (known == ideas_.end()) known = ideas_.insert(known, {move, 0});
      known->share += static_cast<float>(instinct.share / 2);
    }
  }
  std::ranges::stable_sort(ideas_, std::greater{}, &Notion::share);
}

float Hunch::share_of(Move move) const {
  const auto idea = std::ranges::find(ideas_, move, &Notion::move);
  return idea == ideas_.end() ? 0 : idea->share;
}

float Hunch::share_of(std::span<const Move> moves) const {
  float sum = 0;
  for (const Move move : moves) sum += share_of(move);
  return sum;
}

float Hunch::share_in(const PointSet& points) const {
  float sum = 0;
  for (const Notion& idea : ideas_) sum += points.contains(idea.move.point()) ? idea.share : 0;
  return sum;
}

float Hunch::merit_of(const Prediction::Option& option) const {
  return option.share * (option.chance + 0.01F) * std::sqrt(share_of(option.move) + 0.01F);
}

Move Hunch::favourite(const Prediction& prediction) const {
  return std::ranges::max(prediction.options, {},
                          [&](const Prediction::Option& option) { return merit_of(option); })
      .move;
}

}  // namespace tsumego

#include "solver/explain/real_board.h"

#include <algorithm>

namespace tsumego {
namespace {

/// Whether a move outside the region leaves the fight as it is.
bool is_elsewhere(const Task& task, const Board& after, Point move, const PointSet& captured) {
  const PointSet beside = task.region.grown();
  const auto is_threatened = [&](Point neighbour) {
    const PointSet chain = after.chain(neighbour);
    return chain.intersects(beside) && after.liberties(chain).size() <= 2;
  };
  return !beside.contains(move) && !captured.intersects(beside) &&
         std::ranges::none_of(after.neighbours(move), is_threatened);
}

void cut_replies(const Task& task, const LinePosition& before, Variation& variation) {
  const std::optional<LinePosition> after = follow(task, before, variation.move);
  std::erase_if(variation.children,
                [&](const Variation& next) { return !after || !follow(task, *after, next.move); });
  for (Variation& next : variation.children) cut_replies(task, *after, next);
}

/// Ends a failed defence before it runs towards the fence, where the replies may rest on that.
void keep_off_fence(Variation& defence, const PointSet& near_fence) {
  for (Variation& reply : defence.children) {
    std::erase_if(reply.children, [&](const Variation& next) {
      return !next.move.is_pass() && near_fence.contains(next.move.point());
    });
    for (Variation& next : reply.children) keep_off_fence(next, near_fence);
  }
}

}  // namespace

std::optional<LinePosition> follow(const Task& task, const LinePosition& position, Move move) {
  const Situation& situation = position.situation;
  LinePosition next = position;
  next.shown.lift_ko();
  if (next.shown.legality(situation.mover, move) != Legality::legal) return std::nullopt;
  next.line.push_back(move);
  const PointSet captured = next.shown.play(situation.mover, move);
  if (move.is_pass() || !task.region.contains(move.point())) {
    if (!move.is_pass() && !is_elsewhere(task, next.shown, move.point(), captured)) {
      return std::nullopt;
    }
    next.situation = task.after(situation, Move::pass());
    // To play elsewhere is no offer to end the game.
    next.situation.after_quiet_pass = false;
    return next;
  }
  if (!task.allows(situation, move, true)) return std::nullopt;
  next.situation = task.after(situation, move);
  const Color other = next.situation.mover;
  const PointSet taken = situation.board.stones(other) - next.situation.board.stones(other);
  return taken == captured ? std::optional(next) : std::nullopt;
}

LinePosition follow(const Task& task, LinePosition position, const std::vector<Move>& moves) {
  for (const Move move : moves) {
    const std::optional<LinePosition> next = follow(task, position, move);
    if (!next) break;
    position = *next;
  }
  return position;
}

void cut_to_real_board(const Task& task, const LinePosition& start, std::vector<Move>& moves,
                       std::size_t least) {
  const std::size_t real = follow(task, start, moves).line.size() - start.line.size();
  while (moves.size() > std::max(real, least)) moves.pop_back();
}

void cut_to_real_board(const Task& task, const LinePosition& start, Explanation& explanation) {
  const PointSet fence = task.safe & start.shown.empty_points();
  if (fence.empty()) return;
  cut_to_real_board(task, start, explanation.line, 1);
  const PointSet near_fence = (fence.grown() & task.region).grown();
  for (Variation& first : explanation.tree) {
    cut_replies(task, start, first);
    if (!first.right && start.situation.mover == task.defender) keep_off_fence(first, near_fence);
  }
}

}  // namespace tsumego

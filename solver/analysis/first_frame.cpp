#include "solver/analysis/first_frame.h"

#include <algorithm>

namespace tsumego {
namespace {

/// The search is several times as fast on a region that fits its vector registers.
constexpr int window_size = 16;
/// With these, a chain that is shut in wins any race that a pursuit reads out.
constexpr int liberties_to_win_any_race = 7;

PointSet window_at(const Board& board, int left, int top, int lines) {
  const int right = std::min(left + lines, board.width());
  const int bottom = std::min(top + lines, board.height());
  return PointSet::rectangle(right, bottom) - PointSet::rectangle(left, bottom) -
         PointSet::rectangle(right, top);
}

/// The most of the region that fits a window which holds a target.
PointSet cropped(const Board& board, const PointSet& region, const PointSet& targets) {
  PointSet best;
  for (int top = 0; top <= std::max(0, board.height() - window_size); ++top) {
    for (int left = 0; left <= std::max(0, board.width() - window_size); ++left) {
      const PointSet part = region & window_at(board, left, top, window_size);
      if (part == region) return region;
      if (part.intersects(targets) && part.size() > best.size()) best = part;
    }
  }
  return targets.flooded(best);
}

/// The stones round the two chains are safe, unless they lie inside or are short of liberties.
Frame race_frame(const Board& board, const Hypothesis& hypothesis) {
  const PointSet empty = board.empty_points();
  PointSet racers;
  for (const Color color : {Color::black, Color::white})
    racers |= hypothesis.targets.flooded(board.stones(color));

  // The liberties, and the points from which an approach move reaches them.
  PointSet region = racers | (racers.grown() & empty);
  region |= (region - racers).grown() & empty;
  for (PointSet before; before != region;) {
    before = region;
    for (const Color color : {Color::black, Color::white}) {
      // All that a racing chain shuts in is its eye space, whatever stands there.
      const PointSet own = racers & board.stones(color);
      for (const PointSet& part :
           own.grown().flooded(board.points() - board.stones(color)).components()) {
        if (!part.intersects(racers) &&
            (part.grown() & board.points()).flooded(board.stones(color) - own).size() <=
                own.size() &&
            part.size() <= 12)
          region |= part;
      }
      for (const PointSet& chain :
           (region.grown().flooded(board.stones(color)) - region).components()) {
        const PointSet liberties = chain.grown() & empty;
        const bool inside = (liberties - region).empty() && chain.size() <= 6;
        if (inside && outlook(board, chain) == 0) region |= chain;
      }
    }
  }
  return {board, hypothesis, region};
}

/// The whole board. Else each liberty of a strong chain nearby would be a move to refute.
Frame open_frame(const Setting& setting, const Hypothesis& hypothesis) {
  const Board& board = setting.board;
  const Goal& goal = hypothesis.goal;
  const bool connects = goal.kind == GoalKind::connect;
  const PointSet targets = hypothesis.targets.flooded(board.stones(hypothesis.defender));
  const PointSet scene = connects ? goal.span - targets : targets.grown();
  const int rival = connects ? 0 : board.liberties(targets).size();
  PointSet safe;
  for (const Color color : {Color::black, Color::white}) {
    for (const PointSet& chain : board.stones(color).components()) {
      if (chain.intersects(setting.capturable) || chain.intersects(targets)) continue;
      const PointSet liberties = board.liberties(chain);
      const int outer = (liberties - scene).size();
      const bool is_strong =
          liberties.size() >= std::max(5, rival + 2) && outer >= std::max(3, rival + 1);
      if (is_strong && (outer >= liberties_to_win_any_race || outlook(board, chain) > 0))
        safe |= chain;
    }
  }
  return {board, hypothesis, board.points() - safe, safe};
}

}  // namespace

Frame first_frame(const Setting& setting, const Hypothesis& hypothesis, Fit fit) {
  const Board& board = setting.board;
  if (hypothesis.exits == Exits::everywhere) {
    const Frame wide = setting.region.empty() ? Frame(board, hypothesis, Fit::roomy)
                                              : Frame(board, hypothesis, setting.region);
    return wide.with_exits(wide.fence());
  }
  if (!setting.region.empty()) return {board, hypothesis, setting.region};
  if (hypothesis.goal.is_tactical()) return open_frame(setting, hypothesis);
  Frame frame =
      hypothesis.is_race(board) ? race_frame(board, hypothesis) : Frame(board, hypothesis, fit);
  const PointSet missing = setting.also_playable - frame.region();
  if (!missing.empty() && !frame.fence().empty()) {
    fit <= Fit::tight ? frame.take_in(missing) : frame.widen(missing);
  }
  if (const PointSet weak = setting.capturable & frame.safe(); !weak.empty()) frame.loosen(weak);
  return frame;
}

Frame near_part_of(const Frame& frame, int lines) {
  const Board& board = frame.board();
  const Hypothesis& hypothesis = frame.hypothesis();
  if (std::max(board.width(), board.height()) <= lines || !frame.fence().empty()) return frame;
  const Point stone = *hypothesis.targets.begin();
  const int left = std::clamp(stone.x - lines / 2, 0, std::max(0, board.width() - lines));
  const int top = std::clamp(stone.y - lines / 2, 0, std::max(0, board.height() - lines));
  const PointSet window = window_at(board, left, top, lines);
  if (!((hypothesis.targets.grown() & board.points()) - window).empty()) return frame;
  return {board, hypothesis, frame.region() & window, frame.safe()};
}

Frame frame_between(const Board& board, const PointSet& targets, int steps, const PointSet& firm,
                    const PointSet& fragile) {
  const PointSet safe = firm - fragile;
  const PointSet playable = board.points() - safe;
  const PointSet empty = board.empty_points();
  PointSet region = Distances(targets, playable - fragile).within(steps) | fragile;
  // Chains come whole and with their liberties, and so do pockets that would be left over.
  for (const Color color : {Color::black, Color::white}) {
    const PointSet chains = region.flooded(board.stones(color));
    region |= chains | (chains.grown() & empty);
  }
  for (const PointSet& beyond : region.grown().flooded(playable - region).components()) {
    if (beyond.size() <= 2 * steps) region |= beyond;
  }
  region = cropped(board, region, targets);
  return {board,
          {*board.at(*targets.begin()), targets, targets & region},
          region,
          (region.grown() & safe) - region};
}

}  // namespace tsumego

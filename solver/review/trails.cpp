#include "solver/review/trails.h"

#include <algorithm>
#include <optional>

#include "solver/analysis/frame.h"
#include "solver/status/clusters.h"

namespace tsumego {
namespace {

constexpr int fewest_stones = 3;
/// A wall with more liberties doesn't notice a move on its far side.
constexpr int few_liberties = 4;
/// A move can shut a group in from this far.
constexpr int reach = 4;
constexpr int largest_shared_eye = 6;

/// Chains round one eye space are one group, also while the stones in it part them: some may be
/// given up so that the rest lives.
PointSet group_with(const Board& board, Point stone) {
  const PointSet& own = board.stones(*board.at(stone));
  PointSet group = hypotheses(setting_for(board, board.chain(stone), Color::black)).front().group;
  for (const PointSet& space : group.grown().flooded(board.points() - own).components()) {
    if (space.size() <= largest_shared_eye) group |= space.grown().flooded(own);
  }
  return group;
}

std::optional<Stretch> stretch_of(const Board& board, int index, const Hypothesis& hypothesis) {
  if (hypothesis.targets.size() < fewest_stones) return std::nullopt;
  const Frame frame(board, hypothesis, Fit::usual);
  if (!frame.shuts_in()) return std::nullopt;
  Stretch stretch{index, index, hypothesis, frame.region().grown() | hypothesis.group.squared()};
  for (const Color color : {Color::black, Color::white}) {
    for (const PointSet& chain : (frame.walls() & board.stones(color)).components()) {
      const PointSet liberties = board.liberties(chain);
      if (liberties.size() <= few_liberties) stretch.footprint |= liberties;
    }
  }
  return stretch;
}

/// The shut-in groups that have one of these stones. Where a group is open, a part may not be.
std::vector<Stretch> groups_among(const Board& board, int index, PointSet stones,
                                  const PointSet& taken) {
  std::vector<Stretch> found;
  while (!stones.empty()) {
    const PointSet group = group_with(board, *stones.begin()) - taken;
    const PointSet wanted = stones;
    stones -= group;
    if (std::optional<Stretch> whole = stretch_of(board, index, read_group(board, group))) {
      found.push_back(*whole);
      continue;
    }
    for (const PointSet& part : clusters_of(board, group)) {
      if (part == group || !part.intersects(wanted)) continue;
      if (std::optional<Stretch> some = stretch_of(board, index, read_group(board, part)))
        found.push_back(*some);
    }
  }
  return found;
}

class Tracker {
 public:
  explicit Tracker(const PlayedGame& game) : game_(game) {}

  std::vector<Trail> follow(const std::function<bool()>& is_overdue) {
    for (int index = 0; index <= game_.size() && !is_overdue(); ++index) {
      const Board& board = game_.boards[index];
      advance(index, index == 0 ? board.points() : changes(game_.boards[index - 1], board));
    }
    return trails_;
  }

 private:
  void advance(int index, const PointSet& changed) {
    const Board& board = game_.boards[index];
    PointSet near = changed;
    for (int step = 0; step < reach; ++step) near = near.grown();
    PointSet kept;
    std::vector<Trail*> touched;
    for (Trail& trail : trails_) {
      Stretch& stretch = trail.back();
      if (stretch.last != index - 1) continue;
      if (stretch.footprint.intersects(changed)) {
        touched.push_back(&trail);
        near |= stretch.hypothesis.group;
      } else {
        stretch.last = index;
        kept |= stretch.hypothesis.group;
      }
    }
    std::vector<Trail> fresh;
    for (const Color color : {Color::black, Color::white}) {
      const PointSet taken = kept.flooded(board.stones(color));
      const PointSet stones = near.flooded(board.stones(color)) - taken;
      for (const Stretch& stretch : groups_among(board, index, stones, taken)) {
        const auto overlap = [&](const Trail* trail) {
          const Stretch& old = trail->back();
          const bool is_free = old.last < index && old.hypothesis.defender == color;
          return is_free ? (old.hypothesis.targets & stretch.hypothesis.group).size() : 0;
        };
        const auto heir = std::ranges::max_element(touched, {}, overlap);
        (heir != touched.end() && overlap(*heir) > 0 ? **heir : fresh.emplace_back())
            .push_back(stretch);
      }
    }
    trails_.insert(trails_.end(), fresh.begin(), fresh.end());
  }

  const PlayedGame& game_;
  std::vector<Trail> trails_;
};

}  // namespace

std::vector<Trail> trails_of(const PlayedGame& game, const std::function<bool()>& is_overdue) {
  return Tracker(game).follow(is_overdue);
}

PointSet changes(const Board& one, const Board& other) {
  PointSet points;
  for (const Color color : {Color::black, Color::white})
    points |= (one.stones(color) - other.stones(color)) | (other.stones(color) - one.stones(color));
  return points;
}

Setting setting_for(const Board& board, const PointSet& targets, Color mover) {
  Setting setting;
  setting.board = board;
  setting.to_play = mover;
  setting.marked = targets;
  return setting;
}

}  // namespace tsumego

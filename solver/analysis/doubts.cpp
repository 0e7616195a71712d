#include "solver/analysis/doubts.h"

#include <algorithm>

#include "board/symmetry.h"
#include "solver/analysis/corridors.h"
#include "solver/analysis/filler.h"
#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

using Subject = Doubt::Subject;

/// A chain with this many liberties is not caught for want of one more step of room.
constexpr int ample_liberties = 5;

constexpr int most_liberties_in_race = 7;

bool is_fixed(const Setting& setting, const Frame& frame) {
  return !setting.region.empty() || frame.hypothesis().goal.kind != GoalKind::life ||
         frame.hypothesis().exits == Exits::everywhere;
}

/// With the chains of its colour that it touches or shares a liberty with.
PointSet with_friends(const Board& board, const PointSet& chain) {
  return (chain | board.liberties(chain)).grown().flooded(board.stones(*board.at(*chain.begin())));
}

/// A wall is not safe for linking up with stones that are shut in with it.
PointSet shut_in_friends(const Board& board, const PointSet& chain) {
  const PointSet friends = with_friends(board, chain) - filler_of(board);
  return outlook(board, friends) == 0 ? friends : PointSet();
}

class DoubtList {
 public:
  explicit DoubtList(const Frame& frame)
      : frame_(frame), view_(Symmetry::upright(frame.board(), frame.hypothesis().defender)) {}

  /// Frames of one kind.
  void add(Subject subject, std::vector<Frame> frames) {
    std::ranges::sort(frames, [&](const Frame& a, const Frame& b) {
      return view_.precedes(a.board(), a.region(), b.region());
    });
    for (const Frame& wider : frames) add(subject, wider.region() - frame_.region(), wider);
  }

  void add_walls(const PointSet& stones, bool (*is_weak)(const Frame&, const PointSet&)) {
    std::vector<PointSet> chains = frame_.region().grown().flooded(stones).components();
    std::ranges::sort(chains, [&](const PointSet& a, const PointSet& b) {
      return view_.precedes(frame_.board(), a, b);
    });
    for (const PointSet& chain : chains) {
      if (!is_weak(frame_, chain)) continue;
      Frame loose = frame_;
      loose.loosen(chain | shut_in_friends(frame_.board(), chain));
      add(Subject::wall, chain, loose);
    }
  }

  std::vector<WiderFrame> doubts;

 private:
  void add(Subject subject, const PointSet& points, const Frame& wider) {
    if (!frame_.holds(wider) && std::ranges::count(doubts, wider, &WiderFrame::frame) == 0)
      doubts.push_back({{subject, points}, wider});
  }

  const Frame& frame_;
  Symmetry view_;
};

}  // namespace

std::vector<WiderFrame> doubts_of(const Setting& setting, const Frame& frame) {
  if (is_fixed(setting, frame)) return {};
  const Board& board = frame.board();
  const Frame usual = first_frame(setting, frame.hypothesis(), Fit::usual);
  const Frame roomy = first_frame(setting, frame.hypothesis(), Fit::roomy);
  DoubtList list(frame);
  list.add(Subject::narrow, {frame.joined_by_lanes(usual)});

  std::vector<Frame> edges;
  Frame all_edges = frame;
  for (const Corridor& corridor : corridors_of(frame)) {
    if (frame.hypothesis().exits == Exits::nowhere) break;
    edges.emplace_back(frame).open_up(corridor.points, corridor.exit);
    all_edges.open_up(corridor.points, corridor.exit);
  }
  list.add(Subject::edge, edges);
  list.add(Subject::edge, {all_edges});

  list.add_walls(board.stones(opponent(frame.hypothesis().defender)) - roomy.safe(),
                 [](const Frame& in, const PointSet& chain) {
                   return chain.intersects(in.safe()) ||
                          in.board().liberties(chain).size() < ample_liberties;
                 });

  std::vector<Frame> stretches;
  const PointSet fence = frame.fence();
  for (const PointSet& stretch : (fence.grown() & board.empty_points()).components()) {
    stretches.emplace_back(frame).widen(stretch & fence);
  }
  list.add(Subject::room, stretches);
  list.add(Subject::narrow, {frame.joined(usual)});
  list.add(Subject::several, {frame.joined_by_lanes(usual).joined(roomy)});
  return list.doubts;
}

std::vector<WiderFrame> far_doubts_of(const Setting& setting, const Frame& frame) {
  if (frame.fence().empty() || is_fixed(setting, frame)) return {};
  const Frame roomy = first_frame(setting, frame.hypothesis(), Fit::roomy);
  DoubtList list(frame);
  list.add_walls(frame.board().stones(opponent(frame.hypothesis().defender)) & roomy.safe(),
                 [](const Frame& in, const PointSet& chain) {
                   const Board& board = in.board();
                   const PointSet liberties = board.liberties(chain);
                   if (liberties.size() < ample_liberties) return outlook(board, chain) <= 2;
                   // The wall may be shut in itself, and in a race with the group.
                   const PointSet friends = with_friends(board, chain);
                   return liberties.size() <= most_liberties_in_race &&
                          outlook(board, friends) == 0 && !friends.intersects(filler_of(board));
                 });
  return list.doubts;
}

}  // namespace tsumego

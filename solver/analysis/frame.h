#pragma once

#include <cstdint>

#include "solver/analysis/geometry.h"
#include "solver/analysis/hypothesis.h"
#include "solver/setting.h"
#include "solver/task.h"

namespace tsumego {

/// How much a first frame takes for granted.
enum class Fit : std::uint8_t {
  /// As `tight`, but the region is only the eye space and the liberties. The reader adds to it.
  bare,
  /// Every wall stone that faces the open side is safe, and the region is little more than the eye
  /// space. It is a start for a problem that is too hard in any other.
  tight,
  /// Wall stones with some liberties on the open side are safe.
  usual,
  /// Only strong wall stones are safe, and the region is wide.
  roomy,
};

/// Where a fight is played out, and which stones stand above it.
class Frame {
 public:
  Frame(const Board& board, const Hypothesis& hypothesis, Fit fit);
  /// Takes the user's region. Stones outside it are safe, and so are the chains that leave it.
  Frame(const Board& board, const Hypothesis& hypothesis, const PointSet& region);
  /// Takes both sets as they are. What else borders on the region is the fence, stones too.
  Frame(const Board& board, const Hypothesis& hypothesis, const PointSet& region,
        const PointSet& safe);

  const Board& board() const { return board_; }
  const Hypothesis& hypothesis() const { return hypothesis_; }
  const PointSet& region() const { return region_; }
  /// Of both colours.
  const PointSet& safe() const { return safe_; }
  /// The safe chains beside the region: a premise of all that is proved here.
  PointSet walls() const;
  /// The points beside the region that hold no safe stone. A closed frame has none.
  PointSet fence() const { return (region_.grown() & board_.points()) - region_ - safe_; }
  /// The points of the fence that the defender holds in any case, as they lie past the wall's end.
  const PointSet& exits() const { return exits_; }
  /// Whether the defender holds the whole fence.
  bool is_open() const { return (fence() - exits_).empty(); }
  /// False if the group has many ways to the centre that the attacker doesn't command.
  bool shuts_in() const { return exposure_ <= most_exposure; }

  /// How many times as long a node takes here as in a frame of the usual size.
  std::uint64_t node_weight() const;

  /// Takes these points in, with their neighbours. Returns whether the region grew.
  bool widen(const PointSet& points);

  /// The same without the neighbours.
  bool take_in(const PointSet& points);
  /// Takes in those of the points that `wider` has in its region, safe stones among them.
  void take_in(const Frame& wider, const PointSet& points);
  /// With all that the other has.
  Frame joined(const Frame& other) const;
  /// The same, but new points are lanes where this frame says so.
  Frame joined_by_lanes(Frame other) const;
  /// Takes the points in, and gives the defender the exit.
  void open_up(const PointSet& points, std::optional<Point> exit);
  Frame with_horizon(int horizon) const;
  Frame with_exits(const PointSet& exits) const;
  /// Makes lanes of all other points, also of those that the region takes in later.
  Frame with_jumps_only_at(const PointSet& points) const;
  /// See Task::lanes.
  PointSet lanes() const { return region_ & no_jumps_; }
  /// Whether the defender has all here that he has in the other.
  bool holds(const Frame& other) const {
    return (other.region_ - region_).empty() && (other.exits_ - exits_).empty() &&
           !no_jumps_.intersects(other.region_ - other.no_jumps_);
  }
  /// Whether all the stones that the other lets be captured can be captured here.
  bool trusts_no_more_than(const Frame& other) const { return !other.region_.intersects(safe_); }
  /// Lets the chains of these safe stones be captured, and gives them room to run.
  void loosen(const PointSet& stones);

  /// `holder` gets every point of the fence, but for the exits. So what the other side proves holds
  /// on the whole board. A chain that this leaves without a liberty becomes a part of the fence.
  Task task(Color to_play, Fence holder) const;

  friend bool operator==(const Frame& a, const Frame& b) {
    return a.region_ == b.region_ && a.exits_ == b.exits_ && a.lanes() == b.lanes() &&
           a.hypothesis_.targets == b.hypothesis_.targets &&
           a.hypothesis_.defender == b.hypothesis_.defender && a.safe_ == b.safe_ &&
           a.hypothesis_.exits == b.hypothesis_.exits && a.hypothesis_.goal == b.hypothesis_.goal;
  }

 private:
  static constexpr int most_exposure = 7;

  void choose_safe_stones(Fit fit);
  void choose_region(Fit fit);
  void reach_along_edges(const Distances& defender);
  /// Takes in enclosed pockets, and settles each chain that the region touches.
  void close_up();

  Board board_;
  Hypothesis hypothesis_;
  PointSet outside_;
  PointSet safe_;
  PointSet region_;
  PointSet exits_;
  PointSet no_jumps_;
  int exposure_ = 0;
};

}  // namespace tsumego

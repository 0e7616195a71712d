#include "solver/analysis/frame.h"

#include <algorithm>

#include "solver/analysis/filler.h"
#include "solver/analysis/geometry.h"
#include "solver/search/window.h"

namespace tsumego {
namespace {

/// The fence leaves no island of this many points.
constexpr int largest_pocket = 4;

/// Targets of both colours make a race, whoever has read them.
Hypothesis with_goal(const Board& board, Hypothesis hypothesis) {
  if (hypothesis.is_race(board)) hypothesis.goal.kind = GoalKind::race;
  return hypothesis;
}

}  // namespace

Frame::Frame(const Board& board, const Hypothesis& hypothesis, Fit fit)
    : board_(board), hypothesis_(with_goal(board, hypothesis)) {
  // The fight is framed as it was printed, and filler then takes the place of the fence.
  const PointSet filler =
      filler_of(board) - hypothesis.group.flooded(board.stones(hypothesis.defender));
  if (!filler.empty()) board_ = without(board, filler);
  outside_ = outside_of(board_, hypothesis.group & board.stones(hypothesis.defender));
  choose_safe_stones(fit);
  choose_region(fit);
  if (filler.empty()) return;
  board_ = board;
  safe_ |= filler.flooded(board.stones(Color::black)) | filler.flooded(board.stones(Color::white));
  region_ = hypothesis.group.flooded(region_ - safe_);
  close_up();
}

Frame::Frame(const Board& board, const Hypothesis& hypothesis, const PointSet& region)
    : board_(board), hypothesis_(with_goal(board, hypothesis)) {
  PointSet targets;
  for (const Color color : {Color::black, Color::white}) {
    targets |= hypothesis.targets.flooded(board.stones(color));
    safe_ |= (board.stones(color) - region).flooded(board.stones(color));
  }
  safe_ -= targets;
  region_ = ((region & board.points()) | targets) - safe_;
}

Frame::Frame(const Board& board, const Hypothesis& hypothesis, const PointSet& region,
             const PointSet& safe)
    : board_(board),
      hypothesis_(with_goal(board, hypothesis)),
      outside_(board.points() - region),
      safe_(safe),
      region_(region) {}

PointSet Frame::walls() const {
  const PointSet near = region_.grown();
  return near.flooded(safe_ & board_.stones(Color::black)) |
         near.flooded(safe_ & board_.stones(Color::white));
}

std::uint64_t Frame::node_weight() const {
  if (hypothesis_.goal.is_tactical()) return 2;
  constexpr int usual_points = 36;
  const bool fits_vectors = SearchWindow(region_).columns() <= 16;
  return std::max(1, region_.size() / usual_points) * (fits_vectors ? 1UL : 5UL);
}

void Frame::choose_safe_stones(Fit fit) {
  const PointSet& group = hypothesis_.group;
  const PointSet empty = board_.empty_points();
  const PointSet contact = (group.grown() & empty).grown() | group.grown();
  const bool roomy = fit == Fit::roomy;
  struct Wall {
    PointSet stones;
    PointSet outer_liberties;
  };
  std::vector<Wall> weak;
  for (const Color color : {opponent(hypothesis_.defender), hypothesis_.defender}) {
    for (const PointSet& chain : (board_.stones(color) - group).components()) {
      const PointSet liberties = chain.grown() & empty;
      const int all = liberties.size();
      const int outer = (liberties & outside_).size();
      bool safe = false;
      if (color == hypothesis_.defender) {
        safe = outer >= 4 && all >= 5 && (all >= 8 || outlook(board_, chain) >= 3);
      } else if (!chain.intersects(contact)) {
        safe = outer >= 1 &&
               (all >= 3 || !chain.grown().intersects(board_.stones(hypothesis_.defender)));
      } else if (fit <= Fit::tight) {
        safe = outer >= 1 && all >= 3;
      } else if (roomy) {
        safe = outer >= 4 || (outer >= 2 && all >= 6);
      } else {
        safe = outer >= 3 || (outer >= 1 && all >= 4);
      }
      if (safe) safe_ |= chain;
      if (!safe && color != hypothesis_.defender) weak.push_back({chain, liberties & outside_});
    }
  }
  // A chain that has two ways to a safe one on the open side is safe too.
  for (bool grew = true; grew;) {
    const PointSet ways = (safe_ - board_.stones(hypothesis_.defender)).grown();
    grew = std::erase_if(weak, [&](const Wall& wall) {
             if ((wall.outer_liberties & ways).size() < 2) return false;
             safe_ |= wall.stones;
             return true;
           }) > 0;
  }
}

void Frame::choose_region(Fit fit) {
  const PointSet& defenders = board_.stones(hypothesis_.defender);
  const PointSet& attackers = board_.stones(opponent(hypothesis_.defender));
  const PointSet playable = board_.points() - safe_;
  const PointSet start = hypothesis_.group & defenders;
  region_ = start.flooded(playable);
  if (!region_.intersects(outside_ & board_.empty_points())) return;

  if (fit <= Fit::tight) {
    const Distances near(start, playable - attackers, defenders);
    region_ = near.within(1);
    if (fit == Fit::tight) region_ |= near.within(2) - (attackers & safe_).grown();
    return close_up();
  }
  const bool roomy = fit == Fit::roomy;
  const int reach = roomy ? 4 : 3;
  const int margin = roomy ? 3 : 2;
  // Strays that stand near may run too.
  const PointSet strays = Distances(start, playable - attackers, defenders)
                              .within(2)
                              .grown()
                              .flooded(defenders - safe_);
  const Distances defender(roomy ? start | strays : start, playable - attackers, defenders);
  const Distances attacker(attackers & outside_.grown().flooded(attackers),
                           board_.points() - defenders);
  // The region ends where the attacker is nearer by the margin.
  region_ = defender.within(2);
  for (int steps = 3; steps <= reach; ++steps) {
    const PointSet commanded = steps > margin ? attacker.within(steps - margin) : PointSet{};
    region_ |= (defender.within(steps) - defender.within(steps - 1) - commanded) & region_.grown();
  }
  reach_along_edges(defender);
  exposure_ = (((defender.within(4) - defender.within(3)) & inner_lines(board_, 2) & outside_) -
               attacker.within(3))
                  .size() +
              outlook(board_, start);
  // One or two stones nearby are no wall.
  exposure_ += 4 * std::max(0, 3 - (defender.within(3).grown() & attackers).size());

  // A link to safe stones is played out, not taken for granted.
  region_ |= region_.grown() & board_.empty_points() & (safe_ & defenders).grown();

  // Stones that can be captured need room to run, and so do those that would capture them.
  const PointSet empty = board_.empty_points();
  const PointSet near = defender.within(1).grown() | hypothesis_.group;
  for (const PointSet& chain : near.flooded(attackers - safe_).components()) {
    const PointSet liberties = chain.grown() & empty;
    region_ |= chain | liberties;
    if (roomy || liberties.size() <= (chain.grown().intersects(start) ? 3 : 2))
      region_ |= liberties.grown() & empty;
  }
  close_up();
}

// Hanes, throw-ins and slides along the edge reach past the end of a wall.
void Frame::reach_along_edges(const Distances& defender) {
  constexpr int reach_on_second_line = 3;
  constexpr int reach_on_first_line = 5;
  const PointSet& defenders = board_.stones(hypothesis_.defender);
  const PointSet first_line = board_.empty_points() - inner_lines(board_, 1);
  const PointSet second_line = board_.empty_points() - inner_lines(board_, 2) - first_line;
  region_ |= defender.within(reach_on_second_line) & second_line &
             (region_ & (second_line | defenders)).grown();

  const PointSet under_wall = (safe_ - defenders).grown();
  PointSet edge = defender.within(2) & first_line;
  for (int steps = 3; steps <= reach_on_first_line; ++steps) {
    const PointSet past_wall = (edge & under_wall).grown() & (edge - defender.within(2));
    edge |=
        (edge - past_wall).grown() & first_line & defender.within(steps) & region_.grown().grown();
  }
  region_ |= edge;
}

void Frame::close_up() {
  const PointSet empty = board_.empty_points();
  const PointSet& defenders = board_.stones(hypothesis_.defender);
  const PointSet& attackers = board_.stones(opponent(hypothesis_.defender));
  for (PointSet before; before != region_;) {
    before = region_;
    const PointSet beyond = board_.points() - safe_ - region_;
    PointSet open;
    for (const PointSet& part : (outside_ & empty).flooded(beyond).components()) {
      if ((part & empty).size() > largest_pocket) open |= part;
    }
    region_ |= region_.grown().flooded(beyond - open);

    const PointSet border = region_.grown() - safe_;
    const PointSet friends = border.flooded(defenders - safe_) - region_;
    region_ |= friends | (friends.grown() & empty);
    for (const PointSet& chain : (border.flooded(attackers - safe_) - region_).components()) {
      const PointSet liberties = chain.grown() & empty;
      if (liberties.size() >= 3 && !liberties.flooded(open).empty()) {
        safe_ |= chain;
      } else {
        region_ |= chain | liberties;
      }
    }
    region_ -= exits_;
  }
}

bool Frame::widen(const PointSet& points) {
  return take_in(points | ((points - safe_).grown() & board_.empty_points()));
}

bool Frame::take_in(const PointSet& points) {
  const PointSet before = region_;
  region_ |= (points & board_.points()) - safe_;
  close_up();
  return region_ != before;
}

void Frame::take_in(const Frame& wider, const PointSet& points) {
  PointSet taken = points & wider.region_;
  for (const Color color : {Color::black, Color::white})
    taken |= taken.flooded(board_.stones(color));
  safe_ -= taken;
  no_jumps_ -= taken - wider.no_jumps_;
  exits_ |= (wider.exits_ & taken.grown()) - region_;
  take_in(taken);
}

void Frame::open_up(const PointSet& points, std::optional<Point> exit) {
  if (exit && !region_.contains(*exit)) exits_.insert(*exit);
  take_in(points);
}

Frame Frame::joined(const Frame& other) const {
  Frame frame = *this;
  frame.take_in(other, other.region_);
  return frame;
}

Frame Frame::joined_by_lanes(Frame other) const {
  other.no_jumps_ = no_jumps_;
  return joined(other);
}

Frame Frame::with_horizon(int horizon) const {
  Frame frame = *this;
  frame.hypothesis_.goal.horizon = horizon;
  return frame;
}

Frame Frame::with_exits(const PointSet& exits) const {
  Frame frame = *this;
  frame.exits_ = exits;
  return frame;
}

Frame Frame::with_jumps_only_at(const PointSet& points) const {
  Frame frame = *this;
  frame.no_jumps_ = board_.points() - points;
  return frame;
}

void Frame::loosen(const PointSet& stones) {
  const PointSet chains =
      stones.flooded(board_.stones(Color::black)) | stones.flooded(board_.stones(Color::white));
  safe_ -= chains;
  region_ |= chains;
  widen(board_.liberties(chains));
}

Task Frame::task(Color to_play, Fence holder) const {
  Task task{{board_, to_play, hypothesis_.targets},
            hypothesis_.defender,
            region_,
            safe_,
            lanes(),
            hypothesis_.goal};
  task.goal.span &= region_;
  Board& board = task.start.board;
  if (const PointSet posts = fence(); !posts.empty()) {
    const Color color =
        task.color(holder == Fence::defender || is_open() ? Side::defender : Side::attacker);
    for (const Point post : posts) board.set(post, exits_.contains(post) ? task.defender : color);
    task.safe |= posts;
    for (const PointSet& chain :
         posts.grown().flooded(board.stones(opponent(color))).components()) {
      if (chain.intersects(task.safe) || !board.liberties(chain).empty()) continue;
      for (const Point stone : chain) board.set(stone, color);
      task.start.targets -= chain;
    }
    task.start.targets -= posts;
  }
  board.lift_ko();
  const std::optional<Point> ko = board_.ko_point();
  if (ko && region_.contains(*ko) && board_.legality(to_play, *ko) == Legality::ko) board.ban(*ko);
  return task;
}

}  // namespace tsumego

#include "solver/framing/frame.h"

#include <algorithm>

#include "solver/framing/survey.h"

namespace tsumego {
namespace {

/// The fence leaves no island of this many points.
constexpr int largest_pocket = 4;

}  // namespace

Frame::Frame(const Board& board, const Reading& reading, Doubt doubt)
    : board_(board),
      reading_(reading),
      outside_(outside_of(board, reading.group & board.stones(reading.defender))) {
  choose_safe_stones(doubt);
  choose_region(doubt);
}

Frame::Frame(const Board& board, const Reading& reading, const PointSet& region)
    : board_(board), reading_(reading) {
  PointSet targets;
  for (const Color color : {Color::black, Color::white}) {
    targets |= reading.targets.flooded(board.stones(color));
    safe_ |= (board.stones(color) - region).flooded(board.stones(color));
  }
  safe_ -= targets;
  region_ = ((region & board.points()) | targets) - safe_;
}

void Frame::choose_safe_stones(Doubt doubt) {
  const PointSet& group = reading_.group;
  const PointSet empty = board_.empty_points();
  const PointSet contact = (group.grown() & empty).grown() | group.grown();
  const bool wary = doubt == Doubt::much;
  struct Wall {
    PointSet stones;
    PointSet outer_liberties;
  };
  std::vector<Wall> weak;
  for (const Color color : {opponent(reading_.defender), reading_.defender}) {
    for (const PointSet& chain : (board_.stones(color) - group).components()) {
      const PointSet liberties = chain.grown() & empty;
      const int all = liberties.size();
      const int outer = (liberties & outside_).size();
      bool safe = false;
      if (color == reading_.defender) {
        safe = outer >= 4 && all >= 5 && (all >= 8 || outlook(board_, chain) >= 3);
      } else if (!chain.intersects(contact)) {
        safe =
            outer >= 1 && (all >= 3 || !chain.grown().intersects(board_.stones(reading_.defender)));
      } else if (doubt == Doubt::none) {
        safe = outer >= 1 && all >= 3;
      } else if (wary) {
        safe = outer >= 4 || (outer >= 2 && all >= 6);
      } else {
        safe = outer >= 3 || (outer >= 1 && all >= 4);
      }
      if (safe) safe_ |= chain;
      if (!safe && color != reading_.defender) weak.push_back({chain, liberties & outside_});
    }
  }
  // A chain that has two ways to a safe one on the open side is safe too.
  for (bool grew = true; grew;) {
    const PointSet ways = (safe_ - board_.stones(reading_.defender)).grown();
    grew = std::erase_if(weak, [&](const Wall& wall) {
             if ((wall.outer_liberties & ways).size() < 2) return false;
             safe_ |= wall.stones;
             return true;
           }) > 0;
  }
}

void Frame::choose_region(Doubt doubt) {
  const PointSet& defenders = board_.stones(reading_.defender);
  const PointSet& attackers = board_.stones(opponent(reading_.defender));
  const PointSet playable = board_.points() - safe_;
  const PointSet start = reading_.group & defenders;
  region_ = start.flooded(playable);
  if (!region_.intersects(outside_ & board_.empty_points())) return;

  if (doubt == Doubt::none) {
    const Distances near(start, playable - attackers, defenders);
    region_ = near.within(1) | (near.within(2) - (attackers & safe_).grown());
    return close_up();
  }
  const bool wary = doubt == Doubt::much;
  const int reach = wary ? 4 : 3;
  const int margin = wary ? 3 : 2;
  // Strays that stand near may run too.
  const PointSet strays = Distances(start, playable - attackers, defenders)
                              .within(2)
                              .grown()
                              .flooded(defenders - safe_);
  const Distances defender(wary ? start | strays : start, playable - attackers, defenders);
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
  const PointSet near = defender.within(1).grown() | reading_.group;
  for (const PointSet& chain : near.flooded(attackers - safe_).components()) {
    const PointSet liberties = chain.grown() & empty;
    region_ |= chain | liberties;
    if (wary || liberties.size() <= (chain.grown().intersects(start) ? 3 : 2))
      region_ |= liberties.grown() & empty;
  }
  close_up();
}

// Hanes, throw-ins and slides along the edge reach past the end of a wall.
void Frame::reach_along_edges(const Distances& defender) {
  constexpr int reach_on_second_line = 3;
  constexpr int reach_on_first_line = 5;
  const PointSet& defenders = board_.stones(reading_.defender);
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
  const PointSet& defenders = board_.stones(reading_.defender);
  const PointSet& attackers = board_.stones(opponent(reading_.defender));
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

Frame Frame::without_exits() const {
  Frame frame = *this;
  frame.exits_ = {};
  return frame;
}

Frame Frame::with_jumps_only_at(const PointSet& points) const {
  Frame frame = *this;
  frame.no_jumps_ = board_.points() - points;
  return frame;
}

void Frame::loosen(const PointSet& stones) {
  const PointSet chains = stones.flooded(board_.stones(opponent(reading_.defender)));
  safe_ -= chains;
  region_ |= chains;
  widen(board_.liberties(chains));
}

Task Frame::task(Color to_play, Fence holder) const {
  Task task{{board_, to_play, reading_.targets}, reading_.defender, region_, safe_, lanes()};
  const PointSet posts = fence();
  if (posts.empty()) return task;
  const PointSet friendly = (safe_ & board_.stones(reading_.defender)).grown() | exits_;
  for (const Point point : posts) {
    const bool defenders = holder == Fence::defender || friendly.contains(point);
    task.start.board.set(point, defenders ? reading_.defender : opponent(reading_.defender));
  }
  if (const std::optional<Point> ko = board_.ko_point(); ko && region_.contains(*ko))
    task.start.board.ban(*ko);
  task.safe |= posts;
  return task;
}

}  // namespace tsumego

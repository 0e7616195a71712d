#include "solver/status/dead_stones.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "board/life.h"
#include "board/territory.h"
#include "solver/analysis/first_frame.h"
#include "solver/status/clusters.h"
#include "solver/status/fate.h"
#include "solver/status/firm_stones.h"

namespace tsumego {
namespace {

/// An overturned guess changes which stones are safe, so the others are looked at again.
constexpr int most_rounds = 3;
/// Playouts that are less sure than this leave a group unsettled.
constexpr double clear_ownership = 0.3;
constexpr double doubtful_ownership = 0.75;
constexpr int least_spoilt_area = 6;
constexpr double plain_ownership = 0.8;
/// A larger space than this is not searched as a whole, at first and in the end.
constexpr int largest_enclosure = 48;
constexpr int largest_room = 81;
constexpr int steps_in_the_open = 3;
constexpr std::uint64_t nodes_for_plain_case = 3000;
constexpr std::uint64_t nodes_for_doubtful_case = 40'000;
constexpr std::uint64_t first_effort = 40'000;
constexpr std::uint64_t round_growth = 4;

struct KnownFate {
  Frame frame;
  ProvedFate fate;
  std::uint64_t nodes;
};

class StoneSorter {
 public:
  StoneSorter(const Board& board, const Ownership& ownership, Analysis& analysis)
      : board_(board),
        ownership_(ownership),
        analysis_(analysis),
        life_(board, ownership, analysis),
        immortal_(unconditionally_alive(board, Color::black) |
                  unconditionally_alive(board, Color::white)) {}

  std::vector<Group> sort(const PointSet& granted, std::uint64_t reserve) {
    guess(granted);
    settle();
    analysis_.allow_nodes(analysis_.allowed_nodes() + reserve);
    for (effort_ = first_effort;
         effort_ <= reserve && analysis_.nodes_left() > 0 && !analysis_.is_late();
         effort_ *= round_growth) {
      wanted_ = unproved_prisoners();
      if (wanted_.empty()) break;
      life_.insist(wanted_.flooded(board_.points() - firm_.all()).grown() - dead_,
                   effort_ > first_effort ? Distances::most : steps_in_the_open + 1, effort_);
      const std::vector<Group> before = groups_;
      settle();
      // The clock may have cut off proofs that the round before had.
      if (analysis_.is_overdue()) return before;
    }
    return groups_;
  }

 private:
  void settle() {
    for (int round = 0; round < most_rounds; ++round) {
      firm_ = life_.find(dead_, granted_);
      groups_.clear();
      for (const Color color : both_colors) examine(color);
      spare_captors();
      spare_rivals();
      PointSet dead;
      for (const Group& found : groups_) {
        if (found.removed) dead |= found.stones;
      }
      if (std::exchange(dead_, dead) == dead) break;
    }
    lean_on_captors();
  }

  PointSet unproved_prisoners() const {
    PointSet stones;
    for (const Group& found : groups_) {
      if (found.removed && found.basis != Basis::proved) stones |= found.stones;
    }
    return stones - Partition(board_, dead_).neutral();
  }

  void guess(const PointSet& granted) {
    for (const Color color : both_colors) {
      const PointSet& stones = board_.stones(color);
      for (const PointSet& chain : (stones - immortal_).components()) {
        if (ownership_.of(chain, color) < 0) dead_ |= chain;
      }
    }
    for (const Color color : both_colors) {
      const PointSet& stones = board_.stones(color);
      for (const PointSet& cluster : clusters_of(board_, stones - dead_)) {
        if (ownership_.of(cluster, color) < doubtful_ownership && is_invader(color, cluster)) {
          dead_ |= cluster;
        }
      }
      granted_ |= granted.flooded(stones);
      for (const PointSet& cluster : clusters_of(board_, dead_ & stones)) {
        if (cluster.intersects(granted)) granted_ |= cluster;
      }
    }
    dead_ -= granted_;
  }

  /// Players pass when their borders are closed. So if stones alone keep an area from being the
  /// opponent's territory, and have less of their own, both players took them to be dead.
  bool is_invader(Color color, const PointSet& stones) const {
    const Partition with(board_, dead_);
    const int spoilt = stones.grown().flooded(with.neutral()).size();
    const int own = stones.grown().flooded(with.surrounded(color)).size();
    return spoilt >= least_spoilt_area && spoilt > own &&
           (stones - Partition(board_, dead_ | stones).surrounded(opponent(color))).empty();
  }

  void examine(Color color) {
    const PointSet& stones = board_.stones(color);
    const auto note = [&](const PointSet& some, Basis basis) {
      for (const PointSet& chain : (some & stones).components()) {
        groups_.push_back({color, chain, Status::alive, basis, false, {}, {}});
      }
    };
    note(granted_, Basis::given);
    note(firm_.proved - granted_, Basis::proved);
    note(firm_.conditional - granted_, Basis::conditional);
    note(firm_.assumed - granted_, Basis::assumed);
    const PointSet rest = stones - firm_.all();
    for (const PointSet& part : {rest & dead_, rest - dead_}) {
      for (const PointSet& cluster : clusters_of(board_, part)) {
        groups_.push_back(assess(color, cluster));
      }
    }
  }

  /// Stones that live can still be short of liberties, and so give the targets forcing moves.
  PointSet fragile_walls(Color color, const PointSet& targets) const {
    const PointSet walls = (firm_.all() - immortal_ - granted_) & board_.stones(opponent(color));
    PointSet fragile;
    for (const PointSet& chain : vicinity(board_, targets).flooded(walls).components()) {
      if (board_.liberties(chain).size() <= 2) fragile |= chain;
    }
    return fragile;
  }

  /// A fence that is the defender's helps him far beyond the targets, so it is put as far off as
  /// the nodes allow.
  Frame frame_of(const PointSet& stones, const PointSet& room, bool is_wanted) const {
    const bool is_whole =
        (room - stones).size() <= largest_enclosure || (is_wanted && effort_ > first_effort);
    const int steps = is_whole ? Distances::most : steps_in_the_open + (is_wanted ? 1 : 0);
    const PointSet fragile = fragile_walls(*board_.at(*stones.begin()), stones);
    Frame frame = frame_between(board_, stones, steps, firm_.all(), fragile);
    // Else a stone on such a wall's liberty would be safe at once.
    if (is_wanted) frame.widen(board_.liberties(fragile).grown() & board_.empty_points());
    if (is_whole && room.size() <= largest_room) frame.take_in(room);
    return frame;
  }

  ProvedFate fate_in(const Frame& frame, bool looks_dead, std::uint64_t nodes) {
    auto known = std::ranges::find(fates_, frame, &KnownFate::frame);
    if (known == fates_.end()) known = fates_.insert(known, {frame, {}, 0});
    const bool is_open = !status_of(known->fate.attacked, known->fate.defended);
    if (is_open && known->nodes < nodes && !analysis_.is_overdue())
      *known = {frame, prove_fate(frame, looks_dead, nodes, analysis_), nodes};
    return known->fate;
  }

  Group assess(Color color, const PointSet& stones) {
    const bool looks_dead = stones.intersects(dead_);
    const double ownership = ownership_.of(stones, color);
    const PointSet room = stones.flooded(board_.points() - firm_.all());
    const bool enclosed = (room - stones).size() <= largest_enclosure;
    const bool is_wanted = room.intersects(wanted_);
    const Frame frame = frame_of(stones, room, is_wanted);
    const bool plain = std::abs(ownership) > plain_ownership && (looks_dead || !enclosed) &&
                       !is_confined(board_, stones, firm_.all());
    const ProvedFate fate = fate_in(frame, looks_dead,
                                    is_wanted ? effort_
                                    : plain   ? nodes_for_plain_case
                                              : nodes_for_doubtful_case);

    Group group{color,      stones,      Status::unsettled, Basis::assumed,
                looks_dead, fate.attack, fate.defence};
    if (const std::optional<Status> status = status_of(fate.attacked, fate.defended)) {
      group.status = *status;
      PointSet premises = frame.walls() - firm_.proved;
      if (status == Status::dead) premises -= board_.stones(color);
      if (status == Status::alive) premises &= board_.stones(color);
      group.basis = premises.empty() ? Basis::proved : Basis::conditional;
    } else if (fate.attacked.least >= Value::seki()) {
      group.status = Status::alive;
    } else if (looks_dead && ownership < -clear_ownership) {
      if (fate.defended.least == Value::dead()) group.status = Status::dead;
    } else if (!looks_dead && ownership > clear_ownership) {
      if (fate.attacked.most >= Value::seki()) group.status = Status::alive;
    }
    if (group.status != Status::unsettled) group.removed = group.status == Status::dead;
    return group;
  }

  /// Stones inside a dead group can often be captured, as in a dead shape or a snapback, but their
  /// points are won back. So where removed stones of both colours meet, the fewer ones live.
  void spare_captors() {
    std::ranges::stable_sort(groups_, std::greater{},
                             [](const Group& found) { return found.stones.size(); });
    for (auto victim = groups_.begin(); victim != groups_.end(); ++victim) {
      if (!victim->removed) continue;
      const PointSet near = vicinity(board_, victim->stones);
      for (Group& captor : std::span(victim + 1, groups_.end())) {
        if (captor.color == victim->color || !captor.stones.intersects(near)) continue;
        const bool inside = (vicinity(board_, captor.stones) & board_.stones(victim->color)) ==
                            (vicinity(board_, captor.stones) & victim->stones);
        const bool in_doubt = captor.status != Status::alive || captor.basis == Basis::assumed;
        if (!captor.removed && !(inside && in_doubt && victim->status == Status::dead)) continue;
        const bool sure = victim->status == Status::dead;
        captor = {captor.color,
                  captor.stones,
                  sure ? Status::alive : Status::unsettled,
                  sure && inside ? victim->basis : Basis::assumed,
                  false,
                  {},
                  {}};
      }
    }
  }

  /// The opponent's groups that are in one fight with this one.
  std::vector<Group*> neighbours_of(const Group& group) {
    const PointSet near = vicinity(board_, group.stones) - firm_.all();
    std::vector<Group*> found;
    for (Group& other : groups_) {
      if (other.color != group.color && other.stones.intersects(near)) found.push_back(&other);
    }
    return found;
  }

  /// A seki takes two. With outside liberties a group can capture the stones inside it, but if it
  /// has no other rival, it is they that keep it from two eyes: it would die of the capture.
  void spare_rivals() {
    for (const Group& host : groups_) {
      if (host.status != Status::seki || host.is_open()) continue;
      const std::vector<Group*> others = neighbours_of(host);
      if (std::ranges::count(others, Status::seki, &Group::status) > 0) continue;
      for (Group* other : others) {
        const bool can_be_saved = other->status == Status::unsettled &&
                                  board_.liberties(other->stones)
                                      .grown()
                                      .intersects(firm_.all() & board_.stones(other->color));
        if (other->status == Status::alive || can_be_saved ||
            board_.liberties(other->stones).size() < 2)
          continue;
        // No search has proved it of these stones.
        const Basis basis = std::max(host.basis, Basis::conditional);
        *other = {other->color, other->stones, Status::seki, basis, false, {}, {}};
      }
    }
  }

  /// That stones can be captured makes them dead only if their captors live.
  void lean_on_captors() {
    for (Group& victim : groups_) {
      if (victim.status != Status::dead || victim.basis != Basis::proved) continue;
      for (const Group* captor : neighbours_of(victim)) {
        if (captor->basis != Basis::proved && captor->stones.size() > victim.stones.size())
          victim.basis = Basis::conditional;
      }
    }
  }

  const Board& board_;
  const Ownership& ownership_;
  Analysis& analysis_;
  LifeProver life_;
  PointSet immortal_;
  PointSet granted_;
  PointSet dead_;
  FirmStones firm_;
  std::vector<Group> groups_;
  std::vector<KnownFate> fates_;
  /// The stones whose fights get more nodes than usual, and how many.
  PointSet wanted_;
  std::uint64_t effort_ = 0;
};

}  // namespace

std::vector<Group> find_dead_stones(const Board& board, const Ownership& ownership,
                                    const PointSet& granted, Analysis& analysis,
                                    std::uint64_t reserve) {
  return StoneSorter(board, ownership, analysis).sort(granted, reserve);
}

}  // namespace tsumego

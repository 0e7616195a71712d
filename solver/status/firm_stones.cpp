#include "solver/status/firm_stones.h"

#include <algorithm>

#include "board/life.h"
#include "board/territory.h"
#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

constexpr double firm_ownership = 0.5;
/// A group that surrounds this much may need more of it than a frame holds.
constexpr int large_territory = 12;
constexpr int most_confined_points = 18;

}  // namespace

bool is_confined(const Board& board, const PointSet& stones, const PointSet& firm) {
  return (stones.flooded(board.points() - firm) & board.empty_points()).size() <=
         most_confined_points;
}

LifeProver::LifeProver(const Board& board, const Ownership& ownership, Analysis& analysis)
    : board_(board), ownership_(ownership), analysis_(analysis) {
  for (const Color color : both_colors) firm_.proved |= unconditionally_alive(board, color);
}

FirmStones LifeProver::find(const PointSet& dead, const PointSet& granted) {
  constexpr Look glance{2, 300};
  constexpr Look gaze{2, 3000};
  constexpr Look study{3, 20'000, true};
  constexpr Look overview{4, 2000};
  dead_ = dead;
  firm_.conditional = {};
  firm_.assumed = {};
  while (sweep(glance) || sweep(gaze) || sweep(study)) {
  }
  firm_.assumed = granted - firm_.proved;
  do {
    while (sweep(glance)) {
    }
  } while (assume_one(overview));
  return firm_;
}

void LifeProver::insist(const PointSet& stones, int steps, std::uint64_t nodes) {
  firm_.conditional = {};
  firm_.assumed = {};
  const Partition partition(board_, dead_);
  for (const Color color : both_colors) {
    for (const PointSet& group : partition.groups(color)) {
      const std::vector<PointSet> chains = (group - firm_.proved).components();
      if (!(group - firm_.proved).intersects(stones)) continue;
      attempt(std::ranges::max(chains, {}, &PointSet::size), {steps, nodes});
    }
  }
}

std::vector<PointSet> LifeProver::open_chains() const {
  std::vector<PointSet> chains;
  for (const Color color : both_colors) {
    for (const PointSet& chain : (board_.stones(color) - dead_ - firm_.all()).components()) {
      chains.push_back(chain);
    }
  }
  std::ranges::stable_sort(chains, std::greater{}, &PointSet::size);
  return chains;
}

bool LifeProver::sweep(Look look) {
  if (analysis_.is_overdue()) return false;
  const PointSet before = firm_.all();
  PointSet given_up;
  for (const PointSet& chain : open_chains()) {
    // Cheaper sweeps do the linking up, and a neighbour of a hard chain is as hard. Half of the
    // nodes are kept for the stones that may be dead.
    const bool is_half_spent = analysis_.spent() >= analysis_.nodes_left();
    if (look.is_costly && (chain.intersects(given_up) || is_half_spent)) continue;
    const std::optional<Side> winner = attempt(chain, look);
    if (winner == Side::attacker) continue;
    const PointSet& own = board_.stones(*board_.at(*chain.begin()));
    given_up |= (chain | board_.liberties(chain)).grown() & own;
  }
  return firm_.all() != before;
}

std::optional<Side> LifeProver::attempt(const PointSet& chain, Look look) {
  if (analysis_.is_overdue()) return std::nullopt;
  const Color color = *board_.at(*chain.begin());
  const PointSet& own = board_.stones(color);
  // To take the opponent's stones to be safe can only do harm, so that needs no proof.
  const Frame frame = frame_between(board_, chain, look.steps,
                                    (firm_.all() & own) | (board_.stones(opponent(color)) - dead_));
  const ProbeResult result = analysis_.ask_with_reader(
      {frame, Fence::attacker, opponent(color), {}}, Side::defender, look.nodes);
  const std::optional<Side> winner =
      result.decision ? std::optional(result.decision->winner) : std::nullopt;
  if (winner == Side::defender) {
    (((frame.walls() & own) - firm_.proved).empty() ? firm_.proved : firm_.conditional) |= chain;
  }
  return winner;
}

bool LifeProver::assume_one(Look look) {
  const Partition partition(board_, dead_);
  std::vector<std::pair<int, PointSet>> rooms;
  for (const PointSet& chain : open_chains()) {
    const PointSet open = partition.surrounded(*board_.at(*chain.begin())) | partition.neutral();
    rooms.emplace_back((chain.grown().flooded(open) & board_.empty_points()).size(), chain);
  }
  std::ranges::stable_sort(rooms, std::greater{}, [](const auto& room) {
    return std::min(room.first, most_confined_points);
  });
  for (const auto& [room, chain] : rooms) {
    const Color color = *board_.at(*chain.begin());
    const std::optional<Side> winner = attempt(chain, look);
    if (winner == Side::defender) return true;
    if (ownership_.of(chain, color) < firm_ownership || is_confined(board_, chain, firm_.all()))
      continue;
    if (!winner || (room >= large_territory && board_.liberties(chain).size() > 3)) {
      firm_.assumed |= chain;
      // With no time left to prove others by it, all are assumed in one pass.
      if (!analysis_.is_overdue()) return true;
    }
  }
  return false;
}

}  // namespace tsumego

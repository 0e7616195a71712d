#include "solver/analysis/tactical_questions.h"

#include <algorithm>

#include "board/links.h"
#include "solver/analysis/geometry.h"

namespace tsumego {
namespace {

/// A way between two targets may be this much longer than the shortest.
constexpr int longest_detour = 3;
constexpr int widest_link = 4;
constexpr int fewest_racing_stones = 3;
constexpr std::size_t most_races = 3;

/// Pairs take time by the square, and a problem has far fewer chains than this.
std::vector<PointSet> largest_chains(const Board& board, Color color) {
  constexpr std::size_t most = 32;
  std::vector<PointSet> chains = chains_of(board, board.stones(color));
  chains.resize(std::min(chains.size(), most));
  return chains;
}

PointSet span_of(const Board& board, const PointSet& targets) {
  const PointSet& own = board.stones(*board.at(*targets.begin()));
  const std::vector<PointSet> chains = targets.flooded(own).components();
  // For each chain, what it reaches in 0, 1, 2 and more moves.
  std::vector<std::vector<PointSet>> reaches;
  for (const PointSet& chain : chains) {
    std::vector<PointSet>& reach = reaches.emplace_back();
    for (int moves = 1; moves <= most_horizon; ++moves)
      reach.push_back(reach_of(board, *chain.begin(), {}, board.points(), moves));
  }
  const int gap = Goal{GoalKind::connect, 0, false, board.points()}.distance(board, targets);
  const int length = std::min(gap + 1 + longest_detour, most_horizon);
  PointSet span = targets.flooded(own);
  for (std::size_t one = 0; one < chains.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      for (int moves = 1; moves < length; ++moves)
        span |= reaches[one][moves] & reaches[other][length - moves];
    }
  }
  return span;
}

int most_liberties_to_catch(const Board& board, const PointSet& chain) {
  const int open = outlook(board, chain);
  return open == 0 ? 6 : open <= 3 ? 4 : 3;
}

/// A race's frame takes the chains round it for safe, but for those that lie inside.
bool has_firm_walls(const Board& board, const PointSet& racers) {
  const PointSet inside = racers.grown();
  for (const Color color : {Color::black, Color::white}) {
    for (const PointSet& wall : inside.flooded(board.stones(color) - racers).components()) {
      const PointSet liberties = board.liberties(wall);
      if (liberties.size() < 4 && !(liberties - inside).empty()) return false;
    }
  }
  return true;
}

void sort_by_stake(std::vector<Prey>& found) {
  std::ranges::stable_sort(found, std::greater{}, &Prey::stake);
}

}  // namespace

Hypothesis tactical_hypothesis(const Board& board, GoalKind kind, const PointSet& targets,
                               bool any_target) {
  Hypothesis hypothesis{*board.at(*targets.begin()), targets, targets};
  Goal& goal = hypothesis.goal = {kind};
  goal.span = kind == GoalKind::connect ? span_of(board, targets)
                                        : board.points() - board.stones(hypothesis.defender);
  goal.horizon = std::clamp(goal.distance(board, targets) + 1, 3, most_horizon);
  goal.any_target = any_target;
  return hypothesis;
}

std::vector<Prey> chains_to_catch(const Board& board, Color defender) {
  std::vector<Prey> found;
  for (const PointSet& chain : chains_of(board, board.stones(defender))) {
    const int liberties = board.liberties(chain).size();
    if (liberties > most_liberties_to_catch(board, chain)) continue;
    int rivals = 0;
    const std::vector<PointSet> neighbours =
        chain.grown().flooded(board.stones(opponent(defender))).components();
    for (const PointSet& neighbour : neighbours) {
      if (board.liberties(neighbour).size() <= liberties + 1 && outlook(board, neighbour) <= 1)
        rivals = std::max(rivals, neighbour.size());
    }
    found.push_back({chain,
                     static_cast<float>(chain.size()) + 0.1F * static_cast<float>(rivals) +
                         0.02F * static_cast<float>(liberties),
                     std::min(rivals, chain.size()) >= fewest_racing_stones});
  }
  sort_by_stake(found);
  return found;
}

std::vector<Prey> pairs_to_catch(const Board& board, Color defender) {
  std::vector<PointSet> chains = largest_chains(board, defender);
  std::erase_if(chains, [&](const PointSet& chain) { return board.liberties(chain).size() > 3; });
  std::vector<Prey> found;
  for (std::size_t one = 0; one < chains.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (!chains[one].squared().squared().intersects(chains[other])) continue;
      const PointSet both = chains[one] | chains[other];
      found.push_back({both, static_cast<float>(chains[one].size()) +
                                 0.1F * static_cast<float>(chains[other].size())});
    }
  }
  sort_by_stake(found);
  return found;
}

std::vector<Prey> links_to_make(const Board& board, Color defender) {
  const PointSet& own = board.stones(defender);
  const PointSet near_enemies = board.stones(opponent(defender)).squared();
  const std::vector<PointSet> chains = largest_chains(board, defender);
  // Chains that share two liberties, or one that no enemy is near, go together.
  std::vector<PointSet> groups;
  for (PointSet group : chains) {
    for (PointSet before; before != group;) {
      before = group;
      for (const PointSet& chain : chains) {
        const PointSet shared = board.liberties(group) & chain.grown();
        if (shared.size() > 1 || !(shared - near_enemies).empty()) group |= chain;
      }
    }
    groups.push_back(group);
  }
  std::vector<Prey> found;
  for (std::size_t one = 0; one < chains.size(); ++one) {
    const PointSet near = Distances(chains[one], board.points()).within(widest_link + 2);
    for (std::size_t other = 0; other < one; ++other) {
      if (!near.intersects(chains[other])) continue;
      const PointSet both = chains[one] | chains[other];
      // A way over a third chain is two links, unless that is a mere stepping stone.
      PointSet direct = board.points() - (own - both);
      for (const PointSet& step : chains) {
        if (step.size() == 1 && chains[one].size() > 1) direct |= step;
      }
      const int gap = Goal{GoalKind::connect, 0, false, direct}.distance(board, both);
      if (gap > widest_link) continue;
      const auto size = [&](std::size_t index) {
        return static_cast<float>(groups[one] == groups[other] ? chains[index].size() / 2
                                                               : groups[index].size());
      };
      found.push_back({both, std::min(size(one), size(other)) + 0.1F * (size(one) + size(other)) +
                                 0.01F * static_cast<float>(both.size() - 4 * gap)});
    }
  }
  sort_by_stake(found);
  return found;
}

std::vector<Hypothesis> eyes_to_spoil(const Board& board) {
  std::vector<Hypothesis> cuts;
  const PointSet empty = board.empty_points();
  for (const Color owner : {Color::black, Color::white}) {
    const PointSet& own = board.stones(owner);
    for (const Point eye : empty) {
      if (((PointSet{eye}.grown() & board.points()) - own).size() > 1) continue;
      const PointSet sides = PointSet{eye}.grown() & own;
      const PointSet corners = (PointSet{eye}.squared() & board.points()) - PointSet{eye}.grown();
      if ((corners & board.stones(opponent(owner))).size() != (corners.size() == 4 ? 1 : 0))
        continue;
      for (const Point corner : corners& empty) {
        const PointSet targets = (PointSet{corner}.grown() & sides).flooded(own);
        if (targets.components().size() < 2) continue;
        Hypothesis hypothesis = tactical_hypothesis(board, GoalKind::connect, targets);
        hypothesis.goal.span = targets | PointSet{corner};
        cuts.push_back(hypothesis);
      }
    }
  }
  return cuts;
}

std::vector<Hypothesis> races_to_win(const Board& board, Color player) {
  const auto is_shut_in = [&](const PointSet& chain) {
    return chain.size() > 1 && outlook(board, chain) <= 1;
  };
  std::vector<Hypothesis> races;
  for (const PointSet& own : largest_chains(board, player)) {
    if (!is_shut_in(own)) continue;
    for (const PointSet& rival :
         chains_of(board, own.grown().flooded(board.stones(opponent(player))))) {
      if (is_shut_in(rival) && has_firm_walls(board, own | rival))
        races.push_back({player, own | rival, own | rival});
    }
  }
  std::ranges::stable_sort(races, std::greater{},
                           [](const Hypothesis& race) { return race.targets.size(); });
  if (races.size() > most_races) races.resize(most_races);
  return races;
}

}  // namespace tsumego

#include "solver/framing/reading.h"

#include <algorithm>

#include "solver/framing/survey.h"

namespace tsumego {
namespace {

/// Whether the chain stands on the open side of the fight.
bool faces_outwards(const Board& board, const PointSet& chain) {
  return outlook(board, chain) >= 3 + chain.size() / 2 && board.liberties(chain).size() >= 3;
}

void sort_by_size(std::vector<PointSet>& sets) {
  std::ranges::stable_sort(sets, std::greater{}, &PointSet::size);
}

}  // namespace

PointSet group_of(const Board& board, const PointSet& stones) {
  const Color color = *board.at(*stones.begin());
  const PointSet empty = board.empty_points();
  // A jump of two is a link only where no enemy stands beside it.
  const PointSet calm = empty - board.stones(opponent(color)).grown();
  PointSet group = stones.flooded(board.stones(color));
  for (PointSet before; before != group;) {
    before = group;
    const PointSet one = group.grown() & empty;
    const PointSet two = ((one & calm).grown() & empty) | (one.grown() & calm);
    for (const PointSet& chain :
         ((one | two).grown().flooded(board.stones(color)) - group).components()) {
      if (!faces_outwards(board, chain) || chain.grown().intersects(one)) group |= chain;
    }
  }
  return group;
}

Reading read_group(const Board& board, const PointSet& group) {
  std::vector<PointSet> chains = group.components();
  sort_by_size(chains);
  Reading reading{*board.at(*group.begin()), group, chains.front()};
  for (const PointSet& chain : chains) {
    const bool stray = 3 * chain.size() <= chains.front().size() && chain.size() <= 2;
    if (!stray) reading.targets |= chain;
  }
  return reading;
}

Color likely_defender(const Board& board) {
  const int black = outlook(board, board.stones(Color::black));
  const int white = outlook(board, board.stones(Color::white));
  if (black != white) return black < white ? Color::black : Color::white;
  return board.stones(Color::black).size() <= board.stones(Color::white).size() ? Color::black
                                                                                : Color::white;
}

std::vector<Reading> readings(const Board& board, Color defender) {
  std::vector<PointSet> chains = board.stones(defender).components();
  std::ranges::stable_sort(chains, std::greater{}, [&](const PointSet& chain) {
    return chain.size() - outlook(board, chain);
  });
  std::vector<PointSet> groups;
  PointSet taken;
  for (const PointSet& chain : chains) {
    if (chain.intersects(taken)) continue;
    groups.push_back(group_of(board, chain));
    taken |= groups.back();
  }
  std::ranges::stable_sort(groups, std::greater{}, [&](const PointSet& group) {
    return 2 * group.size() - outlook(board, group);
  });
  std::vector<Reading> result;
  for (const PointSet& group : groups) result.push_back(read_group(board, group));
  return result;
}

std::vector<Reading> parts_of(const Board& board, const Reading& reading) {
  std::vector<PointSet> chains = (reading.group & board.stones(reading.defender)).components();
  sort_by_size(chains);
  std::vector<Reading> parts;
  for (const PointSet& chain : chains) {
    if (chain != reading.targets) parts.push_back({reading.defender, reading.group, chain});
  }
  return parts;
}

}  // namespace tsumego

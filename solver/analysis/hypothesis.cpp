#include "solver/analysis/hypothesis.h"

#include <algorithm>
#include <tuple>

#include "board/symmetry.h"
#include "solver/analysis/filler.h"
#include "solver/analysis/geometry.h"

namespace tsumego {
namespace {

constexpr std::size_t most_parts = 3;
constexpr std::size_t most_remote_hypotheses = 5;

/// Whether the chain stands on the open side of the fight.
bool faces_outwards(const Board& board, const PointSet& chain) {
  return outlook(board, chain) >= 3 + chain.size() / 2 && board.liberties(chain).size() >= 3;
}

/// The stones' chains, and the chains of their colour that stand close with no enemy between.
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

/// The colour that the open board sees less of.
Color likely_defender(const Board& board, Color to_play) {
  const int black = outlook(board, board.stones(Color::black));
  const int white = outlook(board, board.stones(Color::white));
  if (black != white) return black < white ? Color::black : Color::white;
  const Color other = opponent(to_play);
  return board.stones(to_play).size() <= board.stones(other).size() ? to_play : other;
}

/// The groups of this colour that may be the subject of a problem, the likeliest first.
std::vector<Hypothesis> groups_of(const Board& board, Color defender) {
  std::vector<PointSet> chains = chains_of(board, board.stones(defender));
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
  std::vector<Hypothesis> result;
  for (const PointSet& group : groups) result.push_back(read_group(board, group));
  return result;
}

/// With a region from the user, only the chains that lie wholly in it can be at stake.
std::vector<Hypothesis> groups_within(const Setting& setting, Color defender) {
  if (setting.region.empty()) return groups_of(setting.board, defender);
  const PointSet& stones = setting.board.stones(defender);
  const PointSet inside = stones - (stones - setting.region).flooded(stones);
  if (inside.empty()) return {};
  return {read_group(setting.board, inside)};
}

/// A named stone stands for its group, and if that makes no problem, for its own chain.
std::vector<Hypothesis> named_hypotheses(const Board& board, const PointSet& named) {
  const Color owner = *board.at(*named.begin());
  const PointSet chains = named.flooded(board.stones(owner));
  Hypothesis whole = read_group(board, group_of(board, named));
  for (const Hypothesis& unnamed : groups_of(board, owner)) {
    if (!(chains - unnamed.group).empty()) continue;
    whole = unnamed;
    break;
  }
  const Hypothesis part{owner, whole.group, chains, true};
  if (chains == whole.targets) return {whole};
  // A few stones that hang on a larger group by a jump are asked about for their own sake.
  PointSet near = chains;
  for (PointSet before; before != near;) {
    before = near;
    near |= board.liberties(near).grown().flooded(board.stones(owner));
  }
  if (!near.intersects(whole.targets)) return {{owner, near, chains}};
  whole.targets |= chains;
  return {whole, part};
}

/// For stones of one colour that other marks than MA point at.
void add_hint(const Setting& setting, std::vector<Hypothesis>& result) {
  const Board& board = setting.board;
  const PointSet marked = setting.hinted - board.empty_points();
  if (marked.intersects(board.stones(Color::black)) ==
      marked.intersects(board.stones(Color::white)))
    return;
  const Color owner = *board.at(*marked.begin());
  if (setting.defender.value_or(owner) == owner)
    result.push_back({owner, group_of(board, marked), marked});
}

/// Each chain near the fight that the open board hardly sees, by itself: cutting stones, or a wall
/// that is in a race.
void add_remote_hypotheses(const Setting& setting, std::vector<Hypothesis>& result) {
  const Board& board = setting.board;
  const PointSet near = result.front().group.squared().squared();
  std::vector<PointSet> chains;
  for (const Color color : {opponent(setting.to_play), setting.to_play}) {
    if (setting.defender.value_or(color) != color) continue;
    for (const PointSet& chain : chains_of(board, near.flooded(board.stones(color)))) {
      const bool is_known = std::ranges::count(result, chain, &Hypothesis::targets) > 0;
      if (!is_known && chain.size() >= 2 && outlook(board, chain) <= 1) chains.push_back(chain);
    }
  }
  std::ranges::stable_sort(chains, std::greater{}, &PointSet::size);
  if (chains.size() > most_remote_hypotheses) chains.resize(most_remote_hypotheses);
  for (const PointSet& chain : chains)
    result.push_back({*board.at(*chain.begin()), chain, chain, true, true});
}

}  // namespace

std::vector<PointSet> chains_of(const Board& board, const PointSet& stones) {
  std::vector<PointSet> chains = stones.components();
  if (chains.size() < 2) return chains;
  const Symmetry view = Symmetry::upright(board, *board.at(*stones.begin()));
  // Chains don't overlap, so the first point of each decides.
  std::vector<std::tuple<int, Point, PointSet>> ranked;
  for (const PointSet& chain : chains)
    ranked.emplace_back(-chain.size(), *view.image(board, chain).begin(), chain);
  std::ranges::sort(ranked, {},
                    [](const auto& any) { return std::pair(std::get<0>(any), std::get<1>(any)); });
  std::ranges::transform(ranked, chains.begin(), [](const auto& any) { return std::get<2>(any); });
  return chains;
}

Hypothesis read_group(const Board& board, const PointSet& group) {
  const std::vector<PointSet> chains = chains_of(board, group);
  Hypothesis hypothesis{*board.at(*group.begin()), group, chains.front()};
  for (const PointSet& chain : chains) {
    const bool stray = 3 * chain.size() <= chains.front().size() && chain.size() <= 2;
    if (!stray) hypothesis.targets |= chain;
  }
  return hypothesis;
}

Hypothesis with_neighbours(const Board& board, Hypothesis hypothesis, const PointSet& region) {
  for (const PointSet& chain : region.flooded(board.stones(hypothesis.defender)).components()) {
    if (!faces_outwards(board, chain)) hypothesis.targets |= chain;
  }
  hypothesis.group |= hypothesis.targets;
  return hypothesis;
}

std::vector<Hypothesis> hypotheses(const Setting& setting) {
  const Board& board = setting.board;
  if (const PointSet filler = filler_of(board);
      !filler.empty() && !filler.intersects(setting.named | setting.marked)) {
    Setting printed = setting;
    printed.board = without(board, filler);
    return hypotheses(printed);
  }
  const PointSet& given = setting.given();
  if (!(given - board.stones(Color::black) - board.stones(Color::white)).empty())
    throw RequestError("the target is not a stone");
  if (given.intersects(board.stones(Color::black)) &&
      given.intersects(board.stones(Color::white))) {
    return {{setting.defender.value_or(setting.to_play), given, given}};
  }
  if (!given.empty()) {
    const Color owner = *board.at(*given.begin());
    if (setting.defender.value_or(owner) == owner) {
      if (setting.named.empty()) return {{owner, group_of(board, given), given}};
      return named_hypotheses(board, given);
    }
    if (!setting.named.empty()) throw RequestError("the target is not a stone of the defender");
  }

  std::vector<Hypothesis> result;
  add_hint(setting, result);
  const Color first = setting.defender.value_or(
      setting.likely_defender.value_or(likely_defender(board, setting.to_play)));
  for (const Color color : {first, opponent(first)}) {
    if (setting.defender.value_or(color) != color) continue;
    const std::vector<Hypothesis> groups = groups_within(setting, color);
    if (groups.empty()) continue;
    const Hypothesis& whole = groups.front();
    result.push_back(whole);
    std::vector<PointSet> parts = chains_of(board, whole.group);
    // A lone stone can nearly always be caught.
    std::erase_if(parts,
                  [&](const PointSet& part) { return part == whole.targets || part.size() < 2; });
    if (parts.size() > most_parts) parts.resize(most_parts);
    for (const PointSet& part : parts) result.push_back({color, whole.group, part, true});
    if (groups.size() > 1) result.push_back(groups[1]);
  }
  if (setting.region.empty() && !result.empty()) add_remote_hypotheses(setting, result);
  return result;
}

}  // namespace tsumego

#include "tests/support/game_graph.h"

#include <stdexcept>

#include "board/life.h"

namespace tsumego {

GameGraph::GameGraph(const Task& task)
    : task_(task), region_(task.region.begin(), PointSet::end()) {
  if (region_.size() > 64) throw std::invalid_argument("the region is too large for the oracle");
  add(key_of(task.start), {});
  for (std::uint32_t index = 0; index < keys_.size(); ++index) states_.push_back(expand(index));
}

std::uint32_t GameGraph::index(const Situation& situation) const {
  return indices_.at(key_of(situation));
}

Situation GameGraph::situation(std::uint32_t index) const {
  if (index == 0) return task_.start;
  if (!has_ko_ban(index)) return situation_of(keys_[index]);
  return task_.after(situation(origins_[index].from), origins_[index].move);
}

std::size_t GameGraph::Hash::operator()(const StateKey& key) const {
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  return ((key.black * odd + key.white) * odd + key.targets) * odd +
         static_cast<std::uint64_t>(key.mover);
}

std::uint64_t GameGraph::bits(const PointSet& points) const {
  std::uint64_t result = 0;
  for (std::size_t i = 0; i < region_.size(); ++i) {
    result |= static_cast<std::uint64_t>(points.contains(region_[i])) << i;
  }
  return result;
}

GameGraph::StateKey GameGraph::key_of(const Situation& situation) const {
  const Board& board = situation.board;
  return {.black = bits(board.stones(Color::black)),
          .white = bits(board.stones(Color::white)),
          .targets = bits(situation.targets),
          .ko = board.ko_point(),
          .mover = situation.mover,
          .after_quiet_pass = situation.after_quiet_pass};
}

Situation GameGraph::situation_of(const StateKey& key) const {
  Situation situation{task_.start.board, key.mover, {}, key.after_quiet_pass};
  for (std::size_t i = 0; i < region_.size(); ++i) {
    const std::uint64_t bit = std::uint64_t{1} << i;
    situation.board.set(region_[i], std::nullopt);
    if ((key.black & bit) != 0) situation.board.set(region_[i], Color::black);
    if ((key.white & bit) != 0) situation.board.set(region_[i], Color::white);
    if ((key.targets & bit) != 0) situation.targets.insert(region_[i]);
  }
  return situation;
}

std::uint32_t GameGraph::add(const StateKey& key, Origin origin) {
  const auto [entry, is_new] = indices_.try_emplace(key, keys_.size());
  if (is_new) {
    keys_.push_back(key);
    origins_.push_back(origin);
  }
  return entry->second;
}

GameGraph::GraphState GameGraph::expand(std::uint32_t index) {
  const StateKey key = keys_[index];
  const Situation situation = situation_of(key);
  const std::optional<Side> winner = task_.winner(situation);
  GraphState state{task_.side(key.mover), winner == Side::attacker, false, {}};
  if (state.captured) return state;

  // A target that joins a safe stone counts as alive, and can't be captured from then on.
  state.full_life = winner || (!task_.goal.is_tactical() &&
                               unconditionally_alive(situation.board, task_.defender, task_.safe)
                                   .intersects(situation.targets));

  for (const Point point : region_) {
    if (winner) break;
    if (situation.board.at(point) || !task_.allows(situation, point)) continue;
    state.edges.push_back({add(key_of(task_.after(situation, point)), {index, point}),
                           key.ko == point ? MoveKind::retakes_ko : MoveKind::plain, point});
  }

  StateKey passed = key;
  passed.ko.reset();
  passed.targets = bits(task_.after(situation, Move::pass()).targets);
  passed.mover = opponent(key.mover);
  passed.after_quiet_pass = key.mover == task_.defender && !key.ko;
  state.edges.push_back({add(passed, {index, Move::pass()}),
                         key.after_quiet_pass ? MoveKind::answers_quiet_pass : MoveKind::plain});

  // Tests also ask what happens if the attacker moves first from here.
  passed.after_quiet_pass = false;
  add(passed, {});
  return state;
}

}  // namespace tsumego

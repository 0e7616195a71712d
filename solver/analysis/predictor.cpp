#include "solver/analysis/predictor.h"

#include <algorithm>

#include "solver/analysis/arena.h"

namespace tsumego {
namespace {

/// The network takes as long for this many cells as a proof for one node.
constexpr std::uint64_t cells_per_node = 2;
/// This bounds the trees of one position, to about 80 MiB.
constexpr std::uint64_t most_nodes_in_trees = 7'000'000;
/// A guess is wanted most when the time or the room is used up, so it gets a short look even then.
constexpr std::uint64_t nodes_past_limit = 8000;
constexpr std::uint32_t visits_at_once = 16;
/// A question that is this clear after a few hundred visits gets no more.
constexpr float certain = 0.995F;

/// The least for the defender, if he is to win outright or by ko, or the attacker is not to.
Value threshold(bool defends, bool outright) {
  return Value::surviving(defends == outright ? max_threats : -max_threats);
}

}  // namespace

const std::optional<Frame>& Predictor::arena(const Hypothesis& hypothesis) {
  for (const auto& [known, arena] : arenas_) {
    if (known.targets == hypothesis.targets && known.defender == hypothesis.defender &&
        known.exits == hypothesis.exits && known.goal == hypothesis.goal)
      return arena;
  }
  return arenas_.emplace_back(hypothesis, arena_of(setting_, hypothesis)).second;
}

Predictor::GrownTree* Predictor::tree_of(const Probe& probe) {
  const auto known = std::ranges::find(trees_, probe, &GrownTree::probe);
  if (known != trees_.end()) return &*known;
  const Task task = probe.frame.task(probe.mover, probe.holder);
  const std::optional<Situation> start = probe.start();
  if (!start || !ReadingTree::can_read(task)) return nullptr;
  return &trees_.emplace_back(
      GrownTree{probe, task, *start,
                std::make_unique<ReadingTree>(task, *start, probe.value.question(),
                                              Symmetry::upright(setting_.board, task.defender),
                                              &built_in_reader(), engine_.target())});
}

std::optional<Prediction> Predictor::consult(const Probe& probe, std::uint64_t nodes) {
  // The position after one move may have been searched under the one before it.
  Probe before = probe;
  before.line.clear();
  const auto above = std::ranges::find(trees_, before, &GrownTree::probe);
  std::optional<ReadingTree::ReadMove> first;
  if (probe.line.size() == 1 && above != trees_.end()) {
    for (const ReadingTree::ReadMove& branch : above->tree->branches(ReadingTree::root)) {
      if (above->tree->cursor().on_board(branch.move) == probe.line.front()) first = branch;
    }
  }
  GrownTree* const grown = first ? &*above : tree_of(probe);
  if (grown == nullptr) return std::nullopt;

  ReadingTree& tree = *grown->tree;
  const std::uint32_t top = first ? first->node : ReadingTree::root;
  const auto is_enough = [&] {
    const ReadingTree::ReadPosition& spot = tree.spot(top);
    const std::uint64_t cost = spot.visits * (tree.work() / tree.visits() + 4) / cells_per_node;
    const bool is_clear = spot.visits > 500 && std::max(spot.chance, 1 - spot.chance) > certain;
    const bool is_late = deadline_.has_passed() && cost >= std::min(nodes / 8, nodes_past_limit);
    const bool is_full = spent_ >= most_nodes_in_trees && cost >= nodes_past_limit;
    return spot.is_decided || (spot.visits > 1 && (cost >= nodes || is_clear || is_late ||
                                                   is_full || engine_.interrupted()));
  };
  while (!is_enough()) {
    const std::uint64_t work = tree.work();
    tree.grow_to(tree.spot(top).visits + visits_at_once, first);
    const std::uint64_t cost = (tree.work() - work) / cells_per_node;
    spent_ += cost;
    deadline_.count(cost);
  }
  return prediction_of(tree, grown->task, grown->start, first);
}

std::optional<Forecast> Predictor::forecast(const Hypothesis& hypothesis, Color mover,
                                            std::uint64_t nodes) {
  const std::optional<Frame>& frame = arena(hypothesis);
  if (!frame) return std::nullopt;
  const bool defends = mover == hypothesis.defender;
  const auto ask = [&](bool outright, std::uint64_t effort) {
    return consult({*frame, Fence::attacker, mover, {}, threshold(defends, outright)}, effort);
  };
  std::optional<Prediction> outright = ask(true, nodes / 2);
  if (!outright) return std::nullopt;
  std::optional<Prediction> ko;
  if (outright->chance < 0.7F) ko = ask(false, nodes / 2);
  // Books mostly ask for more than a ko, and the reader overlooks a win more often than it dreams
  // one up.
  if (!ko || outright->chance > ko->chance / 2) {
    if (!ko) outright = ask(true, nodes);
    return Forecast{*frame,
                    mover,
                    defends ? Outcome::alive : Outcome::dead,
                    threshold(defends, true),
                    *outright,
                    outright->needs};
  }
  return Forecast{
      *frame, mover, Outcome::ko, threshold(defends, false), *ko, ko->needs | outright->needs};
}

Frame Predictor::with_room(Frame frame, const Probe& probe, const PointSet& needs,
                           std::uint64_t nodes) {
  constexpr std::uint64_t nodes_for_each_of_look = 12;
  constexpr float nearly = 0.8F;
  const auto hope_in = [&](const Frame& any) {
    Probe asked = probe;
    asked.frame = any;
    const std::optional<Prediction> seen = consult(asked, nodes / nodes_for_each_of_look);
    return seen ? asked.chance_for(Side::defender, seen->chance) : 0;
  };
  if (hope_in(frame) <= nearly * hope_in(probe.frame))
    frame.take_in(probe.frame, needs.grown() & setting_.board.empty_points());
  return frame;
}

float Predictor::chance_of_problem(const Forecast& seen, std::uint64_t nodes) {
  const float chance = seen.prediction.chance;
  if (chance < 0.05F) return chance;
  const std::optional<Prediction> passed =
      consult({seen.arena, Fence::attacker, seen.mover, {Move::pass()}, seen.aim}, nodes);
  return passed ? chance * passed->chance : 0;
}

}  // namespace tsumego

#include "solver/analysis/predictor.h"

#include <algorithm>
#include <array>

#include "solver/analysis/arena.h"

namespace tsumego {
namespace {

/// This bounds the trees of one position, to about 80 MiB.
constexpr std::uint64_t most_nodes_in_trees = 7'000'000;
/// A guess is wanted most when the time or the room is used up, so it gets a short look even then.
constexpr std::uint64_t nodes_past_limit = 8000;
constexpr std::uint32_t visits_at_once = 16;
/// Two trees grow at once from this budget on, for about 20 ms between two looks at the clock.
constexpr std::uint64_t nodes_for_two_threads = 100'000;
constexpr int steps_apart = 64;
/// With lower odds of winning outright, a ko is read too.
constexpr float plain_win = 0.7F;
/// A question that is this clear after a few hundred visits gets no more.
constexpr float certain = 0.995F;

/// Those of a proof that takes as long as the reader for these cells. All but its blocks takes as
/// long as four of them.
std::uint64_t nodes_for_cells(std::uint64_t cells) {
  constexpr std::uint64_t blocks_per_node = 20;
  return cells * (built_in_reader().blocks.size() + 4) / blocks_per_node;
}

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

/// A tree on its way to a number of nodes, at its root or after the move `first`.
struct Predictor::Growth {
  GrownTree* grown = nullptr;
  std::optional<ReadingTree::ReadMove> first;
  std::uint64_t nodes = 0;

  std::uint32_t top() const { return first ? first->node : ReadingTree::root; }
  const ReadingTree::ReadPosition& spot() const { return grown->tree->spot(top()); }
  std::uint64_t cost() const {
    const ReadingTree& tree = *grown->tree;
    return nodes_for_cells(spot().visits * (tree.work() / tree.visits() + 4));
  }
  bool is_done() const {
    const ReadingTree::ReadPosition& at = spot();
    const bool is_clear = at.visits > 500 && std::max(at.chance, 1 - at.chance) > certain;
    return at.is_decided || (at.visits > 1 && (cost() >= nodes || is_clear));
  }
  /// Returns the nodes that it took. It touches nothing but the tree.
  std::uint64_t advance(int steps) const {
    ReadingTree& tree = *grown->tree;
    const std::uint64_t work = tree.work();
    for (; steps > 0 && !is_done(); --steps) tree.grow_to(spot().visits + visits_at_once, first);
    return nodes_for_cells(tree.work() - work);
  }
};

Predictor::Growth Predictor::growth_for(const Probe& probe, std::uint64_t nodes) {
  // The position after one move may have been searched under the one before it.
  Probe before = probe;
  before.line.clear();
  const auto above = std::ranges::find(trees_, before, &GrownTree::probe);
  if (probe.line.size() == 1 && above != trees_.end()) {
    for (const ReadingTree::ReadMove& branch : above->tree->branches(ReadingTree::root)) {
      if (above->tree->cursor().on_board(branch.move) == probe.line.front())
        return {&*above, branch, nodes};
    }
  }
  return {tree_of(probe), std::nullopt, nodes};
}

bool Predictor::must_stop(const Growth& growth) const {
  const std::uint64_t cost = growth.cost();
  const bool is_late =
      deadline_.has_passed() && cost >= std::min(growth.nodes / 8, nodes_past_limit);
  const bool is_full = spent_ >= most_nodes_in_trees && cost >= nodes_past_limit;
  return growth.is_done() ||
         (growth.spot().visits > 1 && (is_late || is_full || engine_.interrupted()));
}

void Predictor::count(std::uint64_t nodes) {
  spent_ += nodes;
  deadline_.count(nodes);
}

void Predictor::grow_together(const Growth& one, const Growth& other) {
  while (!must_stop(one) && !must_stop(other)) {
    std::array<std::uint64_t, 2> nodes{};
    engine_.run_both([&] { nodes[0] = one.advance(steps_apart); },
                     [&] { nodes[1] = other.advance(steps_apart); });
    count(nodes[0] + nodes[1]);
  }
}

std::optional<Prediction> Predictor::consult(const Probe& probe, std::uint64_t nodes) {
  const Growth growth = growth_for(probe, nodes);
  if (growth.grown == nullptr) return std::nullopt;
  while (!must_stop(growth)) count(growth.advance(1));
  return prediction_of(*growth.grown->tree, growth.grown->task, growth.grown->start, growth.first);
}

std::optional<Forecast> Predictor::forecast(const Hypothesis& hypothesis, Color mover,
                                            std::uint64_t nodes) {
  const std::optional<Frame>& frame = arena(hypothesis);
  if (!frame) return std::nullopt;
  const bool defends = mover == hypothesis.defender;
  const auto probe = [&](bool outright) {
    return Probe{*frame, Fence::attacker, mover, {}, threshold(defends, outright)};
  };
  const auto ask = [&](bool outright, std::uint64_t effort) {
    return consult(probe(outright), effort);
  };
  if (nodes >= nodes_for_two_threads) {
    const Growth growth = growth_for(probe(true), nodes / 2);
    if (growth.grown != nullptr && growth.spot().chance < plain_win)
      grow_together(growth, growth_for(probe(false), nodes / 2));
  }
  std::optional<Prediction> outright = ask(true, nodes / 2);
  if (!outright) return std::nullopt;
  std::optional<Prediction> ko;
  if (outright->chance < plain_win) ko = ask(false, nodes / 2);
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

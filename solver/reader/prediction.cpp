#include "solver/reader/prediction.h"

#include <algorithm>
#include <cmath>

namespace tsumego {
namespace {

using ReadMove = ReadingTree::ReadMove;

constexpr std::size_t longest_guessed_line = 12;
constexpr std::uint32_t fewest_visits = 8;

/// Follows the winner's best move, and each serious try of the loser.
class NeedsFinder {
 public:
  NeedsFinder(const ReadingTree& tree, const Task& task, Color winner, std::uint32_t visits)
      : tree_(tree), task_(task), winner_(winner), is_seen_(tree.size()) {
    // The defender's win must meet every attack, while few of his losing moves are worth a frame.
    least_visits_ = std::max(2U, visits / (winner == task.defender ? 150 : 25));
  }

  void walk(std::uint32_t node, const Situation& situation) {
    if (is_seen_[node]) return;
    is_seen_[node] = true;
    for (const ReadMove& branch : tree_.branches(node)) {
      const bool is_winners = situation.mover == winner_;
      const Move move = tree_.cursor().on_board(branch.move);
      if ((is_winners || branch.visits >= least_visits_) && task_.allows(situation, move, true)) {
        const Situation next = task_.after(situation, move);
        if (!move.is_pass()) note(situation, move.point(), next);
        walk(branch.node, next);
      }
      if (is_winners) return;
    }
  }

  PointSet needs;

 private:
  void note(const Situation& before, Point move, const Situation& after) {
    if (before.mover != task_.defender) return;
    needs.insert(move);
    const PointSet& attackers = before.board.stones(opponent(task_.defender));
    for (const PointSet& chain : PointSet{move}.grown().flooded(attackers).components()) {
      const bool is_taken = !after.board.at(*chain.begin());
      if (chain.intersects(task_.safe) || (!is_taken && after.board.liberties(chain).size() > 1))
        continue;
      needs |= chain.grown() & task_.region;
    }
  }

  const ReadingTree& tree_;
  const Task& task_;
  Color winner_;
  std::uint32_t least_visits_;
  std::vector<bool> is_seen_;
};

void add_plan(const ReadingTree& tree, std::uint32_t node, bool is_winners, const Waypoint& at,
              std::vector<Waypoint>& plan) {
  constexpr float least_share = 0.02F;
  if (at.line.size() == longest_guessed_line) return;
  const auto visits = static_cast<float>(tree.spot(node).visits);
  for (const ReadMove& branch : tree.branches(node)) {
    Waypoint next = at;
    next.line.push_back(tree.cursor().on_board(branch.move));
    if (!is_winners) next.share *= std::min(1.0F, static_cast<float>(branch.visits) / visits);
    const bool is_plausible = !is_winners || at.line.empty() || tree.chance(branch) > 0.5F;
    if (is_plausible && next.share >= least_share && !next.line.back().is_pass()) {
      add_plan(tree, branch.node, !is_winners, next, plan);
      if (is_winners) plan.push_back(next);
    }
    if (is_winners) return;
  }
}

}  // namespace

float Prediction::rival_of(Move move) const {
  float rival = 0;
  for (const Option& other : options) {
    if (other.move != move && other.share > 0.01F) rival = std::max(rival, other.chance);
  }
  return rival;
}

double Prediction::odds() const {
  if (options.empty()) return 0;
  const float rival = rival_of(options[0].move);
  return 1 /
         (1 + std::exp(1.45 - 2.6 * options[0].chance - 2.15 * options[0].share + 2.75 * rival));
}

Prediction prediction_of(const ReadingTree& tree, const Task& task, const Situation& root,
                         std::optional<ReadMove> first) {
  const BoardCursor& cursor = tree.cursor();
  const std::uint32_t top = first ? first->node : ReadingTree::root;
  const Situation start = first ? task.after(root, cursor.on_board(first->move)) : root;
  const ReadingTree::ReadPosition& spot = tree.spot(top);
  Prediction prediction{spot.chance, {}, {}, {}, {}};
  const std::vector<ReadMove> branches = tree.branches(top);
  float visits = 0;
  for (const ReadMove& branch : branches) visits += static_cast<float>(branch.visits);
  for (const ReadMove& branch : branches) {
    prediction.options.push_back({cursor.on_board(branch.move), tree.chance(branch),
                                  static_cast<float>(branch.visits) / visits});
  }
  if (!branches.empty() && !spot.is_decided) prediction.chance = prediction.options.front().chance;

  for (std::vector<ReadMove> next = branches;
       !next.empty() && prediction.line.size() < longest_guessed_line;
       next = tree.branches(next.front().node)) {
    if (!prediction.line.empty() && next.front().visits < fewest_visits) break;
    prediction.line.push_back(cursor.on_board(next.front().move));
  }

  const float defends = start.mover == task.defender ? prediction.chance : 1 - prediction.chance;
  NeedsFinder finder(tree, task, defends > 0.5F ? task.defender : opponent(task.defender),
                     spot.visits);
  finder.walk(top, start);
  prediction.needs = finder.needs;
  add_plan(tree, top, prediction.chance > 0.5F, {}, prediction.plan);
  return prediction;
}

}  // namespace tsumego

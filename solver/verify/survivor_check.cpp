#include "solver/verify/survivor_check.h"

#include <algorithm>

namespace tsumego::verify {

SurvivorCheck::SurvivorCheck(Engine& engine, const CheckedHypothesis& checked, const Book& book,
                             std::uint64_t nodes, const Deadline& deadline)
    : engine_(engine), checked_(checked), book_(book), nodes_(nodes), deadline_(deadline) {}

bool SurvivorCheck::confirms(const Fact& fact) {
  if (fact.side == Side::defender || loses_outright(fact.side, fact.value) ||
      winner_with_all_stones(fact) == Side::attacker) {
    return true;
  }
  const auto leaves_survivors = [&](Move first) {
    return winner_with_all_stones({{first}, Side::attacker, fact.value}) == Side::defender;
  };
  const Task& task = *checked_.solution.task;
  if (task.start.mover == task.defender) return leaves_survivors(Move::pass());
  return std::ranges::any_of(book_.start.next, [&](const Step& step) {
    return step.claim == Claim::right && leaves_survivors(step.move);
  });
}

std::optional<Side> SurvivorCheck::winner_with_all_stones(const Fact& fact) {
  const Task& task = *checked_.solution.task;
  const Board& board = checked_.setting.board;
  if (!prover_) prover_ = engine_.open_alone(task, deadline_, {});
  std::optional<LinePosition> position = LinePlayer(*prover_, board).after(fact.line);
  if (!position) return std::nullopt;
  Situation& situation = position->situation;
  const PointSet& stones = situation.board.stones(task.defender);
  const PointSet others = board.stones(task.defender) - checked_.hypothesis().group;
  const PointSet added = stones - (task.safe | others).flooded(stones);
  // Stones that stand or fall with a target add nothing.
  if ((added - situation.targets.flooded(stones)).empty()) return Side::attacker;
  situation.targets |= added;
  prover_->allow_nodes(nodes_);
  const std::optional<Decision> decision = prover_->prove(situation, goal(fact.side, fact.value));
  return decision ? std::optional(decision->winner) : std::nullopt;
}

}  // namespace tsumego::verify

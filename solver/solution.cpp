#include "solver/solution.h"

#include <algorithm>

#include "solver/analysis/candidates.h"
#include "solver/explain/grader.h"
#include "solver/explain/real_board.h"

namespace tsumego {
namespace {

std::string_view why_unframed(const Setting& setting) {
  if (setting.aim == Aim::best_move || setting.aim == Aim::opening_or_endgame)
    return "The text asks for a move that no group's fate decides.";
  if (stated_tactic(setting)) return "No stones were found for which moving first matters.";
  if (shut_in_hypotheses(setting).empty())
    return "No group is shut in, so this is not a problem of life and death.";
  return "The stated goal fits no group that is shut in. Give --goal or --target to ask another.";
}

}  // namespace

Solution solution_of(const Evidence& evidence) {
  const Frame& frame = evidence.frame;
  Solution solution;
  const Task& task = solution.task.emplace(frame.task(evidence.mover, Fence::attacker));
  solution.situation = {frame.board(), evidence.mover, task.start.targets};
  if (!task.start.board.ko_point()) solution.situation.board.lift_ko();
  solution.frame = evidence.kind();
  solution.safe = frame.walls();
  if (solution.frame == FrameKind::independent && evidence.outer)
    solution.safe |= evidence.outer->walls();
  solution.fence = frame.fence();
  solution.fence_holder = frame.exits().empty() ? Fence::attacker : Fence::defender;
  solution.bounds = evidence.bounds;
  if (solution.frame == FrameKind::assumed) solution.other_bounds = evidence.other;
  solution.gaps = frame.exits().empty() ? evidence.gaps : frame.exits();
  for (const WiderFrame& wider : evidence.doubts) solution.doubts.push_back(wider.doubt);
  return solution;
}

Solution unframed(const Setting& setting) {
  Solution solution;
  solution.situation = {setting.board, setting.to_play, {}};
  solution.unknown = UnknownReason::not_life_and_death;
  solution.remark = why_unframed(setting);
  return solution;
}

void explain_on_board(Prover& prover, const Situation& situation, Detail detail,
                      std::optional<Move> attack, Solution& solution, std::uint64_t nodes) {
  const Task& task = prover.task();
  if (solution.bounds.exact()) {
    // A plain answer's line is not worth many times its proof.
    if (!detail.all_moves && !detail.tree) nodes = std::min(nodes, 600'000 + 2 * prover.nodes());
    solution.explanation = explain(prover, situation, solution.bounds.least, detail, attack, nodes);
    cut_to_real_board(task, {situation, solution.situation.board, {}}, solution.explanation);
  } else {
    const bool defends = situation.mover == task.defender;
    const Value aim = defends ? solution.bounds.least.above() : solution.bounds.most;
    const std::vector<Move> moves = prover.candidates(situation, aim.question());
    if (!moves.empty()) solution.promising = moves.front();
  }
  if (!is_answered(solution, detail)) solution.unknown = UnknownReason::time;
  solution.assess();
}

void look_for_capture(Engine& engine, const Situation& situation, const Deadline& deadline,
                      Solution& solution) {
  solution.captures = false;
  if (solution.bounds.least != Value::alive()) return;
  // With the roles swapped, the other chain is dead exactly when the defender can take it.
  Task swapped = *solution.task;
  swapped.defender = opponent(swapped.defender);
  const std::unique_ptr<Prover> prover = engine.open(swapped, deadline);
  const std::optional<Decision> decision =
      prover->prove(situation, Value::dead().above().question());
  solution.captures = decision ? std::optional(decision->winner == Side::attacker) : std::nullopt;
  if (solution.captures.value_or(false) && situation.mover != swapped.defender) {
    prefer_capture(explain(*prover, situation, Value::dead(), {}), solution.explanation);
    cut_to_real_board(swapped, {situation, solution.situation.board, {}}, solution.explanation.line,
                      1);
  }
  solution.nodes += prover->nodes();
}

bool is_answered(const Solution& solution, Detail detail) {
  // A main line that time cut short takes nothing from the value and the move.
  const Explanation& told = solution.explanation;
  const bool enough = !detail.all_moves && !detail.tree && !told.best.empty();
  return solution.bounds.exact() && (told.complete || enough);
}

void prefer_capture(const Explanation& capture, Explanation& told) {
  if (!capture.complete || capture.best.empty() || !told.tree.empty()) return;
  if (told.moves.empty()) told.best.clear();
  std::erase(told.best, capture.best.front());
  std::erase(told.delays, capture.best.front());
  told.best.insert(told.best.begin(), capture.best.front());
  told.line = capture.line;
  told.settled = capture.settled;
}

}  // namespace tsumego

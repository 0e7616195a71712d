#include "solver/verify/advice.h"

#include <algorithm>

#include "solver/explain/best_moves.h"
#include "solver/explain/main_line.h"
#include "solver/verify/line_checker.h"
#include "solver/verify/mirror.h"

namespace tsumego::verify {
namespace {

/// A proof with more positions than this is not seen at a glance.
constexpr double plain_size = 16;
constexpr std::size_t other_moves_tried = 6;
constexpr std::size_t defences_weighed = 2;
constexpr std::uint64_t nodes_for_other_move = 300;

class AdviceFinder {
 public:
  AdviceFinder(Prover& prover, const Board& shown, std::uint64_t nodes)
      : player_(prover, shown, nodes),
        grader_(player_.grader()),
        say_{shown, prover.task().start.mover, prover.task().defender, prover.task().goal},
        solver_(prover.task().side(say_.solver)) {}

  void visit(const Visit& visit) {
    const auto& [step, position, value] = visit;
    if (position.line.empty() || player_.is_over(position)) return;
    const bool solver_moves = position.situation.mover == say_.solver;
    if (step->next.empty()) {
      check_end(position, value, solver_moves);
    } else if (solver_moves) {
      find_other_moves(*step, position, value);
    } else {
      find_defence(*step, position, value);
    }
  }

  std::vector<Finding> findings;

 private:
  void add(Kind kind, const LinePosition& position, const std::string& message,
           const std::vector<Move>& sequel, Value value) {
    const Correction added{Correction::Action::approve, joined(position.line, sequel),
                           position.line.size(), message, value.outcome()};
    findings.push_back({kind,
                        Severity::advice,
                        position.line,
                        message,
                        sequel,
                        {added},
                        {},
                        correction_sentence(say_.board, {added})});
  }

  double difficulty(const LinePosition& position, Value value) {
    return grader_.prove(position.situation, goal(solver_, value)).size;
  }

  void check_end(const LinePosition& position, Value value, bool solver_moves) {
    if (value.outcome() == Outcome::ko || value == Value::seki()) return;
    if (difficulty(position, value) <= plain_size) return;
    if (solver_moves && player_.secures(player_.after_pass(position), solver_, value)) return;
    const std::vector<Move> sequel = player_.sequel(position, value);
    if (sequel.size() >= 2)
      add(Kind::ends_early, position, say_.ends_early(position.line), sequel, value);
  }

  void find_other_moves(const Step& step, const LinePosition& position, Value value) {
    const Situation& situation = position.situation;
    if (player_.secures(player_.after_pass(position), solver_, par(solver_, value))) return;
    std::vector<Move> working;
    std::size_t tried = 0;
    const auto is_right = [&](Move move) {
      const Step* given = step.find(move);
      return given != nullptr ? given->claim == Claim::right
                              : mirrors_right_move(step, position, move);
    };
    for (const Move move : grader_.candidates(situation, value)) {
      if (!is_right(move) && step.find(move) == nullptr && ++tried > other_moves_tried) continue;
      if (grader_.glance(situation, move, value, nodes_for_other_move).value_or(false))
        working.push_back(move);
    }
    if (std::ranges::all_of(working, is_right)) return;
    for (const Move delay : delaying_moves(grader_, situation, value, working))
      std::erase(working, delay);
    for (const Move move : working) {
      const std::optional<LinePosition> next = player_.after(position, move);
      if (!next || is_right(move)) continue;
      add(Kind::other_move, *next, say_.other_move(next->line, value), player_.sequel(*next, value),
          value);
    }
  }

  void find_defence(const Step& step, const LinePosition& position, Value value) {
    if (!loses_outright(opponent(solver_), value)) return;
    double hardest = plain_size / 2;
    for (const Step& reply : step.next) {
      if (const auto given = player_.after(position, reply.move))
        hardest = std::max(hardest, difficulty(*given, value));
    }
    for (const Move move : sensible_tries(grader_, position.situation, value, defences_weighed)) {
      const std::optional<LinePosition> next = player_.after(position, move);
      if (!next || step.find(move) != nullptr || difficulty(*next, value) <= 2 * hardest) continue;
      return add(Kind::missing_defence, *next, say_.missing_defence(next->line),
                 player_.sequel(*next, value), value);
    }
  }

  LinePlayer player_;
  Grader& grader_;
  Sentences say_;
  Side solver_;
};

}  // namespace

std::vector<Finding> advise(Prover& prover, const Board& shown, const std::vector<Visit>& visits,
                            std::uint64_t nodes) {
  AdviceFinder finder(prover, shown, nodes);
  for (const Visit& visit : visits) {
    try {
      finder.visit(visit);
    } catch (const OutOfTime&) {
      // Earlier proofs may still serve the other positions.
      continue;
    }
  }
  return std::move(finder.findings);
}

}  // namespace tsumego::verify

#include "verify/advice.h"

#include <algorithm>

#include "solver/explain/best_moves.h"
#include "solver/explain/main_line.h"
#include "verify/sentences.h"

namespace tsumego::verify {
namespace {

/// A proof with more positions than this is not seen at a glance.
constexpr double plain_size = 30;
constexpr std::size_t other_moves_tried = 6;
constexpr std::uint64_t nodes_for_other_move = 300;

/// A prover that stops for good after some more nodes, whatever limits are set and lifted
/// meanwhile.
class Rationed : public Prover {
 public:
  Rationed(Prover& prover, std::uint64_t nodes) : prover_(prover), end_(prover.nodes() + nodes) {
    prover_.allow_nodes(nodes);
  }

  const Task& task() const override { return prover_.task(); }
  std::optional<Verdict> prove(const Situation& situation, Question question) override {
    return nodes() < end_ ? prover_.prove(situation, question) : recall(situation, question);
  }
  std::optional<Verdict> recall(const Situation& situation, Question question) override {
    return prover_.recall(situation, question);
  }
  std::vector<Move> candidates(const Situation& situation, Question question) override {
    return prover_.candidates(situation, question);
  }
  std::uint64_t nodes() const override { return prover_.nodes(); }
  void allow_nodes(std::uint64_t more) override {
    prover_.allow_nodes(std::min(more, end_ - std::min(end_, nodes())));
  }

 private:
  Prover& prover_;
  std::uint64_t end_;
};

class Adviser {
 public:
  Adviser(Prover& prover, const Board& shown)
      : judge_(prover, shown),
        reader_(judge_.reader()),
        say_{shown, prover.task().start.mover, prover.task().defender},
        solver_(prover.task().side(say_.solver)) {}

  void visit(const Visit& visit) {
    const auto& [step, position, value] = visit;
    if (position.line.empty() || position.situation.targets.empty()) return;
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
  void add(Kind kind, const Position& position, std::string message, std::vector<Move> sequel) {
    findings.push_back(
        {kind, Severity::advice, position.line, std::move(message), std::move(sequel), {}});
  }

  double difficulty(const Position& position, Value value) {
    return reader_.prove(position.situation, goal(solver_, value)).size;
  }

  void check_end(const Position& position, Value value, bool solver_moves) {
    if (value.outcome() == Outcome::ko || value == Value::seki()) return;
    if (difficulty(position, value) <= plain_size) return;
    if (solver_moves && judge_.secures(judge_.after_pass(position), solver_, value)) return;
    std::vector<Move> sequel = judge_.sequel(position, value);
    if (sequel.size() > 2)
      add(Kind::ends_early, position, say_.ends_early(position.line), std::move(sequel));
  }

  void find_other_moves(const Step& step, const Position& position, Value value) {
    const Situation& situation = position.situation;
    if (judge_.secures(judge_.after_pass(position), solver_, par(solver_, value))) return;
    std::vector<Move> working;
    std::size_t tried = 0;
    const auto is_right = [&](Move move) {
      const Step* given = step.find(move);
      return given != nullptr && given->claim == Claim::right;
    };
    for (const Move move : reader_.candidates(situation, value)) {
      if (!is_right(move) && step.find(move) == nullptr && ++tried > other_moves_tried) continue;
      if (reader_.glance(situation, move, value, nodes_for_other_move).value_or(false))
        working.push_back(move);
    }
    if (std::ranges::all_of(working, is_right)) return;
    for (const Move delay : delaying_moves(reader_, situation, value, working))
      std::erase(working, delay);
    for (const Move move : working) {
      const std::optional<Position> next = judge_.after(position, move);
      if (!next || is_right(move)) continue;
      add(Kind::other_move, *next, say_.other_move(next->line, value), judge_.sequel(*next, value));
    }
  }

  void find_defence(const Step& step, const Position& position, Value value) {
    if (!loses_outright(opponent(solver_), value)) return;
    const std::vector<Move> tries = sensible_tries(reader_, position.situation, value, 1);
    if (tries.empty() || step.find(tries.front()) != nullptr) return;
    const std::optional<Position> next = judge_.after(position, tries.front());
    if (!next) return;
    double hardest = plain_size / 2;
    for (const Step& reply : step.next) {
      if (const auto given = judge_.after(position, reply.move))
        hardest = std::max(hardest, difficulty(*given, value));
    }
    if (difficulty(*next, value) <= 2 * hardest) return;
    add(Kind::missing_defence, *next, say_.missing_defence(next->line),
        judge_.sequel(*next, value));
  }

  Judge judge_;
  Reader& reader_;
  Sentences say_;
  Side solver_;
};

}  // namespace

std::vector<Finding> advise(Prover& prover, const Board& shown, const std::vector<Visit>& visits,
                            std::uint64_t nodes) {
  Rationed rationed(prover, nodes);
  Adviser adviser(rationed, shown);
  for (const Visit& visit : visits) {
    try {
      adviser.visit(visit);
    } catch (const OutOfTime&) {
      // Earlier proofs may still serve the other positions.
      continue;
    }
  }
  return std::move(adviser.findings);
}

}  // namespace tsumego::verify

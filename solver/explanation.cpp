#include "solver/explanation.h"

#include <algorithm>

#include "solver/explain/best_moves.h"
#include "solver/explain/grader.h"
#include "solver/explain/ko.h"
#include "solver/explain/main_line.h"
#include "solver/explain/tree.h"

namespace tsumego {
namespace {

/// Fills in an explanation step by step, so that what is proved survives when time runs out.
class Explainer {
 public:
  Explainer(Prover& prover, const Situation& situation, Value value, std::uint64_t nodes,
            Explanation& result)
      : grader_(prover, nodes),
        nodes_for_value_(prover.nodes()),
        situation_(situation),
        value_(value),
        result_(result) {}

  void explain(Detail detail, std::optional<Move> solution) {
    if (!loses_outright(grader_.mover(situation_), value_) && !situation_.targets.empty()) {
      choose_move(detail.all_moves || detail.tree || situation_.after_quiet_pass, solution);
      if (detail.all_moves || detail.tree) find_all_solutions(detail.all_moves);
      tell_line();
    }
    if (detail.all_moves) grade_moves();
    if (detail.tree) {
      result_.tree = solution_tree(grader_, situation_, value_, solutions_, result_.line);
    }
  }

 private:
  /// Where passing will do, the value's proof is short, and so is the pass's. Refuting one takes
  /// long.
  std::uint64_t effort_on_pass() {
    constexpr double short_proof = 300;
    const double size = grader_.prove(situation_, goal(grader_.mover(situation_), value_)).size;
    return size <= short_proof ? 1000 + nodes_for_value_ / 16 : nodes_for_value_ / 32;
  }

  void choose_move(bool thorough, std::optional<Move> solution) {
    result_.best = {solution ? *solution : grader_.proved_move(situation_, value_)};
    result_.line = result_.best;
    result_.settled =
        thorough
            ? grader_.keeps(situation_, Move::pass(), value_)
            : grader_.glance(situation_, Move::pass(), value_, effort_on_pass()).value_or(false);
    if (result_.settled) {
      result_.best = {grader_.real_move(situation_, value_).value_or(Move::pass())};
    } else if (!solution) {
      result_.best = {solution_move(grader_, situation_, value_)};
    }
  }

  void find_all_solutions(bool report) {
    solutions_ = best_moves(grader_, situation_, value_);
    if (solutions_.empty()) return;
    std::vector<Move> delays;
    if (!result_.settled) delays = delaying_moves(grader_, situation_, value_, solutions_);
    for (const Move delay : delays) std::erase(solutions_, delay);
    std::stable_partition(solutions_.begin(), solutions_.end(),
                          [&](Move move) { return move == result_.best[0]; });

    result_.best = {solutions_.front()};
    if (!report) return;
    result_.best = solutions_;
    result_.best.insert(result_.best.end(), delays.begin(), delays.end());
    result_.delays = delays;
  }

  void tell_line() {
    const Move first = result_.best.front();
    result_.line = {first};
    // Where the best move is to take a ko back, the fight is on already.
    Sequence line{{}, situation_};
    if (grader_.task().allows(situation_, first)) {
      line.end = grader_.task().after(situation_, first);
      const bool plain = result_.settled && value_.outcome() != Outcome::ko;
      if (!plain) line = continuation(grader_, line.end, value_);
    }
    result_.line.insert(result_.line.end(), line.moves.begin(), line.moves.end());
    if (value_.outcome() == Outcome::ko) result_.ko = tell_ko(grader_, line.end, value_);
    if (value_.outcome() == Outcome::seki) result_.by = tell_survival(grader_, line);
  }

  void grade_moves() {
    for (const Point point : grader_.task().region) {
      if (!grader_.task().allows(situation_, point, true)) continue;
      result_.moves.push_back({point, grader_.grade(situation_, point, value_)});
    }
    result_.moves.push_back({Move::pass(), grader_.grade(situation_, Move::pass(), value_)});
  }

  Grader grader_;
  std::uint64_t nodes_for_value_;
  const Situation& situation_;
  Value value_;
  Explanation& result_;
  /// The best moves that are no delays.
  std::vector<Move> solutions_;
};

}  // namespace

Explanation explain(Prover& prover, const Situation& situation, Value value, Detail detail,
                    std::optional<Move> solution, std::uint64_t nodes) {
  Explanation result;
  try {
    Explainer(prover, situation, value, nodes, result).explain(detail, solution);
  } catch (const OutOfTime&) {
    result.complete = false;
  }
  return result;
}

}  // namespace tsumego

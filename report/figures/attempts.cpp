#include "report/figures/attempts.h"

#include <algorithm>

#include "report/figures/captions.h"
#include "solver/explain/main_line.h"
#include "solver/explanation.h"

namespace tsumego {
namespace {

using diagrams::Attempt;
using diagrams::Judgement;

// An exercise follows a student past this many right moves other than the solver's own, and for
// this many turns. Then it ends with the result that he has secured.
constexpr int max_detours = 2;
constexpr int max_turns = 15;

class Tutor {
 public:
  explicit Tutor(Prover& prover) : prover_(prover), grader_(prover), task_(prover.task()) {}

  std::vector<Attempt> turn(const Situation& situation, Value value, int turns, int detours) {
    const Explanation explanation = explain(prover_, situation, value, {.all_moves = true});
    if (!explanation.complete) throw OutOfTime();

    // Every move is judged before any is followed up, in case time runs out.
    std::vector<Judged> judged;
    for (const GradedMove& graded : explanation.moves) {
      if (task_.allows(situation, graded.move)) {
        judged.push_back(judge(situation, value, explanation, graded));
      }
    }
    const auto is_solvers = [&](const Judged& one) {
      return !explanation.best.empty() && one.attempt.move == explanation.best.front();
    };
    std::stable_partition(judged.begin(), judged.end(), is_solvers);

    std::vector<Attempt> attempts;
    for (Judged& one : judged) {
      const int taken = detours + (is_solvers(one) ? 0 : 1);
      if (one.goes_on && !explanation.settled && turns + 1 < max_turns && taken <= max_detours) {
        follow_up(situation, one, turns + 1, taken);
      }
      attempts.push_back(std::move(one.attempt));
    }
    return attempts;
  }

 private:
  struct Judged {
    Attempt attempt;
    Value value;
    /// The move is right, and its reply needs an answer.
    bool goes_on = false;
  };

  Judged judge(const Situation& situation, Value best, const Explanation& explanation,
               GradedMove graded) {
    const auto [move, value] = graded;
    const Situation next = task_.after(situation, move);
    const Sequence line = continuation(grader_, next, value);
    Judged judged{{move, Judgement::wrong, {}, result_caption(grader_, line.end, value), {}},
                  value};
    Attempt& attempt = judged.attempt;
    if (!line.moves.empty()) attempt.reply = line.moves.front();

    if (std::ranges::count(explanation.delays, move) > 0) {
      attempt.judgement = Judgement::delays;
      attempt.result = "That spoils nothing, but the real answer is still to be played.";
    } else if (is_same_result(value, best)) {
      attempt.judgement = Judgement::right;
      judged.goes_on = line.moves.size() > 1;
    } else {
      if (!loses_outright(grader_.mover(situation), value)) attempt.result += " There is better.";
      if (!attempt.reply && !move.is_pass() && !next.targets.empty() &&
          grader_.keeps(next, Move::pass(), value)) {
        attempt.reply = Move::pass();
      }
    }
    return judged;
  }

  void follow_up(const Situation& situation, Judged& judged, int turns, int detours) {
    Attempt& attempt = judged.attempt;
    const Situation next = task_.after(task_.after(situation, attempt.move), *attempt.reply);
    try {
      attempt.next = turn(next, judged.value, turns, detours);
    } catch (const OutOfTime&) {
      // The move is proved right all the same.
      attempt.reply.reset();
    }
  }

  Prover& prover_;
  Grader grader_;
  const Task& task_;
};

}  // namespace

std::vector<Attempt> judge_attempts(Prover& prover, Value value) {
  return Tutor(prover).turn(prover.task().start, value, 0, 0);
}

}  // namespace tsumego

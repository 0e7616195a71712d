#include "solver/status/group.h"

#include <algorithm>
#include <chrono>

#include "solver/explain/best_moves.h"
#include "solver/explain/grader.h"
#include "solver/solution.h"

namespace tsumego {
namespace {

class Comparison {
 public:
  Comparison(Engine& engine, const Request& request, const Deadline& deadline)
      : engine_(engine),
        request_(request),
        deadline_(deadline),
        nodes_(nodes_in(request.seconds)) {}

  GroupStatus run(VitalPoints wanted) {
    GroupStatus result;
    const Solution first = solve(engine_, request_, deadline_, kept_);
    const std::optional<Evidence>& chosen = kept_.evidence;
    if (!chosen) {
      result.attack.solution = result.defence.solution = first;
      result.defence.solution.situation.mover = opponent(request_.to_play);
      return result;
    }
    const std::uint64_t nodes_before = analysis().nodes();
    const bool defends = chosen->mover == chosen->frame.hypothesis().defender;
    const Evidence other = establish(chosen->frame, opponent(chosen->mover));
    const Evidence& attack = defends ? other : *chosen;
    Evidence defence = defends ? *chosen : other;
    result.attack.solution = defends ? explained(other) : first;
    result.defence.solution = defends ? first : explained(other);
    // What the defender gets after the attacker's move, he gets by passing.
    if (attack.bounds.least > defence.bounds.most && attack.frame != defence.frame) {
      defence = establish(attack.frame, defence.mover);
      result.defence.solution = explained(defence);
    }

    result.frame = std::max(attack.kind(), defence.kind());
    // What `solve` withholds is not told here either.
    if (first.remark.empty()) result.status = status_of(attack.bounds, defence.bounds);
    if (result.status) {
      find_vital_points(result.attack, attack, defence.bounds, wanted);
      find_vital_points(result.defence, defence, attack.bounds, wanted);
    }
    // It is the attacker's tries that show what holds a position.
    if (result.status == Status::seki && defence.bounds == attack.bounds) {
      result.defence.solution.explanation.by = result.attack.solution.explanation.by;
    }
    result.nodes = first.nodes + analysis().nodes() - nodes_before;
    return result;
  }

 private:
  Analysis& analysis() { return *kept_.analysis; }

  Evidence establish(const Frame& frame, Color mover) {
    Budget budget = usual_budget(nodes_ / 2);
    budget.is_thorough = request_.thorough;
    return analysis().establish({frame, mover}, budget);
  }

  Solution explained(const Evidence& evidence) {
    Solution solution = solution_of(evidence);
    const Situation start = solution.task->start;
    explain_on_board(analysis().prover(evidence.frame, evidence.mover), start, {}, evidence.attack,
                     solution);
    return solution;
  }

  void find_vital_points(FirstMove& first, const Evidence& evidence, Bounds after_pass,
                         VitalPoints wanted) {
    const Solution& solution = first.solution;
    const std::vector<Move>& best = solution.explanation.best;
    if (best.empty() || best.front().is_pass()) return;
    const bool gains = solution.bounds != after_pass;
    const bool defends = evidence.mover == solution.task->defender;
    // Winning a race ranks above life, though the value is the same.
    const bool wins_race =
        solution.captures.value_or(false) && !solution.explanation.settled && defends;
    if (gains || wins_race) first.vital = {best.front().point()};
    if (!gains || wins_race || wanted == VitalPoints::one || solution.task->goal.is_tactical())
      return;
    const auto is_refuted = [&](Move move) {
      return analysis().regrade(evidence, {{move}, evidence.bounds.least, true}, nodes_);
    };
    for (const Move move : solutions_of(evidence)) {
      if (move != best.front() && (defends || !is_refuted(move)))
        first.vital.push_back(move.point());
    }
  }

  /// None if they are too costly to find.
  std::vector<Move> solutions_of(const Evidence& evidence) {
    Grader grader(analysis().prover(evidence.frame, evidence.mover), 200'000 + 8 * evidence.cost);
    try {
      return direct_moves(grader, grader.task().start, evidence.bounds.least);
    } catch (const OutOfTime&) {
      return {};
    }
  }

  Engine& engine_;
  const Request& request_;
  Deadline deadline_;
  std::uint64_t nodes_;
  Workings kept_;
};

}  // namespace

GroupStatus group_status(Engine& engine, const Request& request, const Deadline& deadline,
                         VitalPoints wanted) {
  const auto start = std::chrono::steady_clock::now();
  GroupStatus status = Comparison(engine, request, deadline).run(wanted);
  status.seconds = seconds_since(start);
  return status;
}

}  // namespace tsumego

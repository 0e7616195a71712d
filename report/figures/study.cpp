#include "report/figures/study.h"

#include <algorithm>

#include "diagrams/text.h"
#include "report/figures/attempts.h"
#include "report/figures/captions.h"
#include "report/figures/fenced_study.h"
#include "report/figures/file_study.h"

namespace tsumego {
namespace {

using diagrams::Fate;
using diagrams::LineKind;
using diagrams::Merit;
using diagrams::Study;

// A row of figures.
constexpr int max_lines_of_a_kind = 3;

Fate fate_of(Value value) {
  if (value == Value::dead()) return Fate::dies;
  return value.outcome() == Outcome::ko ? Fate::ko : Fate::survives;
}

/// Adds what a prover shows to a study. Its methods throw OutOfTime.
class Annotator {
 public:
  Annotator(Prover& prover, Value value, Study& study)
      : grader_(prover), task_(prover.task()), value_(value), study_(study) {}

  void add_main_line(const Explanation& explanation) {
    // An answer stands even if there is no time left to name its kind of ko.
    const bool is_futile = loses_outright(grader_.mover(task_.start), value_);
    const bool needs_no_move = explanation.settled && value_.outcome() != Outcome::ko;
    const std::string preface = is_futile       ? "No move works."
                                : needs_no_move ? "No move is needed."
                                                : "";
    const std::vector<Move> moves = preface.empty() ? explanation.line : std::vector<Move>{};
    study_.lines = {line(LineKind::solution, moves, value_)};
    std::string& caption = study_.lines.front().caption;
    caption = diagrams::joined(preface, " ", value_caption(task_, value_));
    caption = diagrams::joined(preface, " ", result(moves, value_));
  }

  /// The tree starts with the main line. Other solutions show their main lines only.
  void add_tree(const std::vector<Variation>& tree) {
    for (const Variation& first : tree) {
      if (!first.right) {
        add_branch(LineKind::failure, {}, first, "fails.");
      } else if (&first != &tree.front()) {
        add_branch(LineKind::variation, {}, first, "works too.");
      }
    }
    if (tree.empty() || !tree.front().right) return;
    std::vector<Move> moves;
    for (const Variation* main = &tree.front(); !main->children.empty();
         main = &main->children.front()) {
      moves.push_back(main->move);
      for (std::size_t i = 1; i < main->children.size(); ++i) {
        add_branch(
            LineKind::variation, moves, main->children[i],
            is_same_result(main->children[i].value, value_) ? "is another try." : "is a mistake.");
      }
    }
  }

  void add_grades(Explanation explanation) {
    const Side side = grader_.mover(task_.start);
    const auto delays = [&](Move move) { return std::ranges::count(explanation.delays, move) > 0; };
    std::ranges::stable_sort(explanation.moves, [&](const GradedMove& a, const GradedMove& b) {
      if (a.value == b.value) return delays(a.move) < delays(b.move);
      return (a.value > b.value) == (side == Side::defender);
    });
    for (const auto& [move, value] : explanation.moves) {
      if (move.is_pass()) continue;
      const std::string text = delays(move) ? "Only delays." : value_caption(task_, value);
      auto grade = std::ranges::find(study_.grades, text, &diagrams::Grade::result);
      if (grade == study_.grades.end()) {
        const Merit merit = loses_outright(side, value)        ? Merit::fails
                            : value == value_ && !delays(move) ? Merit::best
                                                               : Merit::lesser;
        grade = study_.grades.insert(grade, {{}, merit, text});
      }
      grade->points.push_back(move.point());
    }
  }

 private:
  diagrams::Line line(LineKind kind, const std::vector<Move>& moves, Value value) const {
    return {kind, diagrams::alternating(study_.to_play, moves), "", fate_of(value)};
  }

  std::string result(const std::vector<Move>& moves, Value value) {
    Situation end = task_.start;
    for (const Move move : moves) end = task_.after(end, move);
    return result_caption(grader_, end, value);
  }

  void add_branch(LineKind kind, std::vector<Move> moves, const Variation& branch,
                  const char* remark) {
    if (std::ranges::count(study_.lines, kind, &diagrams::Line::kind) == max_lines_of_a_kind)
      return;
    moves.push_back(branch.move);
    const int key_move = static_cast<int>(moves.size());
    for (const Variation* node = &branch; !node->children.empty(); node = &node->children.front()) {
      moves.push_back(node->children.front().move);
    }
    diagrams::Line added = line(kind, moves, branch.value);
    added.caption = result(moves, branch.value);
    added.key_move = key_move;
    added.key_remark = std::to_string(key_move) + ' ' + remark;
    study_.lines.push_back(std::move(added));
  }

  Grader grader_;
  const Task& task_;
  Value value_;
  Study& study_;
};

}  // namespace

Studied study_by_solving(Engine& engine, const Problem& problem, const Request& request,
                         const diagrams::Selection& selection, bool attempts) {
  const Deadline deadline = deadline_in(request.seconds);
  const Solution solution = solve(engine, request);
  Studied studied{bare_study(problem, request.to_play), !solution.unknown, solution};
  Study& study = studied.study;
  if (solution.task) {
    study.targets = solution.task->start.targets;
    study.safe = solution.task->safe - solution.fence;
    study.fight = solution.task->region;
  }
  if (solution.unknown) {
    study.remark = solution.unknown == UnknownReason::time ? "Not solved in time."
                                                           : "Not solved. " + solution.remark;
    return studied;
  }

  // To win a capturing race is to kill the other marked stones.
  Task task = *solution.task;
  const bool wins_race = solution.captures.value_or(false) && task.defender == request.to_play;
  if (wins_race) task.defender = opponent(task.defender);
  study.defender = task.defender;
  const Value value = wins_race ? Value::dead() : solution.bounds.least;
  const bool settled = solution.explanation.settled;
  const bool is_open = !loses_outright(task.side(request.to_play), value);
  study.goal = goal_caption(task, value, settled);
  const std::unique_ptr<Prover> prover = engine.open(task, deadline);
  Annotator annotator(*prover, value, study);
  try {
    annotator.add_main_line(solution.explanation);
    const Detail detail{selection.map, (selection.variations || selection.failures) && !settled};
    if (detail.all_moves || detail.tree) {
      const std::vector<Move>& best = solution.explanation.best;
      const Explanation explanation =
          explain(*prover, task.start, value, detail,
                  best.empty() ? std::nullopt : std::optional(best.front()));
      if (!explanation.complete) throw OutOfTime();
      annotator.add_main_line(explanation);
      annotator.add_tree(explanation.tree);
      annotator.add_grades(explanation);
      Explanation& drawn = studied.solution.explanation = explanation;
      if (!drawn.best.empty()) drawn.best = {drawn.best.front()};
    }
    if (attempts && is_open) study.attempts = judge_attempts(*prover, value);
  } catch (const OutOfTime&) {
    studied.complete = false;
    study.remark = "Not every move was read out in time.";
  }
  if (!solution.fence.empty() || !solution.doubts.empty()) admit_fence(study, solution);
  return studied;
}

}  // namespace tsumego

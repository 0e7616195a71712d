#include "app/report/figures/study.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/report/figures/answer_key.h"
#include "app/report/figures/captions.h"
#include "app/report/figures/exercise.h"
#include "app/report/figures/file_study.h"
#include "app/report/wording.h"
#include "problems/point_names.h"
#include "solver/analysis/evidence.h"
#include "solver/explain/difficulty.h"
#include "solver/verify/verify.h"

namespace tsumego {
namespace {

using diagrams::LineKind;
using diagrams::Study;

/// Of the chains beside the targets that are about as short of liberties, the largest.
PointSet rivals_in_race(const Task& task) {
  const Board& board = task.start.board;
  const PointSet targets = task.start.targets.flooded(board.stones(task.defender));
  PointSet rivals;
  for (const PointSet& chain :
       targets.grown().flooded(board.stones(opponent(task.defender)) - task.safe).components()) {
    if (board.liberties(chain).size() <= board.liberties(targets).size() + 1 &&
        chain.size() > rivals.size())
      rivals = chain;
  }
  return rivals;
}

class StudyMaker {
 public:
  StudyMaker(Engine& engine, const Problem& problem, const Request& request,
             const Commission& commission)
      : engine_(engine),
        request_(request),
        commission_(commission),
        deadline_(engine.deadline_in(request.seconds)),
        author_(problem),
        studied_{bare_study(problem, request.to_play)} {}

  Studied make() {
    Solution& solution = studied_.solution = has_answer() ? verified() : solve(engine_, request_);
    studied_.difficulty = difficulty_of(solution);
    const Syllabus by_level{commission_.syllabus.levels, {}, {}};
    if (!by_level.takes(solution, studied_.difficulty).value()) return left_out();
    if (solution.task && solution.bounds.exact() && (!solution.unknown || has_answer())) {
      try {
        write_answer();
      } catch (const Dispute& dispute) {
        follow_author_despite(dispute);
      }
    } else {
      do_without_proof();
    }
    if (studied_.difficulty) studied_.study.level = level_name(level_of(*studied_.difficulty));
    const std::optional<bool> takes = commission_.syllabus.takes(solution, studied_.difficulty);
    if (takes.value_or(false)) return std::move(studied_);
    studied_ = left_out();
    if (!takes) miss("it is left out, as it was not solved in time");
    return std::move(studied_);
  }

 private:
  bool has_answer() const { return author_.book.start.claim == Claim::right; }
  void tell(std::string note) { studied_.notes.push_back(std::move(note)); }
  void miss(const std::string& what) {
    studied_.complete = false;
    tell("note: " + what);
  }

  /// The author's lines choose the goal and the frame. The other half of the time is for the key.
  Solution verified() {
    Request hasty = request_;
    hasty.seconds /= 2;
    verify::Verification verification = verify::verify(engine_, author_.problem, hasty);
    is_sound_ = verification.standing == verify::Standing::sound;
    for (verify::Finding& finding : verification.findings) {
      if (finding.severity == verify::Severity::advice) continue;
      studied_.is_disputed = true;
      const std::string line = moves_text(finding.line, request_.board);
      tell(fmt::format("{}{}{}: {}",
                       finding.severity == verify::Severity::fault ? "fault" : "warning",
                       finding.line.size() > 1 ? " in " : "", finding.line.size() > 1 ? line : "",
                       finding.message));
      author_.findings.push_back(std::move(finding));
    }
    Solution& solution = verification.solution;
    if (verification.standing == verify::Standing::skipped) {
      solution.unknown = UnknownReason::not_life_and_death;
      solution.bounds = {};
      solution.remark = verification.remark;
    }
    return std::move(solution);
  }

  Studied left_out() const {
    return {.study = Study(), .solution = studied_.solution, .is_taken = false};
  }

  void write_answer() {
    Solution& solution = studied_.solution;
    Task task = *solution.task;
    Value value = solution.bounds.least;
    Study& study = studied_.study;
    // To win a capturing race is to kill the other marked stones.
    if (solution.captures.value_or(false) && task.defender == request_.to_play) {
      task.defender = opponent(task.defender);
      value = Value::dead();
    }
    describe(task, study);
    Examiner examiner(engine_, request_, task, value, author_, deadline_);
    try {
      write_key(examiner, solution.explanation, commission_.selection, study);
    } catch (const OutOfTime&) {
      if (study.lines.empty() && has_answer()) return do_without_proof();
      if (study.lines.empty()) write_plain_answer(task, value);
      miss("time ran out before all its figures were worked out");
    }
    adopt_main_line();
    if (solution.certainty == Certainty::probable && !has_answer())
      tell("note: " + certainty_text(solution));
    if (commission_.exercise &&
        commission_.syllabus.takes(solution, studied_.difficulty).value_or(false))
      add_exercise(examiner);
  }

  void describe(const Task& task, Study& study) const {
    study.targets = task.start.targets;
    study.marks_targets = !task.goal.any_target || request_.names_target();
    if (task.goal.kind == GoalKind::race && task.goal.is_tactical())
      study.rivals = rivals_in_race(task);
    study.defender = task.defender;
    study.kind = task.goal.kind;
    study.safe = task.safe - studied_.solution.fence;
    // Any stone may break a ladder.
    const bool needs_all = task.goal.is_tactical() && request_.region.empty();
    study.fight = needs_all
                      ? PointSet()
                      : task.region - (request_.board.empty_points() - task.start.targets.grown());
  }

  /// From the solution alone, when there is no time for more.
  void write_plain_answer(const Task& task, Value value) {
    const Explanation& told = studied_.solution.explanation;
    const bool needs_move = !told.settled && !told.line.empty();
    studied_.study.goal = goal_caption(task, value, needs_move);
    studied_.study.lines = {
        proved_line(task, LineKind::solution, needs_move ? told.line : std::vector<Move>(), value)};
  }

  void adopt_main_line() {
    const std::vector<diagrams::Play>& plays = studied_.study.lines.front().plays;
    studied_.solution.unknown.reset();
    if (plays.empty()) return;
    Explanation& told = studied_.solution.explanation;
    told.line.clear();
    for (const diagrams::Play play : plays) told.line.push_back(play.move);
    told.best = {told.line.front()};
  }

  void add_exercise(Examiner& examiner) {
    Study& study = studied_.study;
    const diagrams::Window window = diagrams::window_for(study);
    PointSet shown;
    for (const Point point : study.board.points()) {
      if (window.contains(point)) shown.insert(point);
    }
    const double seconds = request_.seconds > 0 ? request_.seconds : Request().seconds;
    study.exercise = set_exercise(examiner, shown, nodes_in(seconds) / 2);
    if (study.exercise.attempts.empty() && has_answer() && author_.findings.empty()) {
      study.exercise = exercise_from_file(author_.problem);
      study.is_on_trust = true;
      miss("its exercise has only the file's moves, as the others were not read out");
    } else if (study.exercise.attempts.empty()) {
      miss("it has no exercise, as its moves were not read out");
    } else if (examiner.is_overdue() && studied_.complete) {
      miss("time ran out before its exercise had every move and defence");
    }
  }

  void trust_author() {
    Study& study = studied_.study = study_from_file(author_.problem, Comments::unmarked);
    if (!commission_.exercise) study.exercise = {};
  }

  void follow_author_despite(const Dispute& dispute) {
    trust_author();
    studied_.is_disputed = true;
    const std::string subject =
        dispute.line.empty() ? "the file's answer" : moves_text(dispute.line, request_.board);
    tell(
        fmt::format("warning: the solver doubts {}, but has proved no fault. The file's lines are "
                    "drawn as they are",
                    subject));
  }

  void do_without_proof() {
    const Solution& solution = studied_.solution;
    const bool is_declined = solution.unknown == UnknownReason::not_life_and_death;
    const std::string reason = is_declined ? solution.remark : "Time ran out.";
    if (has_answer()) {
      trust_author();
      miss(fmt::format("{} Only the file's own lines are drawn, and they are {}.", reason,
                       is_sound_ ? "proved" : "not proved"));
    } else {
      if (solution.task) describe(*solution.task, studied_.study);
      miss(reason + " It is drawn without an answer.");
    }
  }

  Engine& engine_;
  const Request& request_;
  const Commission& commission_;
  Deadline deadline_;
  Author author_;
  bool is_sound_ = false;
  Studied studied_;
};

}  // namespace

Studied study_by_solving(Engine& engine, const Problem& problem, const Request& request,
                         const Commission& commission) {
  return StudyMaker(engine, problem, request, commission).make();
}

}  // namespace tsumego

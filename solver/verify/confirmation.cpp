#include "solver/verify/confirmation.h"

#include <algorithm>

#include "solver/analysis/candidates.h"
#include "solver/analysis/first_frame.h"
#include "solver/verify/milestones.h"
#include "solver/verify/room.h"
#include "solver/verify/sentences.h"
#include "solver/verify/survivor_check.h"

namespace tsumego::verify {
namespace {

constexpr std::uint64_t least_nodes_for_check = 300'000;
/// A composed problem has few solutions. More than this many unlisted ones point to another goal.
constexpr int most_credible_solutions = 2;
/// A book bears a goal out if this many of its wrong moves miss it for each that doesn't.
constexpr int failures_per_exception = 2;
constexpr int fewest_stones_of_part = 3;

bool is_extra_solution(const Mistake& mistake) {
  const Finding& finding = mistake.finding;
  return finding.line.size() == 1 &&
         (finding.kind == Kind::wrong_works || finding.kind == Kind::missing_solution);
}

/// Proves the fact with the whole fence, or a far horizon, against the side that it favours.
Evidence on_open_board(Analysis& analysis, const Frame& frame, const Fact& fact,
                       std::uint64_t nodes, std::uint64_t all_nodes) {
  const Setting& setting = analysis.setting();
  const bool needs_frame = fact.side != hampered_side(frame);
  Query query{frame.with_exits({}), setting.to_play, fact.line};
  query.range = fact.side == Side::attacker ? Bounds{fact.value, fact.value.above()}
                                            : Bounds{fact.value.below(), fact.value};
  if (frame.hypothesis().goal.is_tactical())
    return analysis.establish(query, {.value = nodes, .doubts = nodes / 4});
  // A kill must not rest on lanes, or on wall stones that were too readily taken to be safe.
  if (needs_frame) {
    // A defence is found far sooner than ruled out.
    const Evidence dug = analysis.establish_line(query, all_nodes);
    if (dug.follows_line && dug.bounds.least > fact.value) return dug;
    query.frame = query.frame.with_jumps_only_at(setting.board.points())
                      .joined(first_frame(setting, frame.hypothesis(), Fit::roomy));
  }
  return analysis.establish(
      query,
      {.value = nodes, .doubts = needs_frame ? 0 : nodes, .outside = needs_frame ? nodes : 0});
}

class Confirmer {
 public:
  Confirmer(Engine& engine, const Request& request, const Book& book, const Interpretation& meant,
            const Deadline& deadline)
      : engine_(engine),
        request_(request),
        book_(book),
        meant_(meant),
        checked_(meant.checked),
        frame_(checked_.evidence->frame),
        deadline_(deadline),
        nodes_(std::min(least_nodes_for_check + 40 * checked_.evidence->cost,
                        nodes_in(request.seconds) / 2)),
        say_{request.board, request.to_play, frame_.hypothesis().defender,
             frame_.hypothesis().goal},
        mistakes_(checked_.claims.mistakes) {}

  Confirmation confirm() {
    if (is_goal_far_fetched()) return {.rejects_goal = true};
    if (!mistakes_.empty()) {
      if (takes_a_part() || (is_guess(request_, book_, checked_) && may_mean_otherwise())) {
        for (Mistake& mistake : mistakes_)
          demote(mistake, say_.rests_on_guess(frame_.hypothesis().targets));
        result_.doubts_goal = !is_borne_out();
      } else {
        if (!checked_.setting.names_target() && !frame_.hypothesis().goal.is_tactical())
          check_survivors();
        if (checked_.solution.frame != FrameKind::closed) check_outside();
      }
    }
    for (const Mistake& mistake : mistakes_) result_.findings.push_back(mistake.finding);
    return result_;
  }

 private:
  /// "To kill" may mean some stones of the group, as when the book's answer ends by trapping them.
  bool takes_a_part() const {
    const Hypothesis& hypothesis = frame_.hypothesis();
    return !request_.names_target() && hypothesis.defender != request_.to_play &&
           !accepts_answer(checked_.claims) && book_.trapped.size() >= fewest_stones_of_part;
  }

  bool has_too_many_solutions() const {
    return std::ranges::count_if(mistakes_, is_extra_solution) > most_credible_solutions;
  }

  /// Only the lines suggest a capture or a link, so one that the answer misses has no support.
  bool is_goal_far_fetched() const {
    return is_guess(request_, book_, checked_) && !accepts_answer(checked_.claims) &&
           (frame_.hypothesis().goal.is_tactical() ||
            (checked_.solution.frame != FrameKind::closed && has_too_many_solutions()));
  }

  bool may_mean_otherwise() const {
    const Hypothesis& hypothesis = frame_.hypothesis();
    // The fate of a few stones is seldom all that a book cares about.
    if (hypothesis.goal.is_tactical() || (hypothesis.is_part && checked_.is_fitted)) return true;
    const Frame roomy(request_.board, hypothesis, Fit::roomy);
    const bool strikes_elsewhere = !(book_.last_blows - roomy.region().grown()).empty();
    const bool is_shaky = meant_.has_open_rival || checked_.solution.frame == FrameKind::assumed;
    return book_.goal.defender || strikes_elsewhere || has_too_many_solutions() ||
           (is_shaky && !accepts_answer(checked_.claims));
  }

  /// Whether all right lines reach the goal, and nearly all wrong moves miss it.
  bool is_borne_out() const {
    const auto failures = std::ranges::count_if(
        milestones_of(book_), [](const Milestone& any) { return any.mistake == any.line.size(); });
    const auto exceptions = std::ranges::count_if(mistakes_, [](const Mistake& mistake) {
      return mistake.finding.kind == Kind::wrong_works;
    });
    return accepts_answer(checked_.claims) && failures > exceptions &&
           failures - exceptions >= failures_per_exception * exceptions &&
           !has_too_many_solutions();
  }

  void check_survivors() {
    SurvivorCheck survivors(engine_, checked_, book_, nodes_, deadline_);
    for (Mistake& mistake : mistakes_) {
      if (!std::ranges::all_of(mistake.facts,
                               [&](const Fact& fact) { return survivors.confirms(fact); }))
        demote(mistake, say_.leaves_survivors(frame_.hypothesis().targets));
    }
  }

  void check_outside() {
    Analysis analysis(engine_, checked_.setting, deadline_);
    std::erase_if(mistakes_, [&](Mistake& mistake) {
      return mistake.finding.severity == Severity::fault && is_cleared(analysis, mistake);
    });
    result_.nodes += analysis.nodes();
  }

  /// Whether the book is right after all in a wider frame. If that stays open, it demotes.
  bool is_cleared(Analysis& analysis, Mistake& mistake) {
    for (const Fact& fact : mistake.facts) {
      if (loses_outright(fact.side, fact.value)) continue;
      const Evidence evidence =
          on_open_board(analysis, frame_, fact, nodes_, nodes_in(request_.seconds));
      const bool is_read = evidence.follows_line && evidence.bounds.exact();
      const bool holds = is_read && evidence.bounds.least == fact.value;
      // The game defines when stones have got away.
      if (holds &&
          (evidence.kind() != FrameKind::assumed || frame_.hypothesis().goal.is_tactical()))
        continue;
      const bool is_refuted = is_read && !holds && fact.side != hampered_side(frame_);
      if (is_refuted && !denies_answer(mistake.finding.kind) && fact.line == mistake.finding.line)
        return true;
      const bool needs_exits = fact.side == Side::defender && !frame_.exits().empty();
      const bool is_unread =
          !is_read || (holds && evidence.outside == Evidence::Outside::undecided);
      demote(mistake,
             say_.leans_on(fact.side, needs_exits ? frame_.exits() : frame_.fence(), is_unread));
      break;
    }
    return false;
  }

  void demote(Mistake& mistake, const Reservation& reservation) {
    result_.is_cut_short |= engine_.interrupted() || deadline_.has_passed();
    mistake.finding.severity = Severity::warning;
    mistake.finding.message += ' ' + reservation.doubt;
    mistake.finding.remedy = reservation.remedy;
  }

  Engine& engine_;
  const Request& request_;
  const Book& book_;
  const Interpretation& meant_;
  const CheckedHypothesis& checked_;
  const Frame& frame_;
  Deadline deadline_;
  std::uint64_t nodes_;
  Sentences say_;
  std::vector<Mistake> mistakes_;
  Confirmation result_;
};

}  // namespace

bool is_guess(const Request& request, const Book& book, const CheckedHypothesis& checked) {
  const Hypothesis& hypothesis = checked.hypothesis();
  if (request.names_target()) return false;
  if (hypothesis.goal.is_tactical()) {
    const bool is_marked =
        request.hinted.flooded(request.board.stones(hypothesis.defender)) == hypothesis.targets;
    return !stated_tactic(request) || (checked.is_fitted && !is_marked && !request.goal);
  }
  const bool is_told =
      request.defender || book.goal.status || book.goal.defender == hypothesis.defender;
  // A closed wall shows what is meant, unless the book plays elsewhere. A race's is only assumed.
  const bool is_beside_point =
      !book.goal.aim && (hypothesis.is_race(request.board) ||
                         !book.played.intersects(checked.evidence->frame.region()));
  return !is_told && (checked.solution.frame != FrameKind::closed || is_beside_point);
}

Confirmation confirm(Engine& engine, const Request& request, const Book& book,
                     const Interpretation& meant, const Deadline& deadline) {
  return Confirmer(engine, request, book, meant, deadline).confirm();
}

}  // namespace tsumego::verify

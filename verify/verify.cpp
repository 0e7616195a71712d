#include "verify/verify.h"

#include <algorithm>
#include <chrono>

#include "solver/analysis/choice.h"
#include "solver/analysis/first_frame.h"
#include "verify/checking.h"
#include "verify/fitting.h"
#include "verify/hints.h"
#include "verify/sentences.h"
#include "verify/survivor_check.h"

namespace tsumego::verify {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t least_nodes_for_check = 300'000;
/// A composed problem has few solutions. More than this many unlisted ones point to another goal.
constexpr int most_credible_solutions = 2;

bool falls_short(const Mistake& mistake) {
  const Kind kind = mistake.finding.kind;
  return kind == Kind::right_fails || kind == Kind::right_only_ko || kind == Kind::no_solution;
}

/// Whether the mistake denies the book's own answer, and doesn't just add to it.
bool denies_answer(const Mistake& mistake) {
  return falls_short(mistake) || mistake.finding.kind == Kind::already_settled;
}

int count(const CheckedReading& checked, Kind kind) {
  return static_cast<int>(std::ranges::count(
      checked.claims.mistakes, kind, [](const Mistake& mistake) { return mistake.finding.kind; }));
}

bool is_no_problem(const CheckedReading& checked) {
  return count(checked, Kind::no_solution) + count(checked, Kind::already_settled) > 0;
}

/// How little sense the book makes.
int discord(const CheckedReading& checked) {
  int total = checked.claims.lines_beyond_frame;
  for (const Mistake& mistake : checked.claims.mistakes) total += denies_answer(mistake) ? 3 : 1;
  return is_no_problem(checked) ? total + 2 : total;
}

/// Whether the fact is proved with the whole fence in the hands of the side that it goes against.
bool holds_on_open_board(Analysis& analysis, const Frame& frame, const Fact& fact,
                         std::uint64_t nodes) {
  if (loses_outright(fact.side, fact.value)) return true;
  const Setting& setting = analysis.setting();
  const bool is_kill = fact.side == Side::attacker;
  Query query{frame.with_exits({}), setting.to_play, fact.line};
  query.range =
      is_kill ? Bounds{fact.value, fact.value.above()} : Bounds{fact.value.below(), fact.value};
  // A kill must not rest on lanes, or on wall stones that were too readily taken to be safe.
  if (is_kill)
    query.frame = query.frame.with_jumps_only_at(setting.board.points())
                      .joined(first_frame(setting, frame.reading(), Fit::roomy));
  const Evidence evidence = analysis.establish(
      query, {.value = nodes, .doubts = is_kill ? 0 : nodes, .outside = is_kill ? nodes : 0});
  return evidence.follows_line && evidence.bounds == Bounds{fact.value, fact.value} &&
         evidence.kind() != FrameKind::assumed;
}

class Verifier {
 public:
  Verifier(Engine& engine, const Problem& problem, const Request& request, bool corrects)
      : engine_(engine),
        request_(request),
        book_(read_book(problem)),
        corrects_(corrects),
        deadline_(deadline_in(request.seconds)),
        budget_(nodes_in(request.seconds)) {}

  Verification verify() {
    result_.solution.situation = {request_.board, request_.to_play, {}};
    if (book_.claims_anything()) {
      conclude(best_reading());
    } else {
      result_.remark = "The entry marks no line right or wrong, and claims no status.";
    }
    std::vector<Finding>& findings = result_.findings;
    findings.insert(findings.begin(), book_.illegal_moves.begin(), book_.illegal_moves.end());
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    if (!findings.empty() && findings.front().severity == Severity::fault)
      result_.standing = Standing::faulty;
    result_.solution.nodes = nodes_;
    result_.solution.seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    return std::move(result_);
  }

 private:
  /// In the frame that `solve` would choose.
  CheckedReading check_as_usual(const Setting& setting, std::uint64_t nodes, bool insists) {
    Analysis analysis(engine_, setting, deadline_);
    const Choice choice =
        choose_reading(analysis, nodes, insists ? Persistence::on_values : Persistence::none);
    has_unread_reading_ |= choice.is_undecided && insists;
    CheckedReading checked = check_reading(analysis, choice.evidence, book_, corrects_,
                                           insists ? Budget::endless : nodes);
    nodes_ += analysis.nodes();
    return checked;
  }

  std::optional<CheckedReading> check_fitted(const Setting& setting, const Reading& reading,
                                             std::uint64_t nodes, bool insists) {
    const Setting roomy = with_room_for_lines(setting, book_, reading, Fit::tight);
    Analysis analysis(engine_, roomy, deadline_);
    std::optional<CheckedReading> checked;
    try {
      if (const auto evidence = fit_frame(analysis, reading, book_, usual_budget(nodes, insists))) {
        checked =
            check_reading(analysis, evidence, book_, corrects_, insists ? Budget::endless : nodes);
        checked->is_fitted = true;
      }
    } catch (const OutOfTime&) {
      has_unread_reading_ = true;
    }
    nodes_ += analysis.nodes();
    return checked;
  }

  /// As usual, or if that is slow or the book's answer fails, in a frame that is fitted to it.
  CheckedReading check(const Setting& hinted, std::uint64_t nodes, bool insists) {
    const std::vector<Reading> all = shut_in_readings(hinted);
    if (all.empty()) return check_as_usual(hinted, nodes, insists);
    const Setting setting = with_room_for_lines(hinted, book_, all.front(), Fit::usual);
    if (!can_be_fitted(setting, all.front(), book_)) return check_as_usual(setting, nodes, insists);
    CheckedReading usual = check_as_usual(setting, nodes / 12, false);
    const ClaimCheck& claims = usual.claims;
    if (claims.is_complete && claims.lines_beyond_frame == 0 &&
        std::ranges::none_of(claims.mistakes, falls_short)) {
      return usual;
    }
    const std::optional<CheckedReading> fitted =
        claims.is_complete ? check_fitted(hinted, all.front(), nodes / 2, false)
                           : check_fitted(hinted, all.front(), nodes, insists);
    if (!fitted || (claims.is_complete && !fitted->claims.is_complete)) {
      const CheckedReading again = check_as_usual(setting, nodes, insists);
      return again.claims.is_complete || !usual.solution.bounds.exact() ? again : usual;
    }
    // That a move lives is proved in any frame, so such a mistake is not dropped.
    const bool has_found_more = !claims.mistakes.empty() && fitted->claims.mistakes.empty() &&
                                std::ranges::none_of(claims.mistakes, denies_answer) &&
                                usual.solution.bounds.least == Value::alive();
    return has_found_more ? usual : *fitted;
  }

  CheckedReading best_reading() {
    CheckedReading best = check(first_setting(request_, book_), budget_, true);
    if (discord(best) == 0) return best;
    const bool is_closed = best.solution.frame == FrameKind::closed;
    const Color defender = best.reading().defender;
    // If the first reading makes no problem of an open position, all depends on the others.
    const bool is_last_hope = is_guess(best) && is_no_problem(best);
    const std::uint64_t nodes =
        is_last_hope ? budget_ / 2
        : is_closed  ? budget_ / 20
                     : std::min(budget_ / 10 + 40 * best.evidence->cost, budget_ / 3);
    for (const Setting& setting : other_settings(request_, book_, best.reading())) {
      if (discord(best) == 0 || Clock::now() >= deadline_) break;
      // To live and lose one stone is to live, so that stone can't explain another solution away.
      const bool is_one_stone = defender == request_.to_play && setting.marked.size() == 1 &&
                                setting.marked.intersects(request_.board.stones(defender));
      if (is_one_stone && std::ranges::none_of(best.claims.mistakes, denies_answer)) continue;
      CheckedReading other = check(setting, nodes, false);
      const bool makes_sense =
          other.claims.is_complete && std::ranges::none_of(other.claims.mistakes, denies_answer);
      // It takes a perfect fit to outweigh a closed wall, or to change whose life is at stake.
      const bool is_far = is_closed || other.reading().defender != defender;
      has_unread_reading_ |= !other.claims.is_complete && other.evidence->frame.shuts_in();
      if (makes_sense && discord(other) < (is_far ? 1 : discord(best))) best = std::move(other);
    }
    return best;
  }

  /// Whether nothing but the stones says that the problem is about the life of this group.
  bool is_guess(const CheckedReading& checked) const {
    const bool is_told = request_.names_target() || request_.defender || book_.goal.status ||
                         book_.goal.defender == checked.solution.task->defender;
    return !is_told && checked.solution.frame != FrameKind::closed;
  }

  /// Whether the book punishes a move far from the group, and so has other stones in mind too.
  bool strikes_elsewhere(const CheckedReading& checked) const {
    const Frame roomy(request_.board, checked.reading(), Fit::roomy);
    return !(book_.last_blows - roomy.region().grown()).empty();
  }

  void conclude(CheckedReading checked) {
    result_.solution = checked.solution;
    if (!checked.evidence) {
      result_.remark = checked.solution.remark;
      return;
    }
    if (is_guess(checked) && is_no_problem(checked)) {
      if (has_unread_reading_) result_.standing = Standing::unknown;
      result_.remark =
          has_unread_reading_
              ? "Time ran out before a group was found whose life turns on the first move."
              : "No group's life turns on the first move, so this is not taken for life and death.";
      return;
    }
    weigh_mistakes(checked);
    const ClaimCheck& claims = checked.claims;
    for (const Mistake& mistake : claims.mistakes) result_.findings.push_back(mistake.finding);
    result_.findings.insert(result_.findings.end(), checked.advice.begin(), checked.advice.end());

    result_.standing = Standing::unknown;
    const auto is_first_move = [](const Visit& visit) { return visit.position.line.size() == 1; };
    if (!claims.is_complete || is_check_cut_short_) {
      result_.remark = "Time ran out before every claim was checked.";
    } else if (claims.lines_beyond_frame > 0) {
      result_.remark = "A line was checked only as far as it stays inside the frame.";
    } else if (book_.is_cut_short) {
      result_.remark = "A very long line, or one that sets up stones, was not checked to its end.";
    } else if (doubts_goal_) {
      result_.remark = "The book may mean another goal than the one that was checked.";
    } else if (std::ranges::none_of(claims.visits, is_first_move) &&
               std::ranges::any_of(claims.mistakes, is_doubt_of_answer)) {
      result_.remark = "Whether the book's answer works depends on the outside.";
    } else {
      result_.standing = Standing::sound;
      if (checked.is_fitted)
        result_.remark =
            "The other moves were refuted in a frame that is fitted to the book's lines.";
    }
  }

  static bool is_doubt_of_answer(const Mistake& mistake) {
    return denies_answer(mistake) && mistake.finding.severity == Severity::warning;
  }

  /// Turns each mistake that an open frame or a guessed goal may have caused into a warning.
  void weigh_mistakes(CheckedReading& checked) {
    const Solution& solution = checked.solution;
    if (checked.claims.mistakes.empty()) return;
    const Sentences say{request_.board, request_.to_play, solution.task->defender};
    const auto is_extra_solution = [](const Mistake& mistake) {
      const Finding& finding = mistake.finding;
      return finding.line.size() == 1 &&
             (finding.kind == Kind::wrong_works || finding.kind == Kind::missing_solution);
    };
    std::vector<Mistake>& mistakes = checked.claims.mistakes;
    const bool is_shaky = has_unread_reading_ || solution.frame == FrameKind::assumed;
    doubts_goal_ = is_guess(checked) &&
                   (book_.goal.defender || strikes_elsewhere(checked) ||
                    std::ranges::count_if(mistakes, is_extra_solution) > most_credible_solutions ||
                    (is_shaky && std::ranges::any_of(mistakes, denies_answer)));
    if (doubts_goal_) {
      for (Mistake& mistake : mistakes) demote(mistake, say.rests_on_guess());
      return;
    }
    const std::uint64_t nodes =
        std::min(least_nodes_for_check + 40 * checked.evidence->cost, budget_ / 2);
    if (!checked.setting.names_target()) {
      SurvivorCheck survivors(engine_, checked, book_, nodes, deadline_);
      demote_unconfirmed(
          mistakes, [&](const Fact& fact) { return survivors.confirms(fact); },
          [&](const Fact&) { return say.leaves_survivors(); });
    }
    if (solution.frame != FrameKind::closed) {
      Analysis analysis(engine_, checked.setting, deadline_);
      demote_unconfirmed(
          mistakes,
          [&](const Fact& fact) {
            return holds_on_open_board(analysis, checked.evidence->frame, fact, nodes);
          },
          [&](const Fact& fact) { return say.leans_on(fact.side); });
      nodes_ += analysis.nodes();
    }
  }

  template <class Check, class Reason>
  void demote_unconfirmed(std::vector<Mistake>& mistakes, const Check& confirms,
                          const Reason& reason) {
    for (Mistake& mistake : mistakes) {
      if (mistake.finding.severity != Severity::fault) continue;
      const auto weak = std::ranges::find_if_not(mistake.facts, confirms);
      if (weak == mistake.facts.end()) continue;
      is_check_cut_short_ |= engine_.interrupted() || Clock::now() >= deadline_;
      demote(mistake, reason(*weak));
    }
  }

  static void demote(Mistake& mistake, const std::string& doubt) {
    mistake.finding.severity = Severity::warning;
    mistake.finding.message += doubt;
    mistake.finding.corrections.clear();
  }

  Engine& engine_;
  const Request& request_;
  Clock::time_point start_ = Clock::now();
  Book book_;
  bool corrects_;
  Deadline deadline_;
  std::uint64_t budget_;
  std::uint64_t nodes_ = 0;
  /// Whether time ran out on a reading that the book may well mean.
  bool has_unread_reading_ = false;
  /// Whether time ran out before a mistake was confirmed or cleared.
  bool is_check_cut_short_ = false;
  bool doubts_goal_ = false;
  Verification result_;
};

}  // namespace

Verification verify(Engine& engine, const Problem& problem, const Request& request, bool corrects) {
  return Verifier(engine, problem, request, corrects).verify();
}

}  // namespace tsumego::verify

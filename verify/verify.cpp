#include "verify/verify.h"

#include <algorithm>
#include <chrono>

#include "verify/fence_check.h"
#include "verify/fitting.h"
#include "verify/hearing.h"
#include "verify/readings.h"
#include "verify/sentences.h"
#include "verify/survivor_check.h"

namespace tsumego::verify {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t least_nodes_for_check = 300'000;
constexpr std::chrono::milliseconds least_time_for_reading{300};
/// If the first reading makes no problem of an open position, all depends on the others.
constexpr std::chrono::milliseconds least_time_for_last_hope{2500};
/// Shares of the time that is left. The checks of the charges need some too.
constexpr double share_for_framing = 0.6;
constexpr double share_before_fitting = 0.1;
constexpr double share_for_second_opinion = 0.25;
constexpr double share_for_other_reading = 0.25;
constexpr double share_for_more_room = 0.6;
/// A composed problem has few solutions. More than this many unlisted ones point to another goal.
constexpr int most_credible_solutions = 2;

bool falls_short(const Charge& charge) {
  const Kind kind = charge.finding.kind;
  return kind == Kind::right_fails || kind == Kind::right_only_ko || kind == Kind::no_solution;
}

/// Whether the charge denies the book's own answer, and doesn't just add to it.
bool denies_answer(const Charge& charge) {
  return falls_short(charge) || charge.finding.kind == Kind::already_settled;
}

int count(const Hearing& hearing, Kind kind) {
  return static_cast<int>(std::ranges::count(
      hearing.examination.charges, kind, [](const Charge& charge) { return charge.finding.kind; }));
}

bool is_no_problem(const Hearing& hearing) {
  return count(hearing, Kind::no_solution) + count(hearing, Kind::already_settled) > 0;
}

/// How little sense the book makes.
int discord(const Hearing& hearing) {
  int total = hearing.examination.lines_beyond_frame;
  for (const Charge& charge : hearing.examination.charges) total += denies_answer(charge) ? 3 : 1;
  return is_no_problem(hearing) ? total + 2 : total;
}

class Verifier {
 public:
  Verifier(Engine& engine, const Problem& problem, const Request& request, bool corrects)
      : engine_(engine),
        request_(request),
        book_(read_book(problem)),
        corrects_(corrects),
        deadline_(deadline_in(request.seconds)) {}

  Verification verify() {
    result_.solution.situation = {request_.board, request_.to_play, {}};
    if (book_.claims_anything()) {
      judge(best_hearing());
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
  Hearing hear_in(Framing framing, const Setting& setting, Deadline deadline) {
    Hearing hearing = hear(std::move(framing), setting, book_, corrects_, deadline);
    nodes_ += hearing.solution.nodes;
    return hearing;
  }

  /// In the frame that `solve` would choose, with more room if the fence cuts a line short.
  Hearing hear_as_usual(const Setting& setting, Deadline deadline) {
    Hearing hearing =
        hear_in(choose_frame(engine_, setting, after_share(share_for_framing, deadline)), setting,
                deadline);
    const Examination& examined = hearing.examination;
    Setting roomier = setting;
    roomier.also_playable |= examined.wanted_room;
    if (!examined.is_complete || roomier.also_playable == setting.also_playable) return hearing;
    Hearing again = hear_as_usual(roomier, after_share(share_for_more_room, deadline));
    const bool follows_more = again.frame && again.examination.is_complete &&
                              again.examination.lines_beyond_frame < examined.lines_beyond_frame;
    return follows_more ? again : hearing;
  }

  /// As usual, or if that is slow or the book's answer fails, in a frame that is fitted to it.
  Hearing hear_until(const Setting& setting, Deadline deadline) {
    if (!can_be_fitted(setting, book_)) return hear_as_usual(setting, deadline);
    Hearing usual = hear_as_usual(setting, after_share(share_before_fitting, deadline));
    const Examination& examined = usual.examination;
    if (examined.is_complete && examined.lines_beyond_frame == 0 &&
        std::ranges::none_of(examined.charges, falls_short)) {
      return usual;
    }
    const double share = examined.is_complete ? share_for_second_opinion : 1;
    const Deadline give_up = after_share(share, deadline);
    Framing fitted = fit_frame(engine_, setting, book_, give_up, deadline);
    if (!fitted.frame) {
      has_unheard_reading_ |= Clock::now() >= give_up;
      nodes_ += fitted.earlier_nodes;
      if (examined.is_complete) return usual;
      Hearing again = hear_as_usual(setting, deadline);
      return again.examination.is_complete || !usual.solution.bounds.exact() ? again : usual;
    }
    Hearing hearing = hear_in(std::move(fitted), setting, deadline);
    hearing.is_fitted = true;
    // That a move lives is proved in any frame, so such a charge is not dropped.
    const bool has_found_more = !examined.charges.empty() && hearing.examination.charges.empty() &&
                                std::ranges::none_of(examined.charges, denies_answer) &&
                                usual.solution.bounds.least == Value::alive();
    return has_found_more ? usual : hearing;
  }

  Hearing best_hearing() {
    Hearing best = hear_until(first_setting(request_, book_), deadline_);
    if (discord(best) == 0) return best;
    const bool is_closed = best.solution.frame == FrameKind::closed;
    const Color defender = best.frame->reading().defender;
    const bool is_last_hope = is_guess(best) && is_no_problem(best);
    const Clock::duration share =
        (is_last_hope ? least_time_for_last_hope : least_time_for_reading) +
        3 * (Clock::now() - start_);
    for (const Setting& setting : other_settings(request_, book_, *best.frame)) {
      const Deadline now = Clock::now();
      if (discord(best) == 0 || now >= deadline_) break;
      // To live and lose one stone is to live, so that stone can't explain another solution away.
      const bool is_one_stone = defender == request_.to_play && setting.marked.size() == 1 &&
                                setting.marked.intersects(request_.board.stones(defender));
      if (is_one_stone && std::ranges::none_of(best.examination.charges, denies_answer)) continue;
      Hearing other = hear_until(
          setting, std::min(now + share, after_share(share_for_other_reading, deadline_)));
      const bool makes_sense = other.frame && other.examination.is_complete &&
                               std::ranges::none_of(other.examination.charges, denies_answer);
      // It takes a perfect fit to outweigh a closed wall, or to change whose life is at stake.
      const bool is_far = is_closed || (other.frame && other.frame->reading().defender != defender);
      if (other.frame && !other.examination.is_complete && other.frame->shuts_in()) {
        has_unheard_reading_ = true;
      }
      if (makes_sense && discord(other) < (is_far ? 1 : discord(best))) best = std::move(other);
    }
    return best;
  }

  /// Whether nothing but the stones says that the problem is about the life of this group.
  bool is_guess(const Hearing& hearing) const {
    const bool is_told = request_.names_target() || request_.defender || book_.goal.status ||
                         book_.goal.defender == hearing.solution.task->defender;
    return !is_told && hearing.solution.frame != FrameKind::closed;
  }

  /// Whether the book punishes a move far from the group, and so has other stones in mind too.
  bool strikes_elsewhere(const Hearing& hearing) const {
    const Frame roomy(request_.board, hearing.frame->reading(), Doubt::much);
    return !(book_.last_blows - roomy.region().grown()).empty();
  }

  void judge(Hearing hearing) {
    result_.solution = hearing.solution;
    if (!hearing.frame) {
      result_.remark = hearing.solution.remark;
      return;
    }
    if (is_guess(hearing) && is_no_problem(hearing)) {
      if (has_unheard_reading_) result_.standing = Standing::unknown;
      result_.remark =
          has_unheard_reading_
              ? "Time ran out before a group was found whose life turns on the first move."
              : "No group's life turns on the first move, so this is not taken for life and death.";
      return;
    }
    weigh_charges(hearing);
    const Examination& examination = hearing.examination;
    for (const Charge& charge : examination.charges) result_.findings.push_back(charge.finding);
    result_.findings.insert(result_.findings.end(), hearing.advice.begin(), hearing.advice.end());

    result_.standing = Standing::unknown;
    const auto is_first_move = [](const Visit& visit) { return visit.position.line.size() == 1; };
    if (!examination.is_complete || is_check_cut_short_) {
      result_.remark = "Time ran out before every claim was checked.";
    } else if (examination.lines_beyond_frame > 0) {
      result_.remark = "A line was checked only as far as it stays inside the frame.";
    } else if (book_.is_cut_short) {
      result_.remark = "A very long line was not checked to its end.";
    } else if (doubts_goal_) {
      result_.remark = "The book may mean another goal than the one that was checked.";
    } else if (std::ranges::none_of(examination.visits, is_first_move) &&
               std::ranges::any_of(examination.charges, is_doubt_of_answer)) {
      result_.remark = "Whether the book's answer works depends on the outside.";
    } else {
      result_.standing = Standing::sound;
      if (hearing.is_fitted)
        result_.remark =
            "The other moves were refuted in a frame that is fitted to the book's lines.";
    }
  }

  static bool is_doubt_of_answer(const Charge& charge) {
    return denies_answer(charge) && charge.finding.severity == Severity::warning;
  }

  /// Turns each charge that an open frame or a guessed goal may have caused into a warning.
  void weigh_charges(Hearing& hearing) {
    const Solution& solution = hearing.solution;
    if (hearing.examination.charges.empty()) return;
    const Sentences say{request_.board, request_.to_play, solution.task->defender};
    const auto is_extra_solution = [](const Charge& charge) {
      const Finding& finding = charge.finding;
      return finding.line.size() == 1 &&
             (finding.kind == Kind::wrong_works || finding.kind == Kind::missing_solution);
    };
    std::vector<Charge>& charges = hearing.examination.charges;
    const bool is_shaky = has_unheard_reading_ || solution.frame == FrameKind::assumed;
    doubts_goal_ = is_guess(hearing) &&
                   (book_.goal.defender || strikes_elsewhere(hearing) ||
                    std::ranges::count_if(charges, is_extra_solution) > most_credible_solutions ||
                    (is_shaky && std::ranges::any_of(charges, denies_answer)));
    if (doubts_goal_) {
      for (Charge& charge : charges) demote(charge, say.rests_on_guess());
      return;
    }
    const std::uint64_t nodes = least_nodes_for_check + 10 * solution.nodes;
    if (!hearing.setting.names_target()) {
      demote_unconfirmed(charges, SurvivorCheck(engine_, hearing, book_, nodes, deadline_),
                         [&](const Fact&) { return say.leaves_survivors(); });
    }
    if (solution.frame != FrameKind::closed) {
      demote_unconfirmed(charges,
                         FenceCheck(engine_, hearing.setting, *hearing.frame, solution.fence_holder,
                                    nodes, deadline_),
                         [&](const Fact& fact) { return say.leans_on(fact.side); });
    }
  }

  template <class Check, class Reason>
  void demote_unconfirmed(std::vector<Charge>& charges, Check check, const Reason& reason) {
    for (Charge& charge : charges) {
      if (charge.finding.severity != Severity::fault) continue;
      const auto weak = std::ranges::find_if_not(
          charge.facts, [&](const Fact& fact) { return check.confirms(fact); });
      if (weak == charge.facts.end()) continue;
      is_check_cut_short_ |= engine_.interrupted() || Clock::now() >= deadline_;
      demote(charge, reason(*weak));
    }
  }

  static void demote(Charge& charge, const std::string& doubt) {
    charge.finding.severity = Severity::warning;
    charge.finding.message += doubt;
    charge.finding.corrections.clear();
  }

  Engine& engine_;
  const Request& request_;
  Clock::time_point start_ = Clock::now();
  Book book_;
  bool corrects_;
  Deadline deadline_;
  std::uint64_t nodes_ = 0;
  /// Whether time ran out on a reading that the book may well mean.
  bool has_unheard_reading_ = false;
  /// Whether time ran out before a charge was confirmed or cleared.
  bool is_check_cut_short_ = false;
  bool doubts_goal_ = false;
  Verification result_;
};

}  // namespace

Verification verify(Engine& engine, const Problem& problem, const Request& request, bool corrects) {
  return Verifier(engine, problem, request, corrects).verify();
}

}  // namespace tsumego::verify

#include "verify/verify.h"

#include <algorithm>
#include <chrono>

#include "verify/fence_check.h"
#include "verify/hearing.h"
#include "verify/readings.h"
#include "verify/sentences.h"

namespace tsumego::verify {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t least_nodes_for_fence = 300'000;
constexpr std::chrono::milliseconds least_time_for_reading{300};
/// A group whose frame lies more open than this is no likely subject of a problem.
constexpr int most_exposure = 6;
/// A composed problem has few solutions. More than this many unlisted ones point to another goal.
constexpr int most_credible_solutions = 2;

/// Whether the charge denies the book's own answer, and doesn't just add to it.
bool denies_answer(const Charge& charge) {
  const Kind kind = charge.finding.kind;
  return kind == Kind::right_fails || kind == Kind::right_only_ko || kind == Kind::no_solution ||
         kind == Kind::already_settled;
}

int count(const Hearing& hearing, Kind kind) {
  return static_cast<int>(std::ranges::count(
      hearing.examination.charges, kind, [](const Charge& charge) { return charge.finding.kind; }));
}

/// How little sense the book makes.
int discord(const Hearing& hearing) {
  int total = hearing.examination.lines_beyond_frame;
  for (const Charge& charge : hearing.examination.charges) total += denies_answer(charge) ? 3 : 1;
  const bool is_no_problem =
      count(hearing, Kind::no_solution) + count(hearing, Kind::already_settled) > 0;
  return is_no_problem ? total + 2 : total;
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
  Hearing hear_until(const Setting& setting, Deadline deadline) {
    Hearing hearing = hear(engine_, setting, book_, corrects_, deadline);
    nodes_ += hearing.solution.nodes;
    return hearing;
  }

  Hearing best_hearing() {
    Hearing best = hear_until(first_setting(request_, book_), deadline_);
    if (discord(best) == 0) return best;
    const bool is_closed = best.solution.frame == FrameKind::closed;
    const Color defender = best.frame->reading().defender;
    const Clock::duration share = least_time_for_reading + 3 * (Clock::now() - start_);
    for (const Setting& setting : other_settings(request_, book_, *best.frame)) {
      const Deadline now = Clock::now();
      if (discord(best) == 0 || now >= deadline_) break;
      Hearing other = hear_until(setting, now + std::min(share, (deadline_ - now) / 4));
      const bool makes_sense = other.frame && other.examination.is_complete &&
                               std::ranges::none_of(other.examination.charges, denies_answer);
      // It takes a perfect fit to outweigh a closed wall, or to change whose life is at stake.
      const bool is_far = is_closed || (other.frame && other.frame->reading().defender != defender);
      if (other.frame && !other.examination.is_complete &&
          other.frame->exposure() <= most_exposure) {
        has_unheard_reading_ = true;
      }
      if (makes_sense && discord(other) < (is_far ? 1 : discord(best))) best = std::move(other);
    }
    return best;
  }

  /// Whether nothing but the stones says that the problem is about the life of this group.
  bool is_guess(const Hearing& hearing) const {
    const bool is_told = !request_.marked.empty() || !request_.named.empty() || request_.defender ||
                         book_.goal.status ||
                         book_.goal.defender == hearing.solution.task->defender;
    return !is_told && hearing.solution.frame != FrameKind::closed;
  }

  void judge(Hearing hearing) {
    result_.solution = hearing.solution;
    if (!hearing.frame) {
      result_.remark = hearing.solution.remark;
      return;
    }
    if (is_guess(hearing) &&
        count(hearing, Kind::no_solution) + count(hearing, Kind::already_settled) > 0) {
      result_.remark =
          "No group's life turns on the first move, so this is not taken for life and death.";
      return;
    }
    weigh_charges(hearing);
    const Examination& examination = hearing.examination;
    for (const Charge& charge : examination.charges) result_.findings.push_back(charge.finding);
    result_.findings.insert(result_.findings.end(), hearing.advice.begin(), hearing.advice.end());

    result_.standing = Standing::unknown;
    const auto is_first_move = [](const Visit& visit) { return visit.position.line.size() == 1; };
    const bool leaves_frame = examination.lines_beyond_frame > 0;
    if (!examination.is_complete) {
      result_.remark = "Time ran out before every claim was checked.";
    } else if (std::ranges::none_of(examination.visits, is_first_move) &&
               (leaves_frame || std::ranges::any_of(examination.charges, is_doubt_of_answer))) {
      result_.remark = "Whether the book's answer works depends on the outside.";
    } else {
      result_.standing = Standing::sound;
      if (leaves_frame || book_.is_cut_short) {
        result_.remark = leaves_frame
                             ? "A line was checked only as far as it stays inside the frame."
                             : "A very long line was not checked to its end.";
      }
    }
  }

  static bool is_doubt_of_answer(const Charge& charge) {
    return denies_answer(charge) && charge.finding.severity == Severity::warning;
  }

  /// Turns each charge that an open frame or a guessed goal may have caused into a warning.
  void weigh_charges(Hearing& hearing) {
    const Solution& solution = hearing.solution;
    if (solution.frame == FrameKind::closed || hearing.examination.charges.empty()) return;
    const Sentences say{request_.board, request_.to_play, solution.task->defender};
    const auto is_extra_solution = [](const Charge& charge) {
      const Finding& finding = charge.finding;
      return finding.line.size() == 1 &&
             (finding.kind == Kind::wrong_works || finding.kind == Kind::missing_solution);
    };
    const std::vector<Charge>& charges = hearing.examination.charges;
    const bool is_shaky = has_unheard_reading_ || solution.frame == FrameKind::assumed;
    const bool doubts_goal =
        is_guess(hearing) &&
        (book_.goal.defender ||
         std::ranges::count_if(charges, is_extra_solution) > most_credible_solutions ||
         (is_shaky && std::ranges::any_of(charges, denies_answer)));
    FenceCheck check(engine_, hearing.setting, *hearing.frame, solution.fence_holder,
                     least_nodes_for_fence + 10 * solution.nodes, deadline_);
    for (auto& [finding, facts] : hearing.examination.charges) {
      std::string doubt = doubts_goal ? say.rests_on_guess() : "";
      for (const Fact& fact : facts) {
        if (doubt.empty() && !check.confirms(fact)) doubt = say.leans_on(fact.side);
      }
      if (doubt.empty()) continue;
      finding.severity = Severity::warning;
      finding.message += doubt;
      finding.corrections.clear();
    }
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
  Verification result_;
};

}  // namespace

Verification verify(Engine& engine, const Problem& problem, const Request& request, bool corrects) {
  return Verifier(engine, problem, request, corrects).verify();
}

}  // namespace tsumego::verify

#include "solver/verify/interpretation.h"

#include <algorithm>
#include <cmath>

#include "solver/analysis/candidates.h"
#include "solver/analysis/first_frame.h"
#include "solver/solution.h"
#include "solver/verify/ends.h"
#include "solver/verify/fitting.h"
#include "solver/verify/hints.h"
#include "solver/verify/room.h"

namespace tsumego::verify {
namespace {

/// How much likelier a question is for fitting the book's lines, which few others do.
constexpr float odds_of_fit = 50;
/// What is left of that for each point of discord, since books seldom err.
constexpr float credit_after_discord = 0.1F;
/// An open question with this share of the answer's odds leaves that in doubt.
constexpr float credible = 0.1F;

float credit(int discord) { return std::pow(credit_after_discord, static_cast<float>(discord)); }

bool is_same(const Hypothesis& one, const Hypothesis& other) {
  const auto is_chase = [](const Goal& goal) {
    return goal.is_tactical() && goal.kind != GoalKind::connect;
  };
  return one.targets == other.targets && one.defender == other.defender &&
         is_chase(one.goal) == is_chase(other.goal) &&
         one.goal.is_tactical() == other.goal.is_tactical();
}

/// What the hampered side wins needs no premises.
Evidence with_premises(const Setting& setting, Evidence evidence) {
  const Value won =
      hampered_side(evidence.frame) == Side::defender ? Value::alive() : Value::dead();
  if (evidence.bounds == Bounds{won, won}) {
    evidence.outside = Evidence::Outside::irrelevant;
  } else {
    evidence.doubts = doubts_of(setting, evidence.frame);
  }
  return evidence;
}

/// Takes a candidate through the book's lines. It is confirmed once the book's answer is proved.
class BookInquiry final : public Inquiry {
 public:
  /// `usual` is the same question's check in the frame of `solve`, if there is one.
  BookInquiry(Analysis& analysis, const Candidate& candidate, const Book& book, bool corrects,
              const CheckedHypothesis* usual)
      : Inquiry(analysis, candidate.frame), book_(book), corrects_(corrects), usual_(usual) {
    // A closed frame has nothing to gain.
    if (usual != nullptr && usual->is_closed()) take(*usual);
  }

  void advance(Round turn) override {
    const Hypothesis& hypothesis = evidence_.frame.hypothesis();
    if (stage_ == Stage::unseen) {
      chance_ = analysis_.setting().names_target() ? 1 : fit_of_ends(analysis_, hypothesis, book_);
      stage_ = chance_ > 0 ? Stage::open : Stage::dismissed;
      return;
    }
    if (!fitting_) fitting_.emplace(analysis_, first_frame_for(hypothesis), book_);
    const bool is_last = turn.insists && fitting_->is_framed();
    if (!fitting_->is_read() && !is_last) fitting_->advance(turn.nodes);
    if (fitting_->is_refuted()) {
      stage_ = Stage::dismissed;
    } else if (fitting_->is_read() || is_last) {
      const Evidence value = analysis_.prove_value(
          {fitting_->frame(), evidence_.mover}, {(is_last ? 1 : 4) * turn.nodes}, fitting_->lead());
      if (!value.bounds.exact() && !is_last) return;
      CheckedHypothesis checked =
          check_hypothesis(analysis_, with_premises(analysis_.setting(), value), book_, corrects_,
                           is_last ? endless_nodes : 4 * turn.nodes);
      checked.is_fitted = true;
      take(checked);
    }
  }

  Evidence conclude() override {
    return {fitting_ ? fitting_->frame() : evidence_.frame, evidence_.mover};
  }
  Clues clues() const override { return {}; }
  float unfitted_chance() const override {
    return odds_of_fit * chance_ *
           credit(checked_   ? discord(checked_->claims)
                  : fitting_ ? fitting_->misfit()
                             : 0);
  }

  /// Only once it is confirmed.
  const CheckedHypothesis& checked() const { return *checked_; }
  std::vector<CheckedLine> proved_lines() const {
    return fitting_ ? fitting_->proved_lines() : std::vector<CheckedLine>();
  }

 private:
  Frame first_frame_for(const Hypothesis& hypothesis) const {
    // What is proved in the usual frame is not to be lost in a tighter one.
    if (usual_ != nullptr && (usual_->claims.is_complete || !usual_->claims.mistakes.empty()) &&
        usual_->claims.lines_beyond_frame == 0)
      return usual_->evidence->frame.with_exits({});
    return tight_frame(with_room_for_lines(analysis_.setting(), book_, hypothesis, Fit::tight),
                       hypothesis);
  }

  void take(const CheckedHypothesis& checked) {
    if (!checked.claims.is_complete) return;
    checked_ = checked;
    chance_ = 1;
    stage_ = accepts_answer(checked.claims) ? Stage::confirmed : Stage::dismissed;
  }

  const Book& book_;
  bool corrects_;
  const CheckedHypothesis* usual_;
  std::optional<Fitting> fitting_;
  std::optional<CheckedHypothesis> checked_;
};

class Interpreter {
 public:
  Interpreter(Engine& engine, const Request& request, const Book& book, bool corrects,
              const Deadline& deadline)
      : engine_(engine),
        request_(request),
        book_(book),
        corrects_(corrects),
        deadline_(deadline),
        budget_(nodes_in(request.seconds)),
        setting_(first_setting(request, book)),
        result_{{setting_, std::nullopt, unframed(setting_), {}, {}}} {}

  Interpretation interpret() {
    if (book_.goal.status || book_.start.claim != Claim::right) {
      best() = check_as_usual(setting_, budget_, true);
      try_other_groups();
      return result_;
    }
    best() = check_as_usual(setting_, budget_ / 16, false);
    if (is_perfect()) return result_;
    if (!let_lines_choose() && !has_answer() && !(best().is_closed() && request_.names_target())) {
      // Only the usual frames have room for an answer that the book lacks.
      const CheckedHypothesis usual = check_as_usual(setting_, budget_ / 2, true);
      if (usual.evidence && (usual.claims.is_complete || !is_checked())) best() = usual;
    }
    return result_;
  }

 private:
  CheckedHypothesis& best() { return result_.checked; }
  bool is_checked() { return best().evidence && best().claims.is_complete; }
  /// Whether the book's answer is proved under the best hypothesis so far.
  bool has_answer() { return is_checked() && accepts_answer(best().claims); }
  bool is_perfect() { return is_checked() && discord(best().claims) == 0; }

  /// In the frame that `solve` would choose.
  CheckedHypothesis check_as_usual(Setting setting, std::uint64_t nodes, bool insists) {
    if (const std::vector<Hypothesis> all = shut_in_hypotheses(setting);
        !all.empty() && !stated_tactic(setting))
      setting = with_room_for_lines(setting, book_, all.front(), Fit::usual);
    Analysis analysis(engine_, setting, deadline_);
    const Choice choice = choose(analysis, {nodes, insists});
    result_.has_open_rival |= choice.withheld != Choice::Withheld::no && insists;
    CheckedHypothesis checked = check_hypothesis(analysis, choice.evidence, book_, corrects_,
                                                 insists ? endless_nodes : nodes);
    result_.nodes += analysis.nodes();
    return checked;
  }

  /// A book without a right line may speak of any group.
  void try_other_groups() {
    if (!best().evidence || is_perfect()) return;
    for (const Setting& setting : other_groups(request_, book_, best().hypothesis())) {
      if (is_perfect() || deadline_.has_passed()) break;
      const CheckedHypothesis other = check_as_usual(setting, budget_ / 10, false);
      if (!other.evidence) continue;
      result_.has_open_rival |= !other.claims.is_complete;
      if (is_better(other)) best() = other;
    }
  }

  bool is_better(const CheckedHypothesis& other) {
    const ClaimCheck& claims = best().claims;
    if (!other.claims.is_complete || !accepts_answer(other.claims)) return false;
    if (!is_checked()) return true;
    const Hypothesis& old = best().hypothesis();
    const Hypothesis& hypothesis = other.hypothesis();
    // A mistake that the usual frame proves stays one in a wider frame.
    if (is_same(old, hypothesis)) return discord(other.claims) < discord(claims);
    // To live and lose one stone is to live, so that stone can't explain another solution away.
    if (hypothesis.targets.size() == 1 && !best().is_fitted && accepts_answer(claims) &&
        !old.is_part && !old.goal.is_tactical())
      return false;
    // It takes a perfect fit to outweigh a closed wall.
    const bool is_firm = best().is_closed() && !is_no_problem(claims);
    return discord(other.claims) < (is_firm ? 1 : discord(claims));
  }

  std::vector<Candidate> book_candidates() const {
    Setting setting = setting_;
    setting.pressed = book_.pressed;
    setting.prey = book_.prey;
    std::vector<Candidate> all = candidates(setting);
    // The lines themselves show where the defender gets out.
    std::erase_if(all,
                  [](const Candidate& any) { return any.hypothesis().exits != Exits::as_found; });
    // To win a race is more than to live.
    if (!all.empty() && all.front().hypothesis().is_race(setting.board) && !setting.defender) {
      Hypothesis race = all.front().hypothesis();
      race.defender = opponent(race.defender);
      all.push_back({first_frame(setting, race, Fit::usual), all.front().stake});
    }
    return all;
  }

  /// False unless one of the candidates has given the result.
  bool let_lines_choose() {
    const std::vector<Candidate> all = book_candidates();
    if (all.empty()) return false;
    Analysis analysis(engine_, setting_, deadline_);
    const CheckedHypothesis usual = best();
    const auto make = [&](const Candidate& candidate) {
      const bool is_usual = usual.evidence && is_same(usual.hypothesis(), candidate.hypothesis());
      return std::make_unique<BookInquiry>(analysis, candidate, book_, corrects_,
                                           is_usual ? &usual : nullptr);
    };
    Scheduler scheduler(analysis, entrants_of(setting_, all, make), {budget_ / 2});
    scheduler.run();
    result_.nodes += analysis.nodes();
    const Entrant* const chosen = scheduler.answering();
    if (chosen == nullptr) return false;
    result_.has_open_rival |= std::ranges::any_of(scheduler.entrants(), [&](const Entrant& any) {
      return any.inquiry->stage() == Inquiry::Stage::open && any.weight > credible * chosen->weight;
    });
    auto& inquiry = static_cast<BookInquiry&>(*chosen->inquiry);
    if (inquiry.is_problem()) {
      if (!is_better(inquiry.checked())) return false;
      best() = inquiry.checked();
      return true;
    }
    if (has_answer()) return false;
    const Evidence evidence = inquiry.conclude();
    best() = {setting_, evidence, solution_of(evidence), {}, {}, true};
    best().claims.is_complete = false;
    best().solution.unknown = UnknownReason::time;
    result_.proved = inquiry.proved_lines();
    return true;
  }

  Engine& engine_;
  const Request& request_;
  const Book& book_;
  bool corrects_;
  Deadline deadline_;
  std::uint64_t budget_;
  Setting setting_;
  Interpretation result_;
};

}  // namespace

Interpretation interpret(Engine& engine, const Request& request, const Book& book, bool corrects,
                         const Deadline& deadline) {
  return Interpreter(engine, request, book, corrects, deadline).interpret();
}

}  // namespace tsumego::verify

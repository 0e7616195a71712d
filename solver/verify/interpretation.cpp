#include "solver/verify/interpretation.h"

#include <algorithm>
#include <cmath>

#include "solver/analysis/candidates.h"
#include "solver/solution.h"
#include "solver/verify/fitting.h"
#include "solver/verify/goals.h"
#include "solver/verify/hints.h"
#include "solver/verify/room.h"

namespace tsumego::verify {
namespace {

constexpr std::uint64_t first_turn_of_goal = 30'000;
/// What is left of a goal's odds for each point of discord.
constexpr float credit_after_discord = 0.7F;
/// A goal with lower odds isn't worth the rest of the time.
constexpr float credible = 0.08F;

float credit(int discord) { return std::pow(credit_after_discord, static_cast<float>(discord)); }

bool is_same(const Hypothesis& one, const Hypothesis& other) {
  const auto is_chase = [](const Goal& goal) {
    return goal.is_tactical() && goal.kind != GoalKind::connect;
  };
  return one.targets == other.targets && one.defender == other.defender &&
         is_chase(one.goal) == is_chase(other.goal) &&
         one.goal.is_tactical() == other.goal.is_tactical();
}

/// A goal in its turns at the search.
struct Contender {
  LikelyGoal goal;
  std::optional<Fitting> fitting{};
  std::uint64_t spent = 0;
  bool is_done = false;

  int misfit() const { return fitting ? fitting->misfit() : 0; }
  float odds() const { return goal.fit * credit(misfit()); }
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
    if (!let_lines_choose() && !has_answer() && !(is_closed() && request_.names_target())) {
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
  bool is_closed() { return is_checked() && best().solution.frame == FrameKind::closed; }

  /// In the frame that `solve` would choose.
  CheckedHypothesis check_as_usual(Setting setting, std::uint64_t nodes, bool insists) {
    if (const std::vector<Hypothesis> all = shut_in_hypotheses(setting);
        !all.empty() && !stated_tactic(setting))
      setting = with_room_for_lines(setting, book_, all.front(), Fit::usual);
    Analysis analysis(engine_, setting, deadline_);
    const Choice choice = choose(analysis, {nodes, insists});
    result_.has_open_rival |= choice.withheld != Choice::Withheld::no && insists;
    CheckedHypothesis checked = check_hypothesis(analysis, choice.evidence, book_, corrects_,
                                                 insists ? Budget::endless : nodes);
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
    const bool is_firm = is_closed() && !is_no_problem(claims);
    return discord(other.claims) < (is_firm ? 1 : discord(claims));
  }

  std::vector<LikelyGoal> goals(Analysis& analysis) {
    if (!request_.names_target()) return likely_goals(analysis, book_);
    if (!best().evidence) return {};
    std::vector<LikelyGoal> given{{best().hypothesis()}};
    // To win a race is more than to live.
    if (Hypothesis race = best().hypothesis(); race.is_race(request_.board) && !request_.defender) {
      race.defender = opponent(race.defender);
      given.push_back({race, 0.5F});
    }
    // A named stone stands for its group, or for its own chain.
    if (!best().hypothesis().goal.is_tactical()) {
      for (const Hypothesis& hypothesis : hypotheses(setting_)) {
        if (!is_same(hypothesis, best().hypothesis())) given.push_back({hypothesis, 0.5F});
      }
    }
    return given;
  }

  /// False unless one of the goals has given the result.
  bool let_lines_choose() {
    Analysis analysis(engine_, setting_, deadline_);
    for (const LikelyGoal& goal : goals(analysis)) {
      // A closed frame has nothing to gain.
      if (!is_closed() || !is_same(goal.hypothesis, best().hypothesis()))
        contenders_.push_back({goal});
    }
    share_out(analysis);
    while (!has_answer() && !analysis.is_overdue() && favourite() != nullptr) {
      Contender& last = *favourite();
      if (!last.fitting || !(last.fitting->is_framed() || analysis.is_late())) {
        take_turn(analysis, last);
        continue;
      }
      finish(analysis, last, Budget::endless);
      if (!last.is_done) break;
    }
    if (const Contender* open = favourite(); open != nullptr && !is_perfect()) {
      result_.has_open_rival = true;
      if (!has_answer() && open->fitting) give_unfinished(*open);
    }
    result_.nodes += analysis.nodes();
    return is_chosen_;
  }

  /// Nothing once it can't do better than the best so far.
  float odds_of(const Contender& any) {
    return any.is_done || (has_answer() && any.misfit() >= discord(best().claims)) ? 0 : any.odds();
  }

  /// Gives each goal nodes in proportion to its odds.
  void share_out(Analysis& analysis) {
    const auto need = [&](const Contender& any) {
      return odds_of(any) * static_cast<float>(budget_) /
             static_cast<float>(any.spent + first_turn_of_goal);
    };
    for (std::uint64_t spent = result_.nodes + analysis.spent();
         !is_perfect() && !analysis.is_late() && spent < share(budget_, 65);) {
      const auto next = std::ranges::max_element(contenders_, {}, need);
      if (next == contenders_.end() || need(*next) < (has_answer() ? 4 : 1.5F)) return;
      spent += take_turn(analysis, *next);
    }
  }

  /// The likeliest of the goals that are still open, if it is credible.
  Contender* favourite() {
    const auto found = std::ranges::max_element(contenders_, {},
                                                [&](const Contender& any) { return odds_of(any); });
    return found != contenders_.end() && odds_of(*found) > credible ? &*found : nullptr;
  }

  /// Returns the nodes that it took.
  std::uint64_t take_turn(Analysis& analysis, Contender& contender) {
    const std::uint64_t nodes = std::max(first_turn_of_goal, contender.spent / 2);
    const std::uint64_t before = analysis.nodes();
    const std::uint64_t counted = analysis.spent();
    if (!contender.fitting)
      contender.fitting.emplace(analysis, first_frame_for(contender.goal.hypothesis), book_);
    Fitting& fitting = *contender.fitting;
    if (fitting.is_read()) {
      finish(analysis, contender, std::max(contender.spent, 4 * nodes));
    } else {
      fitting.advance(nodes);
      contender.is_done = fitting.is_refuted();
    }
    const std::uint64_t taken = std::max(
        analysis.spent() - counted, (analysis.nodes() - before) * fitting.frame().node_weight());
    contender.spent += taken;
    return taken;
  }

  Frame first_frame_for(const Hypothesis& hypothesis) {
    // What is proved in the usual frame is not to be lost in a tighter one.
    if (best().evidence && !best().is_fitted && is_same(best().hypothesis(), hypothesis) &&
        (best().claims.is_complete || !best().claims.mistakes.empty()) &&
        best().claims.lines_beyond_frame == 0)
      return best().evidence->frame.with_exits({});
    return tight_frame(with_room_for_lines(setting_, book_, hypothesis, Fit::tight), hypothesis);
  }

  void finish(Analysis& analysis, Contender& contender, std::uint64_t nodes) {
    const Fitting& fitting = *contender.fitting;
    const bool is_last = nodes == Budget::endless;
    const Evidence evidence = analysis.prove_value({fitting.frame(), request_.to_play},
                                                   {is_last ? budget_ / 8 : nodes}, fitting.lead());
    if (!evidence.bounds.exact() && !is_last) return;
    CheckedHypothesis checked =
        check_hypothesis(analysis, with_premises(evidence), book_, corrects_, nodes);
    checked.is_fitted = true;
    contender.is_done = checked.claims.is_complete;
    if (!is_better(checked)) return;
    best() = std::move(checked);
    is_chosen_ = true;
  }

  /// What the hampered side wins needs none.
  Evidence with_premises(Evidence evidence) const {
    const Value won =
        hampered_side(evidence.frame) == Side::defender ? Value::alive() : Value::dead();
    if (evidence.bounds == Bounds{won, won}) {
      evidence.outside = Evidence::Outside::irrelevant;
    } else {
      evidence.doubts = doubts_of(setting_, evidence.frame);
    }
    return evidence;
  }

  void give_unfinished(const Contender& contender) {
    const Evidence evidence{contender.fitting->frame(), request_.to_play};
    best() = {setting_, evidence, solution_of(evidence), {}, {}, true};
    best().claims.is_complete = false;
    best().solution.unknown = UnknownReason::time;
    result_.proved = contender.fitting->proved_lines();
    is_chosen_ = true;
  }

  Engine& engine_;
  const Request& request_;
  const Book& book_;
  bool corrects_;
  Deadline deadline_;
  std::uint64_t budget_;
  Setting setting_;
  Interpretation result_;
  std::vector<Contender> contenders_;
  bool is_chosen_ = false;
};

}  // namespace

Interpretation interpret(Engine& engine, const Request& request, const Book& book, bool corrects,
                         const Deadline& deadline) {
  return Interpreter(engine, request, book, corrects, deadline).interpret();
}

}  // namespace tsumego::verify

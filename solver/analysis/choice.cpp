#include "solver/analysis/choice.h"

#include <algorithm>

#include "solver/analysis/filler.h"
#include "solver/analysis/larger_kill.h"
#include "solver/analysis/odds.h"
#include "solver/analysis/retelling.h"
#include "solver/analysis/vote.h"

namespace tsumego {
namespace {

using Stage = Inquiry::Stage;

/// A question with this share of the odds is likely.
constexpr float likely_share = 0.1F;
constexpr float least_odds_of_answer = 0.7F;
constexpr float least_support_of_no_problem = 0.55F;
constexpr float nodes_of_plain_group = 300;
constexpr float most_odds_of_hidden_question = 3;

/// Whether they are two problems on one board.
bool are_apart(const Entrant& one, const Entrant& other) {
  const auto is_whole_group = [](const Entrant& any) {
    return any.inquiry->is_problem() && !any.hypothesis().is_part &&
           !any.hypothesis().goal.is_tactical();
  };
  return is_whole_group(one) && is_whole_group(other) &&
         !one.candidate.frame.region().grown().intersects(other.candidate.frame.region());
}

/// Whether the targets are nearly all of their colour in the fight. If not, an author who printed
/// them settled has meant the others.
bool stands_alone(const Frame& frame) {
  const Hypothesis& group = frame.hypothesis();
  const PointSet own = frame.board().stones(group.defender) - filler_of(frame.board());
  const PointSet near = group.targets.squared().squared().squared().flooded(own);
  return 2 * (near - group.targets).size() <= group.targets.size();
}

std::vector<Entrant> usual_entrants(Analysis& analysis, const std::vector<Candidate>& all) {
  return entrants_of(analysis.setting(), all,
                     [&](const Candidate& candidate) { return Inquiry::of(analysis, candidate); });
}

/// Runs the scheduler, and tells what has come of its turns.
class Chooser {
 public:
  Chooser(Analysis& analysis, const std::vector<Candidate>& all, ChoiceLimits limits)
      : analysis_(analysis),
        setting_(analysis.setting()),
        hunch_(analysis.hunch()),
        scheduler_(analysis, usual_entrants(analysis, all), limits) {}

  Choice choose() {
    scheduler_.run();
    raise_stake();
    const Entrant* chosen = scheduler_.answering();
    const bool is_idle = chosen == nullptr;
    if (is_idle) chosen = scheduler_.subject();
    if (chosen == nullptr) return {};
    chosen = &best_telling(setting_, *chosen, entrants_);
    Inquiry& inquiry = *chosen->inquiry;
    Choice choice{inquiry.conclude()};
    // The first candidate is the same group behind the attacker's fence.
    if (chosen->hypothesis().exits == Exits::everywhere)
      choice.evidence->other = entrants_.front().inquiry->evidence().bounds;
    choice.is_problem = inquiry.is_problem();
    const Evidence& evidence = *choice.evidence;
    if (evidence.bounds.exact()) {
      const float support = weigh_rivals(*chosen, is_idle, choice);
      if (!choice.rival) choice.rival = larger_question_;
      choice.clues = answer_clues(evidence, backing_of(*chosen, support));
      choice.withheld = reason_to_withhold(inquiry, support, choice);
      if (choice.withheld == Choice::Withheld::no) {
        if (choice.is_problem && !inquiry.moves().empty()) name_move(*chosen, choice);
        return choice;
      }
    }
    add_guess(*chosen, choice);
    return choice;
  }

 private:
  void raise_stake() {
    const Entrant* const answer = scheduler_.is_given() ? nullptr : scheduler_.answering();
    if (answer == nullptr) return;
    std::optional<Entrant> larger = larger_kill(analysis_, *answer, entrants_);
    if (!larger) return;
    if (larger->inquiry->is_problem() && !larger->inquiry->evidence().is_suspect()) {
      scheduler_.replace(*answer, std::move(*larger));
    } else {
      larger_question_ = larger->hypothesis();
    }
  }

  /// Of several solutions, the author's looks like a book's move, or answers other likely questions
  /// too. A kill in a frame has faced its doubts with one move, and stays.
  void name_move(const Entrant& chosen, Choice& choice) const {
    const std::vector<Move>& solutions = chosen.inquiry->moves();
    const Move best = std::ranges::max(solutions, {}, [&](Move move) {
      float sum = scheduler_.all_weight() * hunch_.share_of(move);
      for (const Entrant& other : entrants_) {
        const std::vector<Move>& theirs = other.inquiry->moves();
        if (&other != &chosen && theirs.size() == 1 && theirs.front() == move) sum += other.weight;
      }
      return sum;
    });
    const Evidence& evidence = *choice.evidence;
    const bool is_bound = evidence.attack && !evidence.frame.hypothesis().goal.is_tactical() &&
                          !evidence.frame.fence().empty();
    choice.guess = is_bound ? solutions.front() : best;
    if (choice.guess != solutions.front()) choice.move = best;
  }

  /// The share of the odds that goes with the chosen one's move. It notes the rivals.
  float weigh_rivals(const Entrant& chosen, bool is_idle, Choice& choice) const {
    float support = is_idle ? scheduler_.idle_weight() : 0;
    float against = scheduler_.is_given() ? 0 : 1;
    // A group that is plainly settled was not printed for something else, but one that takes long
    // to read may have been.
    if (is_idle) {
      against *= std::min(static_cast<float>(choice.evidence->cost) / nodes_of_plain_group,
                          most_odds_of_hidden_question);
    }
    const Entrant* rival = nullptr;
    for (const Entrant& other : entrants_) {
      if (other.agrees_with(chosen)) {
        support += other.weight;
      } else if (are_apart(other, chosen)) {
        if (other.inquiry->moves().empty() || other.weight < likely_share * chosen.weight) continue;
        choice.also = {other.hypothesis().defender, other.hypothesis().targets,
                       other.inquiry->evidence().bounds.least, other.inquiry->moves().front()};
      } else {
        against += other.weight;
        if (rival == nullptr || other.weight > rival->weight) rival = &other;
      }
    }
    if (rival != nullptr && rival->weight > likely_share * (support + against))
      choice.rival = rival->hypothesis();
    return against > 0 ? support / (support + against) : 1;
  }

  Backing backing_of(const Entrant& chosen, float support) const {
    const Inquiry& inquiry = *chosen.inquiry;
    Backing backing{support};
    if (!scheduler_.is_given()) backing.prior = chosen.prior_weight();
    const std::vector<Move>& solutions = inquiry.moves();
    if (!inquiry.is_problem() || solutions.empty()) return backing;
    backing.solutions = solutions.size();
    if (!hunch_.ideas().empty()) backing.hunch = hunch_.share_of(solutions);
    if (const std::optional<Forecast>& seen = inquiry.forecast())
      backing.rival = seen->prediction.rival_of(solutions.front());
    return backing;
  }

  Choice::Withheld reason_to_withhold(const Inquiry& inquiry, float support,
                                      const Choice& choice) const {
    const Evidence& evidence = *choice.evidence;
    if (!inquiry.is_problem()) {
      const bool is_sure = inquiry.stage() == Stage::dismissed && !choice.rival &&
                           support >= least_support_of_no_problem &&
                           !evidence.frame.hypothesis().goal.is_tactical() &&
                           (scheduler_.is_given() || stands_alone(evidence.frame));
      // A defence that fails without its way along the edge, or only against the fence, often
      // works.
      const bool may_get_out = evidence.mover == evidence.frame.hypothesis().defender &&
                               evidence.bounds.most == Value::dead() &&
                               (evidence.is_in_doubt(Doubt::Subject::edge) ||
                                (!evidence.doubts.empty() && evidence.other.least > Value::dead()));
      return is_sure || (setting_.names_target() && !may_get_out) ? Choice::Withheld::no
                                                                  : Choice::Withheld::idle;
    }
    if (inquiry.is_overruled()) return Choice::Withheld::suspect;
    if (odds_of_solving(choice.clues) >= least_odds_of_answer) return Choice::Withheld::no;
    if (evidence.is_suspect()) return Choice::Withheld::suspect;
    return scheduler_.is_given() ? Choice::Withheld::no : Choice::Withheld::unlikely;
  }

  void add_guess(const Entrant& chosen, Choice& choice) const {
    const std::optional<Vote> vote = vote_of(entrants_, hunch_, scheduler_.is_given() ? 0.01F : 1);
    if (!vote) {
      choice.clues = guess_clues(0, std::nullopt);
      return;
    }
    choice.guess = vote->move;
    const Inquiry* const backer = vote->backer != nullptr ? vote->backer->inquiry.get() : nullptr;
    const bool is_proved = backer != nullptr && backer->is_problem() && !backer->is_overruled();
    // A withheld answer keeps its own odds.
    if (is_proved && vote->backer == &chosen && choice.evidence->bounds.exact()) return;
    if (backer != nullptr && !is_proved &&
        backer->forecast()->prediction.line.front() == vote->move)
      choice.forecast = backer->forecast();
    choice.clues = guess_clues(vote->share, choice.forecast);
    if (choice.forecast && vote->backer->hypothesis().goal.is_tactical())
      choice.clues.push_back({"from an open tactic"});
  }

  Analysis& analysis_;
  const Setting& setting_;
  const Hunch& hunch_;
  Scheduler scheduler_;
  const std::vector<Entrant>& entrants_ = scheduler_.entrants();
  /// A larger kill that is neither proved nor ruled out.
  std::optional<Hypothesis> larger_question_;
};

/// With a closed wall round given stones nothing is to be chosen, so all threads start at once.
Choice prove_enclosed(Analysis& analysis, const Frame& frame, ChoiceLimits limits) {
  const Color mover = analysis.setting().to_play;
  Choice choice{
      analysis.prove_value({frame, mover}, {limits.insists ? 0 : limits.nodes, limits.insists})};
  if (choice.evidence->bounds.exact()) {
    choice.clues = answer_clues(*choice.evidence, {});
    return choice;
  }
  choice.forecast =
      analysis.predictor().forecast(frame.hypothesis(), mover, usual_budget(limits.nodes).reader);
  if (choice.forecast && !choice.forecast->prediction.line.empty())
    choice.guess = choice.forecast->prediction.line.front();
  choice.clues = guess_clues(1, choice.forecast);
  return choice;
}

}  // namespace

Choice choose(Analysis& analysis, ChoiceLimits limits) {
  const Setting& setting = analysis.setting();
  const std::vector<Candidate> all = candidates(setting);
  if (all.empty()) return {};
  const Frame& first = all.front().frame;
  const bool is_given = setting.names_fight();
  if (is_given && all.size() == 1 && first.fence().empty() &&
      !first.hypothesis().goal.is_tactical())
    return prove_enclosed(analysis, first, limits);
  if (setting.aim != Aim::best_move || setting.goal || is_given)
    return Chooser(analysis, all, limits).choose();

  // A text that asks for "the best move" means life only where that is plain.
  const Choice choice = Chooser(analysis, all, {limits.nodes / 20, false}).choose();
  const bool is_plain = choice.evidence && choice.evidence->bounds.exact() &&
                        choice.withheld == Choice::Withheld::no && choice.is_problem &&
                        choice.evidence->kind() != FrameKind::assumed;
  return is_plain ? choice : Choice();
}

std::vector<WeighedQuestion> weigh_questions(Analysis& analysis) {
  constexpr std::uint64_t nodes_for_further_turns = 160'000;
  std::vector<Entrant> entrants = usual_entrants(analysis, candidates(analysis.setting()));
  std::vector<WeighedQuestion> weighed_ones;
  if (entrants.empty()) return weighed_ones;
  for (Entrant& entrant : entrants) entrant.take_turn({entrant.next_turn});
  const auto worth = [](const Entrant& any) {
    const bool is_open = !any.inquiry->is_problem() && any.next_turn < 100'000;
    return is_open ? any.weight / static_cast<float>(any.next_cost) : 0;
  };
  for (const std::uint64_t end = analysis.spent() + nodes_for_further_turns;
       analysis.spent() < end;) {
    const float most = std::ranges::max_element(entrants, {}, &Entrant::weight)->weight;
    Entrant& next = *std::ranges::max_element(entrants, {}, worth);
    if (worth(next) * 2 * nodes_worth_an_answer <= most) break;
    next.take_turn({next.next_turn});
  }
  for (Entrant& entrant : entrants) {
    Clues& clues = entrant.prior;
    for (const Clue& clue : entrant.inquiry->clues()) clues.push_back(clue);
    weighed_ones.push_back(
        {entrant.hypothesis(), clues, entrant.inquiry->moves(),
         entrant.inquiry->stage() == Stage::dismissed || entrant.inquiry->moves().empty()});
  }
  return weighed_ones;
}

}  // namespace tsumego

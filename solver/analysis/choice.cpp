#include "solver/analysis/choice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solver/analysis/inquiry.h"
#include "solver/analysis/odds.h"
#include "solver/analysis/prior.h"
#include "solver/analysis/weights.h"

namespace tsumego {
namespace {

using Stage = Inquiry::Stage;

/// Once there is an answer, a turn is taken if its nodes are at most these times the share of the
/// odds that its question has. It doesn't depend on the time, so more time can't turn a proved
/// answer.
constexpr double nodes_worth_an_answer = 150'000;
/// That the likeliest group makes no problem, as a part of its odds. A printed problem nearly
/// always has a solution, while a user may ask about any stones.
constexpr float odds_of_no_problem = 0.05F;
constexpr float odds_of_no_problem_if_named = 0.5F;
/// A question with this share of the odds is likely.
constexpr float likely_share = 0.1F;
constexpr float likely_beside_smaller = 0.3F;
/// With this share, it may have all threads and the rest of the time.
constexpr float clear_share = 0.6F;
constexpr float least_odds_of_answer = 0.65F;

/// A candidate in its turns at the search.
struct Entrant {
  Candidate candidate;
  Clues prior;
  std::unique_ptr<Inquiry> inquiry;
  /// The odds that the author meant it, against 1 for a question that is no candidate.
  float weight = 0;
  std::uint64_t next_turn = first_turn;
  /// What that is expected to take.
  std::uint64_t next_cost = first_turn;

  const Hypothesis& hypothesis() const { return candidate.hypothesis(); }
  float prior_weight() const { return std::exp(weighed(prior, question_weights)); }
  void weigh() {
    weight = inquiry->stage() == Stage::dismissed
                 ? 0
                 : prior_weight() * inquiry->unfitted_chance() *
                       std::exp(weighed(inquiry->clues(), question_weights));
  }
  void take_turn(Round turn) {
    const std::uint64_t before = inquiry->spent();
    inquiry->advance(turn);
    next_turn = turn_after(turn.nodes);
    next_cost = inquiry->stage() == Stage::found
                    ? next_turn
                    : std::max(next_turn / 3, 2 * (inquiry->spent() - before));
    weigh();
  }
  bool agrees_with(const Entrant& other) const {
    const std::vector<Move>& own = inquiry->moves();
    const std::vector<Move>& theirs = other.inquiry->moves();
    return this == &other ||
           (!own.empty() && !theirs.empty() && std::ranges::count(own, theirs.front()) > 0);
  }
  /// Whether they are two problems on one board.
  bool is_apart_from(const Entrant& other) const {
    const auto is_whole_group = [](const Entrant& any) {
      return any.inquiry->is_problem() && !any.hypothesis().is_part &&
             !any.hypothesis().goal.is_tactical();
    };
    return is_whole_group(*this) && is_whole_group(other) &&
           !candidate.frame.region().grown().intersects(other.candidate.frame.region());
  }
};

std::vector<Entrant> entrants_of(Analysis& analysis, const std::vector<Candidate>& all) {
  std::vector<Entrant> entrants;
  for (const Candidate& candidate : all) {
    entrants.push_back({candidate, clues_of(analysis.setting(), candidate, entrants.size()),
                        Inquiry::of(analysis, candidate)});
    entrants.back().weigh();
  }
  return entrants;
}

class Scheduler {
 public:
  Scheduler(Analysis& analysis, const std::vector<Candidate>& all, ChoiceLimits limits)
      : analysis_(analysis),
        setting_(analysis.setting()),
        limits_(limits),
        last_turn_(usual_budget(limits.insists ? 2 * limits.nodes : limits.nodes).value),
        is_given_(setting_.names_fight() || (stated_tactic(setting_) && all.size() == 1)),
        entrants_(entrants_of(analysis, all)) {
    for (Entrant& entrant : entrants_) {
      const bool may_be_subject =
          is_given_ ||
          (!entrant.hypothesis().goal.is_tactical() && !stated_tactic(setting_) &&
           !entrant.hypothesis().is_part && entrant.hypothesis().exits == Exits::as_found);
      if (may_be_subject && (!subject_ || entrant.prior_weight() > subject_->prior_weight()))
        subject_ = &entrant;
    }
    // With nothing to choose, nothing is gained by starting small.
    if (is_given_ && subject_->hypothesis().goal.is_tactical()) subject_->next_turn = last_turn_;
  }

  Choice choose() {
    const std::uint64_t end = analysis_.spent() + limits_.nodes;
    for (Entrant* next = next_entrant(); next != nullptr; next = next_entrant()) {
      const bool insists = limits_.insists && next->next_turn >= last_turn_ &&
                           next->weight >= clear_share * all_weight() &&
                           (is_given_ || !next->hypothesis().goal.is_tactical());
      const std::uint64_t most = limits_.insists ? Budget::endless : last_turn_ + 1;
      next->take_turn({std::min(next->next_turn, most), insists, limits_.is_thorough, most});
      if (analysis_.is_late() || (!limits_.insists && analysis_.spent() >= end)) break;
    }
    return decide();
  }

 private:
  /// The odds that the position makes no problem.
  float idle_weight() const {
    if (!subject_) return odds_of_no_problem;
    const Stage stage = subject_->inquiry->stage();
    if (stage != Stage::idle && stage != Stage::dismissed) return 0;
    // A group that gets out unless it is fenced in, or of which one eye is asked, is not the end of
    // it.
    const bool leaves_question =
        setting_.aim == Aim::eyes ||
        subject_->inquiry->evidence().outside == Evidence::Outside::decisive;
    return subject_->prior_weight() * (leaves_question ? odds_of_no_problem / 20
                                       : is_given_     ? odds_of_no_problem_if_named
                                                       : odds_of_no_problem);
  }

  float all_weight() const {
    return std::accumulate(entrants_.begin(), entrants_.end(), idle_weight(),
                           [](float sum, const Entrant& any) { return sum + any.weight; });
  }

  /// The odds of all that have its move.
  float support_of(const Entrant& any) const {
    float sum = 0;
    for (const Entrant& other : entrants_) sum += other.agrees_with(any) ? other.weight : 0;
    return sum;
  }

  /// Null if the position most likely makes no problem.
  Entrant* leader() {
    Entrant& best = *std::ranges::max_element(entrants_, {}, &Entrant::weight);
    if (best.weight <= idle_weight()) return nullptr;
    // A small fight that is proved never answers for a larger one that is likely and open.
    for (Entrant& larger : entrants_) {
      if (best.inquiry->is_problem() && larger.inquiry->stage() == Stage::open &&
          !larger.hypothesis().goal.is_tactical() &&
          larger.candidate.stake >= 1.5F * best.candidate.stake &&
          larger.weight > likely_beside_smaller * best.weight)
        return &larger;
    }
    return &best;
  }

  Entrant* next_entrant() {
    const Entrant* const first = leader();
    const bool has_answer = first == nullptr || first->inquiry->stage() == Stage::confirmed;
    const auto worth = [&](const Entrant& any) -> double {
      const Stage stage = any.inquiry->stage();
      const bool is_spent =
          any.next_turn > (limits_.insists ? 40 : 3) * std::max(last_turn_, first_turn);
      if (stage == Stage::confirmed || stage == Stage::dismissed || is_spent) return 0;
      // Only the answer's own premises are worth a look.
      if (first != nullptr && &any != first &&
          (stage == Stage::found || (first->inquiry->is_problem() && any.agrees_with(*first))))
        return 0;
      // "No solution" is not said while the defender's own chances are in doubt.
      const float weight = first == nullptr && &any == subject_ ? idle_weight() : any.weight;
      return weight / static_cast<double>(any.next_cost);
    };
    Entrant& best = *std::ranges::max_element(entrants_, {}, worth);
    const bool is_clear =
        first != nullptr && support_of(*first) >= clear_share * (all_weight() + 1);
    const double further = limits_.is_thorough ? 4 * static_cast<double>(limits_.nodes) : 0;
    const double nodes =
        nodes_worth_an_answer + (is_clear ? 0 : 9 * nodes_worth_an_answer + further);
    return worth(best) > 0 && (!has_answer || worth(best) * nodes >= all_weight()) ? &best
                                                                                   : nullptr;
  }

  /// The leader, or while that is open, a question of its size that is proved with no other move.
  Entrant* answering_entrant() {
    Entrant* const first = leader();
    if (first == nullptr || first->inquiry->is_problem()) return first;
    Entrant* best = first;
    for (Entrant& other : entrants_) {
      if (other.inquiry->is_problem() &&
          (first->inquiry->moves().empty() || other.agrees_with(*first)) &&
          2 * other.candidate.stake >= first->candidate.stake &&
          (best == first || other.weight > best->weight))
        best = &other;
    }
    return best;
  }

  Choice decide() {
    Entrant* chosen = answering_entrant();
    const bool is_idle = chosen == nullptr;
    if (is_idle) chosen = subject_;
    if (chosen == nullptr) return {};
    Inquiry& inquiry = *chosen->inquiry;
    Choice choice{inquiry.conclude()};
    // The first candidate is the same group behind the attacker's fence.
    if (chosen->hypothesis().exits == Exits::everywhere)
      choice.evidence->other = entrants_.front().inquiry->evidence().bounds;
    choice.is_problem = inquiry.is_problem();
    const Evidence& evidence = *choice.evidence;
    if (evidence.bounds.exact()) {
      choice.clues = answer_clues(evidence, weigh_rivals(*chosen, is_idle, choice),
                                  inquiry.is_problem() ? inquiry.moves().size() : 1, is_given_);
      choice.withheld = reason_to_withhold(inquiry, choice);
      if (choice.withheld == Choice::Withheld::no) {
        if (choice.is_problem && !inquiry.moves().empty()) name_move(*chosen, choice);
        return choice;
      }
    }
    add_guess(*chosen, choice);
    return choice;
  }

  /// Of several solutions, the author's is the one that answers the other likely questions too. A
  /// kill in a frame has faced its doubts with one move, and stays.
  void name_move(const Entrant& chosen, Choice& choice) const {
    const std::vector<Move>& solutions = chosen.inquiry->moves();
    const Move best = std::ranges::max(solutions, {}, [&](Move move) {
      float sum = 0;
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
    float support = is_idle ? idle_weight() : 0;
    float against = is_given_ || is_idle ? 0 : 1;
    const Entrant* rival = nullptr;
    for (const Entrant& other : entrants_) {
      if (other.agrees_with(chosen)) {
        support += other.weight;
      } else if (other.is_apart_from(chosen)) {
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

  Choice::Withheld reason_to_withhold(const Inquiry& inquiry, const Choice& choice) const {
    const Evidence& evidence = *choice.evidence;
    if (!inquiry.is_problem()) {
      const bool is_sure = inquiry.stage() == Stage::dismissed && !choice.rival &&
                           !evidence.frame.hypothesis().goal.is_tactical();
      // A defence that fails without its way along the edge, or only against the fence, often
      // works.
      const bool may_get_out = evidence.mover == evidence.frame.hypothesis().defender &&
                               evidence.bounds.most == Value::dead() &&
                               (evidence.is_in_doubt(Doubt::Subject::edge) ||
                                (!evidence.doubts.empty() && evidence.other.least > Value::dead()));
      return is_sure || (setting_.names_target() && !may_get_out) ? Choice::Withheld::no
                                                                  : Choice::Withheld::idle;
    }
    if (odds_of_solving(choice.clues) >= least_odds_of_answer) return Choice::Withheld::no;
    if (evidence.is_suspect()) return Choice::Withheld::suspect;
    return is_given_ ? Choice::Withheld::no : Choice::Withheld::unlikely;
  }

  /// The move that has most of the odds behind it.
  void add_guess(const Entrant& chosen, Choice& choice) const {
    const auto support = [&](const Entrant& any) {
      return any.inquiry->moves().empty() ? 0 : support_of(any) + any.weight * 1e-3F;
    };
    const Entrant& best = *std::ranges::max_element(entrants_, {}, support);
    choice.clues = guess_clues(0, std::nullopt, false);
    if (best.inquiry->moves().empty()) return;
    const Inquiry& inquiry = *best.inquiry;
    choice.guess = inquiry.moves().front();
    if (!inquiry.is_problem()) choice.forecast = inquiry.forecast();
    choice.clues =
        guess_clues(support(best) / (all_weight() + (is_given_ ? 0.01F : 1)), choice.forecast,
                    &best == &chosen && choice.withheld == Choice::Withheld::suspect);
  }

  Analysis& analysis_;
  const Setting& setting_;
  ChoiceLimits limits_;
  std::uint64_t last_turn_;
  /// Whether the user or the file says what is at stake.
  bool is_given_;
  std::vector<Entrant> entrants_;
  /// What is told of, if the position makes no problem. Null if nothing is then at stake.
  Entrant* subject_ = nullptr;
};

/// With a closed wall round given stones nothing is to be chosen, so all threads start at once.
Choice prove_enclosed(Analysis& analysis, const Frame& frame, ChoiceLimits limits) {
  const Color mover = analysis.setting().to_play;
  Choice choice{
      analysis.prove_value({frame, mover}, {limits.insists ? 0 : limits.nodes, limits.insists})};
  if (choice.evidence->bounds.exact()) {
    choice.clues = answer_clues(*choice.evidence, 1, 1, true);
    return choice;
  }
  choice.forecast =
      analysis.predictor().forecast(frame.hypothesis(), mover, usual_budget(limits.nodes).reader);
  if (choice.forecast && !choice.forecast->prediction.line.empty())
    choice.guess = choice.forecast->prediction.line.front();
  choice.clues = guess_clues(1, choice.forecast, false);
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
    return Scheduler(analysis, all, limits).choose();

  // A text that asks for "the best move" means life only where that is plain.
  const Choice choice = Scheduler(analysis, all, {limits.nodes / 20, false}).choose();
  const bool is_plain = choice.evidence && choice.evidence->bounds.exact() &&
                        choice.withheld == Choice::Withheld::no && choice.is_problem &&
                        choice.evidence->kind() != FrameKind::assumed;
  return is_plain ? choice : Choice();
}

std::vector<WeighedQuestion> weigh_questions(Analysis& analysis) {
  constexpr std::uint64_t nodes_for_further_turns = 160'000;
  std::vector<Entrant> entrants = entrants_of(analysis, candidates(analysis.setting()));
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

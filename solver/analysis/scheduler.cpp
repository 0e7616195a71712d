#include "solver/analysis/scheduler.h"

#include <algorithm>
#include <numeric>

#include "solver/analysis/prior.h"

namespace tsumego {
namespace {

using Stage = Inquiry::Stage;

/// That the likeliest group makes no problem, as a part of its odds. A printed problem nearly
/// always has a solution, while a user may ask about any stones.
constexpr float odds_of_no_problem = 0.03F;
constexpr float odds_of_no_problem_if_named = 0.5F;
constexpr float likely_beside_smaller = 0.3F;
/// With this share, it may have all threads and the rest of the time.
constexpr float clear_share = 0.6F;

/// A group that dies whoever starts needs no catching.
bool is_needless_chase(const Entrant& chase, const Entrant& life) {
  const Hypothesis& group = life.hypothesis();
  const Hypothesis& prey = chase.hypothesis();
  const Evidence& evidence = life.inquiry->evidence();
  return prey.goal.is_tactical() && prey.goal.kind != GoalKind::connect &&
         !chase.inquiry->is_problem() && group.is_life_of_group() &&
         group.targets == prey.targets && life.inquiry->stage() == Stage::dismissed &&
         evidence.mover != group.defender && evidence.bounds.most == Value::dead();
}

}  // namespace

float Entrant::prior_weight() const { return prior_weight_of(prior); }

void Entrant::weigh() {
  weight = inquiry->stage() == Stage::dismissed
               ? 0
               : prior_weight() * inquiry->unfitted_chance() * prior_weight_of(inquiry->clues());
}

void Entrant::take_turn(Round turn) {
  const std::uint64_t before = inquiry->spent();
  inquiry->advance(turn);
  next_turn = turn_after(turn.nodes);
  next_cost = inquiry->stage() == Stage::found
                  ? next_turn
                  : std::max(next_turn / 3, 2 * (inquiry->spent() - before));
  weigh();
}

bool Entrant::agrees_with(const Entrant& other) const {
  const std::vector<Move>& own = inquiry->moves();
  const std::vector<Move>& theirs = other.inquiry->moves();
  return this == &other ||
         (!own.empty() && !theirs.empty() && std::ranges::count(own, theirs.front()) > 0);
}

std::vector<Entrant> entrants_of(const Setting& setting, const std::vector<Candidate>& all,
                                 const InquiryMaker& make) {
  std::vector<Entrant> entrants;
  for (const Candidate& candidate : all) {
    entrants.push_back({candidate, clues_of(setting, candidate, entrants.size()), make(candidate)});
    entrants.back().weigh();
  }
  return entrants;
}

Scheduler::Scheduler(Analysis& analysis, std::vector<Entrant> entrants, ChoiceLimits limits)
    : analysis_(analysis),
      setting_(analysis.setting()),
      limits_(limits),
      last_turn_(usual_budget(limits.insists ? 2 * limits.nodes : limits.nodes).value),
      is_given_(setting_.names_fight() || (stated_tactic(setting_) && entrants.size() == 1)),
      entrants_(std::move(entrants)) {
  for (Entrant& entrant : entrants_) {
    const bool may_be_subject =
        is_given_ || (entrant.hypothesis().is_life_of_group() && !stated_tactic(setting_));
    if (may_be_subject && (!subject_ || entrant.prior_weight() > subject_->prior_weight()))
      subject_ = &entrant;
  }
  // With nothing to choose, nothing is gained by starting small.
  if (is_given_ && subject_->hypothesis().goal.is_tactical()) subject_->next_turn = last_turn_;
}

void Scheduler::run() {
  const std::uint64_t end = analysis_.spent() + limits_.nodes;
  for (Entrant* next = next_entrant(); next != nullptr; next = next_entrant()) {
    const bool is_favourite = limits_.insists && next->weight >= clear_share * all_weight() &&
                              (is_given_ || !next->hypothesis().goal.is_tactical());
    const std::uint64_t most = limits_.insists ? endless_nodes : last_turn_ + 1;
    next->take_turn({.nodes = std::min(next->next_turn, most),
                     .is_favourite = is_favourite,
                     .insists = is_favourite && next->next_turn >= last_turn_,
                     .is_thorough = limits_.is_thorough,
                     .most_to_confirm = most});
    for (Entrant& other : entrants_) {
      if (!stated_tactic(setting_) && is_needless_chase(other, *next)) other.weight = 0;
    }
    if (analysis_.is_late() || (!limits_.insists && analysis_.spent() >= end)) break;
  }
}

void Scheduler::replace(const Entrant& old, Entrant better) {
  for (Entrant& other : entrants_) {
    if (other.agrees_with(old)) other.weight = 0;
  }
  entrants_[&old - entrants_.data()] = std::move(better);
}

float Scheduler::idle_weight() const {
  if (!subject_) return odds_of_no_problem;
  const Stage stage = subject_->inquiry->stage();
  if (stage != Stage::idle && stage != Stage::dismissed) return 0;
  // A group that gets out unless it is fenced in, or of which one eye is asked, is not the end of
  // it.
  const Evidence& evidence = subject_->inquiry->evidence();
  const bool leaves_question = setting_.aim == Aim::eyes ||
                               evidence.outside == Evidence::Outside::decisive ||
                               (!is_given_ && !evidence.frame.exits().empty());
  return subject_->prior_weight() * (leaves_question ? odds_of_no_problem / 12
                                     : is_given_     ? odds_of_no_problem_if_named
                                                     : odds_of_no_problem);
}

float Scheduler::all_weight() const {
  return std::accumulate(entrants_.begin(), entrants_.end(), idle_weight(),
                         [](float sum, const Entrant& any) { return sum + any.weight; });
}

float Scheduler::support_of(const Entrant& any) const {
  float sum = 0;
  for (const Entrant& other : entrants_) sum += other.agrees_with(any) ? other.weight : 0;
  return sum;
}

const Entrant* Scheduler::leader() const {
  const Entrant& best = *std::ranges::max_element(entrants_, {}, &Entrant::weight);
  if (best.weight <= idle_weight()) return nullptr;
  // A small fight that is proved never answers for a larger one that is likely and open.
  for (const Entrant& larger : entrants_) {
    if (best.inquiry->is_problem() && larger.inquiry->stage() == Stage::open &&
        !larger.hypothesis().goal.is_tactical() &&
        larger.candidate.stake >= 1.5F * best.candidate.stake &&
        larger.weight > likely_beside_smaller * best.weight)
      return &larger;
  }
  return &best;
}

Entrant* Scheduler::next_entrant() {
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
  const bool is_clear = first != nullptr && support_of(*first) >= clear_share * (all_weight() + 1);
  const double further = limits_.is_thorough ? 4 * static_cast<double>(limits_.nodes) : 0;
  const double nodes = nodes_worth_an_answer + (is_clear ? 0 : 9 * nodes_worth_an_answer + further);
  return worth(best) > 0 && (!has_answer || worth(best) * nodes >= all_weight()) ? &best : nullptr;
}

const Entrant* Scheduler::answering() const {
  const Entrant* const first = leader();
  if (first == nullptr) {
    // While the subject is in doubt, "no problem" is not said, so a close second may answer.
    const Entrant& second = *std::ranges::max_element(entrants_, {}, &Entrant::weight);
    const bool is_in_doubt = subject_ != nullptr && subject_->inquiry->stage() == Stage::idle;
    const bool is_close = second.inquiry->is_problem() && 2 * second.weight > idle_weight();
    return is_in_doubt && is_close ? &second : nullptr;
  }
  if (first->inquiry->is_problem()) return first;
  const Entrant* best = first;
  for (const Entrant& other : entrants_) {
    if (other.inquiry->is_problem() &&
        (first->inquiry->moves().empty() || other.agrees_with(*first)) &&
        2 * other.candidate.stake >= first->candidate.stake &&
        (best == first || other.weight > best->weight))
      best = &other;
  }
  return best;
}

}  // namespace tsumego

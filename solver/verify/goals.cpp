#include "solver/verify/goals.h"

#include <algorithm>

#include "solver/analysis/candidates.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/tactical_questions.h"
#include "solver/verify/hints.h"
#include "solver/verify/milestones.h"

namespace tsumego::verify {
namespace {

constexpr std::size_t most_chains = 10;
constexpr std::size_t most_lives = 4;
constexpr std::size_t most_pairs = 3;
constexpr int most_liberties_to_catch = 6;
constexpr std::size_t most_right_ends = 5;
constexpr std::size_t most_wrong_ends = 8;
constexpr std::uint64_t nodes_for_end = 1500;
/// Enough for a ladder across the board.
constexpr std::uint64_t nodes_for_chase = 8000;
/// A goal whose ends agree with the book less than this is looked at no further.
constexpr float hopeless = 0.3F;

/// The largest first.
std::vector<PointSet> chains_with(const Board& board, const PointSet& stones, std::size_t most) {
  std::vector<PointSet> chains;
  for (const Color color : {Color::black, Color::white}) {
    for (const PointSet& chain : chains_of(board, stones.flooded(board.stones(color))))
      chains.push_back(chain);
  }
  std::ranges::stable_sort(chains, std::greater{}, &PointSet::size);
  if (chains.size() > most) chains.resize(most);
  return chains;
}

/// A stone or two can nearly always be caught, and are seldom the point.
float weight_of(const PointSet& targets) {
  const auto stones = static_cast<float>(targets.size());
  return stones / (stones + 1);
}

/// Each with its odds before the lines are judged.
class Candidates {
 public:
  Candidates(const Setting& setting, const Book& book) : setting_(setting), board_(setting.board) {
    add_lives(book);
    if (!setting.region.empty()) return;
    add_captures(book);
    add_links(book);
  }

  std::vector<LikelyGoal> all;

 private:
  void add(const Hypothesis& hypothesis, float odds) {
    const auto is_same = [&](const LikelyGoal& known) {
      return known.hypothesis.targets == hypothesis.targets &&
             known.hypothesis.goal == hypothesis.goal;
    };
    if (allows(setting_, hypothesis) && std::ranges::none_of(all, is_same))
      all.push_back({hypothesis, odds});
  }

  void add_lives(const Book& book) {
    for (const Hypothesis& hypothesis : shut_in_hypotheses(setting_)) {
      if (!hypothesis.is_part)
        add(hypothesis, all.empty() ? 1 : 0.9F * weight_of(hypothesis.targets));
    }
    if (!setting_.region.empty()) return;
    for (const PointSet& chain : chains_with(board_, book.pressed, most_lives)) {
      Setting marked = setting_;
      marked.defender.reset();
      marked.marked = chain;
      Hypothesis hypothesis = hypotheses(marked).front();
      hypothesis.is_part = true;
      if (Frame(board_, hypothesis, Fit::usual).shuts_in())
        add(hypothesis, 0.7F * weight_of(chain));
    }
  }

  void add_captures(const Book& book) {
    for (const PointSet& chain : chains_with(board_, book.pressed, most_chains)) {
      if (board_.liberties(chain).size() <= most_liberties_to_catch)
        add(tactical_hypothesis(board_, GoalKind::capture, chain), 0.9F * weight_of(chain));
    }
    const std::vector<PointSet> prey = chains_with(board_, book.prey, most_pairs + 1);
    for (std::size_t one = 0; one < prey.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        add(tactical_hypothesis(board_, GoalKind::capture, prey[one] | prey[other], true),
            0.6F * weight_of(prey[one]));
      }
    }
  }

  void add_links(const Book& book) {
    for (const Color color : {setting_.to_play, opponent(setting_.to_play)}) {
      std::size_t count = 0;
      for (const Prey& link : links_to_make(board_, color)) {
        if (count == most_pairs) break;
        const Hypothesis hypothesis = tactical_hypothesis(board_, GoalKind::connect, link.stones);
        if (book.played.intersects(hypothesis.goal.span) && count++ < most_pairs)
          add(hypothesis, 0.6F * weight_of(hypothesis.targets));
      }
    }
  }

  const Setting& setting_;
  const Board& board_;
};

/// Evenly spread over the book.
std::vector<Milestone> some_ends(std::vector<Milestone> all, bool are_right, std::size_t most) {
  std::erase_if(all,
                [&](const Milestone& any) { return !any.is_end() || any.is_right() != are_right; });
  if (all.size() <= most) return all;
  std::vector<Milestone> chosen;
  chosen.reserve(most);
  for (std::size_t i = 0; i < most; ++i) chosen.push_back(all[i * all.size() / most]);
  return chosen;
}

/// The reader judges life, and a short search the other goals.
class EndJudge {
 public:
  EndJudge(Analysis& analysis, const Hypothesis& hypothesis)
      : analysis_(analysis),
        mover_(analysis.setting().to_play),
        solver_(hypothesis.defender == mover_ ? Side::defender : Side::attacker),
        frame_(analysis.predictor()
                   .arena(hypothesis)
                   .value_or(tight_frame(analysis.setting(), hypothesis))) {}

  /// The share of the ends that seem to be what the book says, or 0 once that looks hopeless.
  float agreement(const std::vector<Milestone>& ends) {
    float sum = 0;
    float count = 0;
    for (const Milestone& end : ends) {
      const float chance = solver_chance(end);
      sum += end.is_right() ? chance : 1 - chance;
      if (++count >= 2 && sum < hopeless * (count - 1)) return 0;
    }
    return ends.empty() ? 1 : sum / count;
  }

 private:
  float solver_chance(const Milestone& end) {
    const Value bar = end.is_right() && end.admits_ko ? bar_for_ko(solver_) : bar_outright(solver_);
    const Probe probe{frame_, Fence::attacker, mover_, end.line, bar};
    const std::optional<Situation> there = probe.start();
    if (there && there->targets.empty()) return solver_ == Side::attacker ? 1 : 0;
    if (const Goal& goal = frame_.hypothesis().goal; goal.is_tactical()) {
      const std::optional<Decision> decision = analysis_.ask(probe, nodes_for_chase).decision;
      // The pursuer's wins are the shorter ones.
      if (!decision) return goal.pursuer() == solver_ ? 0.35F : 0.65F;
      return decision->winner == solver_ ? 1 : 0;
    }
    const std::optional<Prediction> prediction =
        analysis_.predictor().consult(probe, nodes_for_end);
    if (!prediction) return 0.5F;
    return end.line.size() % 2 == 0 ? prediction->chance : 1 - prediction->chance;
  }

  Analysis& analysis_;
  Color mover_;
  Side solver_;
  Frame frame_;
};

}  // namespace

std::vector<LikelyGoal> likely_goals(Analysis& analysis, const Book& book) {
  const std::vector<Milestone> milestones = milestones_of(book);
  const std::vector<Milestone> right = some_ends(milestones, true, most_right_ends);
  std::vector<Milestone> wrong = some_ends(milestones, false, most_wrong_ends);
  wrong.push_back(unlisted(Move::pass()));

  std::vector<LikelyGoal> goals;
  for (const auto& [hypothesis, odds] : Candidates(analysis.setting(), book).all) {
    if (analysis.is_late()) break;
    EndJudge judge(analysis, hypothesis);
    const float reached = judge.agreement(right);
    const float missed = reached > hopeless ? judge.agreement(wrong) : 0;
    if (missed > hopeless)
      goals.push_back({hypothesis, odds * reached * reached * missed * missed});
  }
  std::ranges::stable_sort(goals, std::greater{}, &LikelyGoal::fit);
  return goals;
}

}  // namespace tsumego::verify

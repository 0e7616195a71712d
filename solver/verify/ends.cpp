#include "solver/verify/ends.h"

#include <algorithm>

#include "solver/verify/hints.h"
#include "solver/verify/milestones.h"

namespace tsumego::verify {
namespace {

constexpr std::size_t most_right_ends = 5;
constexpr std::size_t most_wrong_ends = 8;
constexpr std::uint64_t nodes_for_end = 1500;
/// A goal whose ends agree with the book less than this is looked at no further.
constexpr float hopeless = 0.3F;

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

float fit_of_ends(Analysis& analysis, const Hypothesis& hypothesis, const Book& book) {
  const std::vector<Milestone> milestones = milestones_of(book);
  std::vector<Milestone> wrong = some_ends(milestones, false, most_wrong_ends);
  wrong.push_back(unlisted(Move::pass()));
  EndJudge judge(analysis, hypothesis);
  const float reached = judge.agreement(some_ends(milestones, true, most_right_ends));
  const float missed = reached > hopeless ? judge.agreement(wrong) : 0;
  return missed > hopeless ? reached * reached * missed * missed : 0;
}

}  // namespace tsumego::verify

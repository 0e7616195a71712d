// Takes a capture or a link through its horizons.

#include <algorithm>
#include <cmath>

#include "solver/analysis/horizon.h"
#include "solver/analysis/inquiry.h"

namespace tsumego {
namespace {

/// A wider horizon may undo the failure of a pursuit, so it has to stand with this many nodes.
constexpr std::uint64_t nodes_to_trust_failure = 40'000;
constexpr std::uint64_t most_nodes_for_horizons = 400'000;

class TacticalInquiry final : public Inquiry {
 public:
  TacticalInquiry(Analysis& analysis, const Frame& frame)
      : Inquiry(analysis, frame), frame_(frame), pursuer_(frame.hypothesis().goal.pursuer()) {}

  void advance(Round turn) override {
    const bool pursues = mover() == pursuer_;
    const std::uint64_t before = spent();
    const Color chaser = pursues ? evidence_.mover : opponent(evidence_.mover);
    const Budget aside{.value = turn.nodes / 2, .is_aside = pursues};
    const Budget own{.value = turn.nodes / 2,
                     .insists = turn.insists,
                     .doubts = std::min(turn.nodes / 3, most_nodes_for_horizons)};
    const Evidence chase = analysis_.establish({frame_, chaser}, pursues ? own : aside);
    const bool gains = chase.bounds.exact() && !loses_outright(pursuer_, chase.bounds.least);
    const Evidence flight =
        gains || !pursues ? analysis_.establish({gains ? chase.frame : frame_, opponent(chaser)},
                                                pursues ? aside : own)
                          : chase;
    evidence_ = pursues ? chase : flight;
    const bool is_read = chase.bounds.exact() && flight.bounds.exact();
    const bool is_trusted = turn.nodes >= nodes_to_trust_failure;
    // If he could as well wait, that would be about as soon proved.
    const bool outlasts_waiting = pursues && gains && !is_read && is_trusted;
    if ((is_read && gains && chase.bounds != flight.bounds) || outlasts_waiting) {
      const bool is_won = evidence_.outside == Evidence::Outside::irrelevant;
      find_solutions();
      is_waiting_unread_ = !is_read;
      if (is_trusted || (is_won && pursues)) stage_ = Stage::confirmed;
      return;
    }
    moves_.clear();
    const bool is_over = is_read && gains && flight.outside == Evidence::Outside::irrelevant;
    // Where the nodes were not what stopped it, more would show nothing new.
    const bool is_exhausted = turn.insists || spent() - before < turn.nodes / 6;
    stage_ = is_over || (is_read && is_exhausted) ? Stage::dismissed
             : is_read                            ? Stage::idle
                                                  : Stage::open;
    if (stage_ != Stage::dismissed) ask_reader(turn.nodes / 3);
    const bool is_link = hypothesis_.goal.kind == GoalKind::connect;
    if (is_trusted && (stage_ == Stage::idle || is_link)) ++long_failures_;
  }

  /// The weights are fitted to short turns. A failure that outlasts long ones is likelier to be
  /// real, and a link that an author means is seldom so hard.
  float unfitted_chance() const override {
    return is_problem() ? 1 : std::ldexp(1.0F, -long_failures_);
  }

  /// The pursuer's win, at a horizon at which his other moves can be judged too.
  Evidence conclude() override {
    const Task task = evidence_.frame.task(evidence_.mover, Fence::attacker);
    const int horizon = least_horizon(task, task.start);
    if (mover() != pursuer_ || evidence_.outside != Evidence::Outside::irrelevant ||
        task.goal.horizon >= horizon)
      return evidence_;
    const Value aim = pursuer_ == Side::attacker ? Value::dead().above() : Value::alive();
    const Lead lead =
        moves_.empty() || moves_.front().is_pass() ? Lead() : Lead{{{{moves_.front()}}}, aim};
    Evidence wider = analysis_.prove_value({evidence_.frame.with_horizon(horizon), evidence_.mover},
                                           {most_nodes_for_horizons}, lead);
    wider.attack = evidence_.attack;
    wider.outside = evidence_.outside;
    return wider.bounds == evidence_.bounds ? wider : evidence_;
  }

 private:
  Frame frame_;
  Side pursuer_;
  int long_failures_ = 0;
};

}  // namespace

std::unique_ptr<Inquiry> tactical_inquiry(Analysis& analysis, const Frame& frame) {
  return std::make_unique<TacticalInquiry>(analysis, frame);
}

}  // namespace tsumego

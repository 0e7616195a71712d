// Takes a question of life through its frames.

#include <algorithm>
#include <utility>

#include "solver/analysis/corridors.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/inquiry.h"

namespace tsumego {
namespace {

/// Most values are proved before the reader's lead or a narrow frame would have helped.
constexpr std::uint64_t nodes_before_narrow_frame = 30'000;
constexpr std::uint64_t nodes_before_bare_frame = 100'000;
constexpr std::uint64_t nodes_before_any_narrow_frame = 200'000;
constexpr std::uint64_t nodes_before_all_threads = 400'000;
/// The reader takes further turns up to this one, unless it has these odds.
constexpr std::uint64_t nodes_to_make_up_mind = 1'200'000;
constexpr float sure_chance = 0.9F;
constexpr std::uint64_t nodes_before_far_doubts = 40'000;
constexpr std::uint64_t nodes_for_glance = 1000;
/// What the first look at wider frames may take. It doesn't depend on the time, so that more time
/// can't turn what it has proved.
constexpr std::uint64_t nodes_to_confirm = 600'000;
/// If the reader has no other move, a defence that it suspects is seldom proved after this turn.
constexpr std::uint64_t nodes_for_suspicion = 400'000;
/// With these odds that it is a problem outside its frame too, the reader looks no further.
constexpr float plain_chance = 0.6F;
/// While a wider frame is in doubt.
constexpr float least_chance_in_doubt = 0.05F;

/// Life in a narrow frame is life, but it lets false kills through. So at first the reader must
/// expect the move to win. Later any chance is worth more than the usual frame.
bool is_promising(const Prediction& prediction, bool defends, std::uint64_t nodes) {
  if (nodes > nodes_before_any_narrow_frame) return prediction.chance > 0.15F;
  return prediction.chance > 0.5F &&
         (defends || prediction.chance > 0.85F || prediction.odds() > 0.78);
}

/// Most values are proved in the first turns. Later, what the reader sees is worth as much as the
/// search for a proof, which mostly fails for want of the right frame.
std::uint64_t reading_in(Round turn) {
  if (turn.nodes <= nodes_before_narrow_frame) return turn.nodes / 3;
  return turn.nodes <= nodes_before_all_threads ? turn.nodes : 2 * turn.nodes;
}

class LifeInquiry final : public Inquiry {
 public:
  LifeInquiry(Analysis& analysis, const Frame& frame)
      : Inquiry(analysis, frame), setting_(analysis.setting()) {}

  void advance(Round turn) override {
    most_to_confirm_ = std::min(turn.most_to_confirm, nodes_to_confirm);
    if (stage_ == Stage::found && confirm(turn)) return;
    for (stage_ = Stage::open; find_value(turn);) {
      may_narrow_ = false;
      if (evidence_.frame.exits().empty()) without_exits_ = evidence_.bounds;
      if (matters(evidence_)) {
        if (hypothesis_.exits == Exits::everywhere && !hangs_on_outside()) {
          stage_ = Stage::dismissed;
          return moves_.clear();
        }
        if (!evidence_.frame.fence().empty()) glance(turn.nodes);
        return find_solutions();
      }
      if (!dig(turn)) return;
    }
  }

  Evidence conclude() override {
    if (!evidence_.bounds.exact()) {
      if (!forecast_) ask_reader(nodes_before_narrow_frame);
      return evidence_;
    }
    if (stage_ == Stage::found && !has_premises_ && !confirm({})) stage_ = Stage::open;
    if (!has_premises_) evidence_ = analysis_.establish(query(), first_look());
    if (!is_problem() && !doubts_of_defence_.empty()) evidence_.doubts = doubts_of_defence_;
    if (without_exits_ && !evidence_.frame.exits().empty()) evidence_.other = *without_exits_;
    if (hypothesis_.exits == Exits::nowhere) {
      for (const Corridor& corridor : corridors_of(evidence_.frame))
        evidence_.doubts.push_back({{Doubt::Subject::edge, corridor.points}, evidence_.frame});
    }
    return evidence_;
  }

 private:
  Query query() const { return {evidence_.frame, setting_.to_play}; }

  /// Once a value has all threads, it has no budget that they could spend differently. Its frame
  /// then stays, so the reader must first have made up its mind.
  Budget budget_of(Round turn) const {
    const bool is_read = !forecast_ || forecast_->prediction.chance > sure_chance ||
                         turn.nodes > nodes_to_make_up_mind;
    if (turn.is_favourite && turn.nodes > nodes_before_all_threads && is_read)
      return {.insists = true};
    return {turn.nodes, turn.insists && !turn.is_favourite};
  }

  Budget first_look() const {
    const std::uint64_t cost = std::min(evidence_.cost, nodes_to_confirm);
    return {.value = nodes_before_narrow_frame + 3 * cost,
            .doubts = most_to_confirm_,
            .outside = most_to_confirm_,
            .reader = most_to_confirm_};
  }

  /// To touch a fence is not to get out, if he is caught once that is moved back.
  bool hangs_on_outside() {
    Hypothesis shut_in = hypothesis_;
    shut_in.exits = Exits::as_found;
    const Budget budget{.value = nodes_before_narrow_frame, .outside = nodes_before_bare_frame};
    const Query defence{first_frame(setting_, shut_in, Fit::usual), shut_in.defender};
    return analysis_.establish(defence, budget).outside != Evidence::Outside::irrelevant;
  }

  /// The fence can make a problem of what is none on the open board.
  void glance(std::uint64_t most_nodes) {
    for (std::uint64_t nodes = nodes_for_glance;; nodes *= 4) {
      const float chance = read(nodes);
      if (!forecast_) return;
      readers_chance_ = chance;
      if (chance > plain_chance || 4 * nodes > most_nodes) return;
    }
  }

  bool find_value(Round turn) {
    has_premises_ = false;
    evidence_ = analysis_.prove_value(query(), {std::min(turn.nodes, nodes_before_narrow_frame)});
    if (evidence_.bounds.exact()) return true;
    ask_reader(reading_in(turn));
    if (turn.nodes <= nodes_before_narrow_frame) return false;
    const Lead lead = forecast_ ? forecast_->lead() : Lead();
    if (const std::optional<Frame> narrow = narrow_frame(turn.nodes)) {
      const Evidence proved =
          analysis_.prove_value({*narrow, setting_.to_play}, budget_of(turn), lead);
      // A frame can be so narrow that the defender has nothing even if he starts. It grows then, as
      // the reader shows his threat.
      const bool is_kill =
          forecast_ && mover() == Side::attacker && proved.bounds.most == Value::dead();
      if (proved.bounds.exact() && proved.bounds.least >= evidence_.bounds.least &&
          (is_kill || matters(proved))) {
        evidence_ = proved;
        return true;
      }
      if (!proved.bounds.exact()) turn.nodes /= 2;
    }
    evidence_ = analysis_.prove_value(query(), budget_of(turn), lead);
    return evidence_.bounds.exact();
  }

  /// Holds little more than the reader's lines.
  std::optional<Frame> narrow_frame(std::uint64_t nodes) const {
    const bool defends = mover() == Side::defender;
    if (!may_narrow_ || (forecast_ && !is_promising(forecast_->prediction, defends, nodes)))
      return std::nullopt;
    const bool is_bare = forecast_ && nodes > nodes_before_bare_frame;
    Frame narrow = first_frame(setting_, hypothesis_, is_bare ? Fit::bare : Fit::tight);
    if (forecast_) {
      narrow.take_in(forecast_->arena, forecast_->needs);
      const Probe defence{forecast_->arena, Fence::attacker, setting_.to_play, {}, forecast_->aim};
      if (defends)
        narrow = analysis_.predictor().with_room(narrow, defence, forecast_->needs, nodes);
    }
    // To prove him dead without the points that he needs would be in vain.
    const bool is_needed = defends && is_bare && !evidence_.frame.holds(narrow);
    if (narrow.region().size() >= evidence_.frame.region().size() && !is_needed)
      return std::nullopt;
    return narrow;
  }

  /// Whether the mover gets something that he wouldn't get by passing. If passing were as good, the
  /// proof of that would be no harder than a few of the value's.
  bool matters(const Evidence& evidence) {
    const Value value = evidence.bounds.least;
    if (loses_outright(mover(), value)) return false;
    const bool defends = mover() == Side::defender;
    const std::uint64_t nodes = (defends ? 2000 : 100'000) +
                                (defends ? 1 : 4) * std::min(evidence.cost, nodes_to_confirm / 3);
    const Probe pass{evidence.frame,
                     Fence::attacker,
                     setting_.to_play,
                     {Move::pass()},
                     defends ? value : value.above()};
    return !analysis_.ask(pass, nodes).is_won_by(mover());
  }

  /// Looks for a defence that would make moving first matter. True if the frame has grown for one.
  bool dig(Round turn) {
    const Bounds bounds = evidence_.bounds;
    stage_ = Stage::dismissed;
    moves_.clear();
    doubts_of_defence_.clear();
    if (bounds.least == Value::alive()) return false;
    const Budget budget{.value = 4 * turn.nodes,
                        .doubts = turn.nodes,
                        .outside = turn.nodes / 4,
                        .digs = true,
                        .digs_far = turn.nodes > nodes_before_far_doubts,
                        .reader = turn.nodes > nodes_before_narrow_frame ? turn.nodes : 0};
    const Evidence defence = analysis_.establish(
        {evidence_.frame, hypothesis_.defender, {}, {bounds.least, Value::alive()}}, budget);
    if (defence.frame != evidence_.frame) {
      evidence_.frame = defence.frame;
      stage_ = Stage::open;
      return true;
    }
    doubts_of_defence_ = defence.doubts;
    evidence_.outside = defence.outside;
    const bool is_in_doubt = !defence.doubts.empty() || !defence.bounds.exact();
    if (!is_in_doubt && (budget.digs_far || evidence_.frame.fence().empty())) return false;
    stage_ = Stage::idle;
    ask_reader(reading_in(turn));
    chance_ = std::max(chance_, least_chance_in_doubt);
    return false;
  }

  /// Asks wider frames. False if it is no longer proved to be a problem in the one that it needs.
  bool confirm(Round turn) {
    Budget budget = first_look();
    if (has_premises_) {
      budget = {.value = std::max(budget.value, turn.nodes),
                .doubts = turn.nodes,
                .outside = turn.nodes,
                .digs = true,
                .reader = std::max(budget.reader, turn.nodes),
                .is_thorough = turn.is_thorough};
    }
    const Evidence before = std::exchange(evidence_, analysis_.establish(query(), budget));
    has_premises_ = true;
    if (evidence_.frame != before.frame && (!evidence_.bounds.exact() || !matters(evidence_)))
      return false;
    const bool is_suspect = evidence_.is_suspect();
    if (!evidence_.frame.fence().empty()) glance(budget.reader / 8);
    if (is_suspect) read(budget.reader);
    if (evidence_.frame != before.frame) {
      find_solutions();
    } else if (evidence_.attack) {
      std::erase(moves_, *evidence_.attack);
      moves_.insert(moves_.begin(), *evidence_.attack);
    }
    const bool may_be_proved =
        !evidence_.doubts.empty() || evidence_.outside == Evidence::Outside::undecided;
    const bool is_worth_more = is_overruled() || (is_suspect && turn.nodes < nodes_for_suspicion);
    if (!is_worth_more && !(turn.is_thorough && may_be_proved)) stage_ = Stage::confirmed;
    return true;
  }

  const Setting& setting_;
  /// Once a frame has had a value, a narrower one could only forget what it has shown.
  bool may_narrow_ = true;
  bool has_premises_ = false;
  std::uint64_t most_to_confirm_ = nodes_to_confirm;
  std::optional<Bounds> without_exits_;
  /// Where it is no problem, these cover the value's own.
  std::vector<WiderFrame> doubts_of_defence_;
};

}  // namespace

std::unique_ptr<Inquiry> life_inquiry(Analysis& analysis, const Frame& frame) {
  return std::make_unique<LifeInquiry>(analysis, frame);
}

}  // namespace tsumego

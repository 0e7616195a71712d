#include "solver/review/screening.h"

#include <algorithm>
#include <map>
#include <utility>

#include "solver/analysis/analysis.h"
#include "solver/status/clusters.h"

namespace tsumego {
namespace {

constexpr std::uint64_t nodes_for_life = 2000;
constexpr std::uint64_t first_glance = 2500;
constexpr std::uint64_t second_glance = 12'000;
/// Odds beyond these get no second glance.
constexpr float clear = 0.95F;

class Screener {
 public:
  Screener(Engine& engine, const PlayedGame& game, const Deadline& deadline)
      : engine_(engine), game_(game), deadline_(deadline) {}

  Screening screen(const Trail& trail) {
    auto stretch = trail.begin();
    for (int step = trail.front().first; step < trail.back().last; ++step) {
      if (engine_.interrupted() || deadline_.has_passed()) break;
      while (stretch->last < step) ++stretch;
      if (game_.steps[step].number > 0)
        look_at(step, *stretch, stretch->last > step ? *stretch : stretch[1]);
    }
    return result_;
  }

 private:
  void look_at(int step, const Stretch& stretch, const Stretch& next) {
    const PlayedMove& played = game_.steps[step];
    const Color other = opponent(played.player);
    const std::optional<Prospect> before = prospect(stretch, played.player);
    if (!before) return;
    // No move does better than the best.
    const bool is_lost =
        before->outcome == (other == stretch.hypothesis.defender ? Outcome::alive : Outcome::dead);
    if (is_lost && before->is_clear &&
        next.hypothesis.targets.intersects(stretch.hypothesis.targets))
      known_.try_emplace({next.first, other}, *before);
    const std::optional<Prospect> after = prospect(next, other);
    if (!after) return;
    Passage& passage = result_.passages.emplace_back(Passage{step, &stretch, *before, *after});
    if (before->outcome != after->outcome ||
        !is_local(game_.boards[step], stretch.hypothesis, played.move))
      return;
    if (const std::optional<Prospect> passed = is_lost ? before : prospect(stretch, other))
      passage.passed = passed->outcome;
  }

  std::optional<Prospect> prospect(const Stretch& stretch, Color mover) {
    if (const auto found = known_.find({stretch.first, mover}); found != known_.end())
      return found->second;
    // Moving first never hurts.
    const auto other = known_.find({stretch.first, opponent(mover)});
    const Outcome best = mover == stretch.hypothesis.defender ? Outcome::alive : Outcome::dead;
    const bool follows = other != known_.end() && other->second && other->second->is_clear &&
                         other->second->outcome == best;
    return known_[{stretch.first, mover}] = follows ? other->second : glance(stretch, mover);
  }

  /// A proof of life holds for as long as its zone stays as it was.
  bool still_lives(const Stretch& stretch) const {
    return life_ && life_->targets.intersects(stretch.hypothesis.targets) &&
           !changes(game_.boards[life_->board], game_.boards[stretch.first])
                .intersects(life_->zone);
  }

  std::optional<Prospect> glance(const Stretch& stretch, Color mover) {
    if (still_lives(stretch)) return Prospect{Outcome::alive, true, true};
    const Hypothesis& hypothesis = stretch.hypothesis;
    const Setting setting = setting_for(game_.boards[stretch.first], hypothesis.targets, mover);
    Analysis analysis(engine_, setting, deadline_);
    Probe probe{Frame(setting.board, hypothesis, Fit::usual), Fence::attacker, mover, {}};
    const ProbeResult proof = analysis.ask(probe, nodes_for_life);
    const bool lives = proof.is_won_by(Side::defender);
    if (lives && mover != hypothesis.defender)
      life_ = {stretch.first, hypothesis.targets, proof.zone};
    probe.value = Value::seki();
    // Where so few nodes settle a question, they see more than the reader.
    const bool survives =
        lives || (proof.decision && analysis.ask(probe, nodes_for_life).is_won_by(Side::defender));
    const std::optional<Prospect> seen = survives ? Prospect{Outcome::alive, true, lives}
                                                  : guess(analysis.predictor(), hypothesis, mover);
    result_.nodes += analysis.spent();
    return seen;
  }

  static std::optional<Prospect> guess(Predictor& predictor, const Hypothesis& hypothesis,
                                       Color mover) {
    const std::optional<Frame>& arena = predictor.arena(hypothesis);
    if (!arena) return std::nullopt;
    const auto odds_of = [&](Value value) -> std::optional<float> {
      const Probe probe{*arena, Fence::attacker, mover, {}, value};
      std::optional<Prediction> prediction = predictor.consult(probe, first_glance);
      if (prediction && std::max(prediction->chance, 1 - prediction->chance) < clear)
        prediction = predictor.consult(probe, second_glance);
      if (!prediction) return std::nullopt;
      return mover == hypothesis.defender ? prediction->chance : 1 - prediction->chance;
    };
    const std::optional<float> hope = odds_of(Value::dead().above());
    if (!hope) return std::nullopt;
    if (*hope < 0.5F) return Prospect{Outcome::dead, 1 - *hope > clear};
    const float life = odds_of(Value::seki()).value_or(0);
    return Prospect{life < 0.5F ? Outcome::ko : Outcome::alive, life > clear};
  }

  struct ProvedLife {
    int board;
    PointSet targets;
    PointSet zone;
  };

  Engine& engine_;
  const PlayedGame& game_;
  Deadline deadline_;
  Screening result_;
  /// By the stretch's first board, and the mover.
  std::map<std::pair<int, Color>, std::optional<Prospect>> known_;
  std::optional<ProvedLife> life_;
};

}  // namespace

Screening screen(Engine& engine, const PlayedGame& game, const Trail& trail,
                 const Deadline& deadline) {
  return Screener(engine, game, deadline).screen(trail);
}

bool is_local(const Board& board, const Hypothesis& hypothesis, Move move) {
  if (move.is_pass()) return false;
  const PointSet near = vicinity(board, hypothesis.group);
  const PointSet along_edge = (near & board.empty_points()).grown() - inner_lines(board, 2);
  return (near | hypothesis.group.squared() | along_edge).contains(move.point());
}

}  // namespace tsumego

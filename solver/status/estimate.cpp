#include "solver/status/estimate.h"

#include <algorithm>
#include <vector>

#include "solver/analysis/predictor.h"
#include "solver/status/game_frame.h"

namespace tsumego {
namespace {

/// Life behind the arena's fence is life. At these odds, the other frame is not asked.
constexpr float sure_life = 0.85F;
/// Of what looks like a ko, much is a win that the reader overlooks, or a loss.
constexpr float trust_in_ko = 0.5F;

/// The arena shuts a group in, and the game's frame lets it out. Each errs in its own way, so their
/// odds are averaged.
class Estimator {
 public:
  Estimator(const Engine& engine, const Setting& setting, std::uint64_t nodes,
            const Deadline& deadline)
      : setting_(setting), predictor_(engine, setting, deadline), nodes_(nodes) {
    const Board& board = setting.board;
    const Hypothesis hypothesis = hypotheses(setting).front();
    defends_ = setting.to_play == hypothesis.defender;
    if (Frame(board, hypothesis, Fit::usual).shuts_in()) arena_ = predictor_.arena(hypothesis);
    in_game_ = frame_in_game(board, linked_with(board, *setting.named.begin()), setting.to_play,
                             Ownership(board, deadline), deadline);
  }

  std::optional<Estimate> run() {
    const int sign = defends_ ? 1 : -1;
    const Value win = defends_ ? Value::alive() : Value::dead();
    const Value loss = defends_ ? Value::dead() : Value::alive();
    const std::optional<Bid> outright = best_try(sign * max_threats);
    if (!outright) return std::nullopt;
    if (outright->chance > 0.5F) return Estimate{win, outright->move, outright->chance};
    const Bid somehow = best_try(-sign * max_threats).value_or(*outright);
    const float by_ko = trust_in_ko * (somehow.chance - outright->chance);
    const float fails = 1 - somehow.chance;
    if (fails >= std::max(by_ko, outright->chance)) return Estimate{loss, Move::pass(), fails};
    if (outright->chance >= by_ko) return Estimate{win, outright->move, outright->chance};
    const Bid even = best_try(0).value_or(somehow);
    const bool is_good = even.chance > somehow.chance / 2;
    return Estimate{Value::ko(is_good == defends_ ? Side::attacker : Side::defender, 1),
                    (is_good ? even : somehow).move, by_ko};
  }

 private:
  struct Bid {
    Move move;
    float chance;
  };

  /// With these threats, signed as in Question.
  std::optional<Bid> try_in(const std::optional<Frame>& frame, int threats) {
    if (!frame) return std::nullopt;
    const std::optional<Prediction> prediction = predictor_.consult(
        {*frame, Fence::attacker, setting_.to_play, {}, Value::surviving(threats)}, nodes_);
    if (!prediction) return std::nullopt;
    const auto legal =
        std::ranges::find_if(prediction->options, [&](const Prediction::Option& option) {
          return setting_.board.legality(setting_.to_play, option.move) == Legality::legal;
        });
    return Bid{legal == prediction->options.end() ? Move::pass() : legal->move, prediction->chance};
  }

  std::optional<Bid> best_try(int threats) {
    const std::optional<Bid> shut_in = try_in(arena_, threats);
    if (shut_in && (defends_ ? shut_in->chance : 1 - shut_in->chance) > sure_life) return shut_in;
    const std::optional<Bid> open = try_in(in_game_, threats);
    if (!shut_in || !open) return open ? open : shut_in;
    return Bid{(shut_in->chance > open->chance ? shut_in : open)->move,
               (shut_in->chance + open->chance) / 2};
  }

  const Setting& setting_;
  Predictor predictor_;
  std::uint64_t nodes_;
  bool defends_ = false;
  std::optional<Frame> arena_;
  std::optional<Frame> in_game_;
};

}  // namespace

std::optional<Estimate> estimate(const Engine& engine, const Setting& setting, std::uint64_t nodes,
                                 const Deadline& deadline) {
  return Estimator(engine, setting, nodes, deadline).run();
}

}  // namespace tsumego

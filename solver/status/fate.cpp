#include "solver/status/fate.h"

#include <algorithm>

#include "solver/explain/grader.h"
#include "solver/status/status.h"

namespace tsumego {
namespace {

constexpr Value not_dead = Value::dead().above();

class FateProver {
 public:
  FateProver(const Frame& frame, std::uint64_t nodes, Analysis& analysis)
      : frame_(frame), nodes_(nodes), analysis_(analysis) {}

  ProvedFate prove_fate(bool looks_dead) {
    if (looks_dead) {
      if (!shows(Side::attacker, Side::defender, not_dead) &&
          shows(Side::defender, Side::defender, not_dead) && !survives()) {
        shows(Side::attacker, Side::attacker, Value::seki());
      }
    } else if (!survives() && shows(Side::attacker, Side::attacker, Value::seki()) &&
               !shows(Side::attacker, Side::defender, not_dead)) {
      shows(Side::defender, Side::defender, not_dead);
    }
    const std::optional<Status> status = status_of(result_.attacked, result_.defended);
    if (status == Status::unsettled || status == Status::seki) {
      result_.attack = needed_move(Side::attacker);
      result_.defence = needed_move(Side::defender);
    }
    return result_;
  }

 private:
  Bounds& bounds_of(Side mover) {
    return mover == Side::attacker ? result_.attacked : result_.defended;
  }

  /// Whether `side` proves his point: the defender that he has this value, the attacker that not.
  bool shows(Side side, Side mover, Value value) {
    Bounds& known = bounds_of(mover);
    if (known.least < value && value <= known.most) {
      const bool is_closed = frame_.fence().empty();
      // With the fence against him, what he wins holds on the whole board.
      const Fence holder = side == Side::attacker && !is_closed ? Fence::defender : Fence::attacker;
      const std::optional<Decision> decision =
          analysis_.ask_with_reader({frame_, holder, color_of(mover), {}, value}, side, nodes_)
              .decision;
      if (decision && (side == Side::defender || is_closed))
        known.least = std::max(known.least, decision->bounds.least);
      if (decision && (side == Side::attacker || is_closed))
        known.most = std::min(known.most, decision->bounds.most);
    }
    return side == Side::defender ? known.least >= value : known.most < value;
  }

  bool survives() {
    if (!shows(Side::defender, Side::attacker, Value::seki())) return false;
    if (!shows(Side::defender, Side::attacker, Value::alive())) {
      shows(Side::attacker, Side::attacker, Value::alive());
    }
    return true;
  }

  Color color_of(Side side) const {
    const Color defender = frame_.hypothesis().defender;
    return side == Side::defender ? defender : opponent(defender);
  }

  /// A move with which `side` gets more than by passing, even with the fence against him.
  std::vector<Point> needed_move(Side side) {
    const Frame frame = side == Side::defender ? frame_ : frame_.with_exits(frame_.fence());
    Grader grader(analysis_.prover(frame, color_of(side), true),
                  std::min(nodes_, analysis_.nodes_left()));
    const Situation& start = grader.task().start;
    try {
      const Value value = grader.value_of(start, {});
      if (grader.task().winner(start) || grader.keeps(start, Move::pass(), value)) return {};
      const Move move = grader.proved_move(start, value);
      return move.is_pass() ? std::vector<Point>() : std::vector{move.point()};
    } catch (const OutOfTime&) {
      return {};
    }
  }

  const Frame& frame_;
  std::uint64_t nodes_;
  Analysis& analysis_;
  ProvedFate result_;
};

}  // namespace

ProvedFate prove_fate(const Frame& frame, bool looks_dead, std::uint64_t nodes,
                      Analysis& analysis) {
  return FateProver(frame, nodes, analysis).prove_fate(looks_dead);
}

}  // namespace tsumego

#include "solver/status/fate.h"

#include <algorithm>

#include "solver/status/status.h"

namespace tsumego {
namespace {

constexpr Value not_dead = Value::dead().above();

class FateProver {
 public:
  FateProver(const Frame& frame, std::uint64_t nodes, Allowance& allowance)
      : frame_(frame), nodes_(nodes), allowance_(allowance) {}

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
    if (status == Status::unsettled || status == Status::seki) find_moves();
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
      const std::optional<Decision> decision =
          allowance_.ask(frame_, side, mover, value, nodes_).decision;
      const bool is_closed = frame_.fence().empty();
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

  void find_moves() {
    for (const Side side : {Side::attacker, Side::defender}) {
      if (const std::optional<Move> move = allowance_.needed_move(frame_, side, nodes_))
        (side == Side::attacker ? result_.attack : result_.defence).push_back(move->point());
    }
  }

  const Frame& frame_;
  std::uint64_t nodes_;
  Allowance& allowance_;
  ProvedFate result_;
};

}  // namespace

ProvedFate prove_fate(const Frame& frame, bool looks_dead, std::uint64_t nodes,
                      Allowance& allowance) {
  return FateProver(frame, nodes, allowance).prove_fate(looks_dead);
}

}  // namespace tsumego

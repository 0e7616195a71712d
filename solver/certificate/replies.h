#pragma once

#include <optional>
#include <vector>

#include "solver/certificate/contest_rules.h"
#include "solver/prover.h"

namespace tsumego::certificate {

/// Whether the prover gives this position to the winner. Throws Unproved.
bool wins(const ContestRules& rules, Prover& prover, const GameState& position);

/// The winning moves of one position, the likeliest to make a short proof first. It asks the prover
/// no more than it must. Its methods throw Unproved.
class Replies {
 public:
  /// `wanted` comes first if it wins.
  Replies(const ContestRules& rules, Prover& prover, const GameState& position,
          std::optional<Move> wanted);

  std::optional<Move> next();

 private:
  bool wins_with(Move move) const;
  /// Lists the moves that are known to win, and then those that might.
  void rank();

  const ContestRules& rules_;
  Prover& prover_;
  const GameState& position_;
  std::vector<Move> moves_;
  std::size_t taken_ = 0;
  /// This many at the start of the list need no search.
  std::size_t sure_ = 0;
  bool ranked_ = false;
};

}  // namespace tsumego::certificate

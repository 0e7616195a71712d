#pragma once

#include <optional>
#include <vector>

#include "solver/status/allowance.h"
#include "solver/status/ownership.h"

namespace tsumego {

/// The chains of a whole board that have full life even if the opponent moves first, by what that
/// rests on. They are the safe stones of all further proofs.
struct FirmStones {
  PointSet proved;
  PointSet conditional;
  PointSet assumed;

  PointSet all() const { return proved | conditional | assumed; }
};

/// Proves life chain by chain: a group's first by its eyes, and the others by linking up.
class LifeProver {
 public:
  LifeProver(const Board& board, const Ownership& ownership, Allowance& allowance);

  /// Looks at the stones that are not `dead`, and takes those in `granted` to live.
  FirmStones find(const PointSet& dead, const PointSet& granted);

 private:
  struct Look {
    int steps;
    std::uint64_t nodes;
    bool is_costly = false;
  };

  std::vector<PointSet> open_chains() const;
  /// Returns whether some chain became firm.
  bool sweep(Look look);
  std::optional<Side> attempt(const PointSet& chain, Look look);
  /// Takes a chain to live that the playouts trust and that is too large a task to prove.
  bool assume_one(Look look);

  const Board& board_;
  const Ownership& ownership_;
  Allowance& allowance_;
  PointSet dead_;
  FirmStones firm_;
};

}  // namespace tsumego

#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/analysis.h"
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

/// Whether firm stones leave these so little room that all groups in it are searched together.
bool is_confined(const Board& board, const PointSet& stones, const PointSet& firm);

/// Proves life chain by chain: a group's first by its eyes, and the others by linking up.
class LifeProver {
 public:
  LifeProver(const Board& board, const Ownership& ownership, Analysis& analysis);

  /// Looks at the stones that are not `dead`, and takes those in `granted` to live.
  FirmStones find(const PointSet& dead, const PointSet& granted);
  /// Gives the largest unproved chain of each group among these stones many nodes. The next `find`
  /// links the others up.
  void insist(const PointSet& stones, int steps, std::uint64_t nodes);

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
  /// Takes a chain to live that the playouts trust and that is too large a task to prove. Those
  /// with the most room come first, as they may turn out to confine the others.
  bool assume_one(Look look);

  const Board& board_;
  const Ownership& ownership_;
  Analysis& analysis_;
  PointSet dead_;
  FirmStones firm_;
};

}  // namespace tsumego

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solver/engine.h"
#include "solver/verify/checking.h"

namespace tsumego::verify {

/// The task calls a group dead once its targets are captured. To a book it lives if any of its
/// stones do, as when it gives up the large chain and makes two eyes with the rest.
class SurvivorCheck {
 public:
  /// Each question may take `nodes`. It opens one prover at most.
  SurvivorCheck(Engine& engine, const CheckedHypothesis& checked, const Book& book,
                std::uint64_t nodes, const Deadline& deadline);

  /// Whether the fact holds against all the group's stones too. It needn't if the book's own kill
  /// leaves some alive.
  bool confirms(const Fact& fact);

 private:
  /// Who wins the fact's question with all stones as targets. Empty if that took too long.
  std::optional<Side> winner_with_all_stones(const Fact& fact);

  Engine& engine_;
  const CheckedHypothesis& checked_;
  const Book& book_;
  std::uint64_t nodes_;
  Deadline deadline_;
  std::unique_ptr<Prover> prover_;
};

}  // namespace tsumego::verify

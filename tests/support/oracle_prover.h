#pragma once

#include <cstdint>
#include <limits>

#include "solver/prover.h"
#include "tests/support/oracle.h"

namespace tsumego {

/// The least helpful prover that keeps the contract: its move is the first that wins, even a pass,
/// a delay or a circle, and its proof sizes only count empty points.
class OracleProver : public Prover {
 public:
  /// Time runs out after `proofs` calls of prove.
  OracleProver(const Task& task, const Oracle& oracle,
               std::uint64_t proofs = std::numeric_limits<std::uint64_t>::max())
      : task_(task), oracle_(oracle), allowed_(proofs) {}

  const Task& task() const override { return task_; }
  std::optional<Decision> prove(const Situation& situation, Question question) override;
  std::optional<Decision> recall(const Situation& situation, Question question) override;
  std::vector<Move> candidates(const Situation& situation, Question question) override;
  std::uint64_t nodes() const override { return used_; }
  /// The oracle never searches.
  void allow_nodes(std::uint64_t /*more*/) override {}

 private:
  const Task& task_;
  const Oracle& oracle_;
  std::uint64_t allowed_;
  std::uint64_t used_ = 0;
};

}  // namespace tsumego

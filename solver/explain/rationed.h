#pragma once

#include <algorithm>

#include "solver/prover.h"

namespace tsumego {

/// A prover that stops for good after some more nodes, whatever limits are set and lifted
/// meanwhile.
class Rationed : public Prover {
 public:
  Rationed(Prover& prover, std::uint64_t nodes) : prover_(prover) { renew(nodes); }

  /// In place of what is left.
  void renew(std::uint64_t nodes) {
    end_ = prover_.nodes() + std::min(nodes, ~prover_.nodes());
    prover_.allow_nodes(nodes);
  }

  const Task& task() const override { return prover_.task(); }
  std::optional<Decision> prove(const Situation& situation, Question question) override {
    return nodes() < end_ ? prover_.prove(situation, question) : recall(situation, question);
  }
  std::optional<Decision> recall(const Situation& situation, Question question) override {
    return prover_.recall(situation, question);
  }
  std::vector<Move> candidates(const Situation& situation, Question question) override {
    return prover_.candidates(situation, question);
  }
  std::uint64_t nodes() const override { return prover_.nodes(); }
  void allow_nodes(std::uint64_t more) override {
    prover_.allow_nodes(std::min(more, end_ - std::min(end_, nodes())));
  }

 private:
  Prover& prover_;
  std::uint64_t end_ = 0;
};

}  // namespace tsumego

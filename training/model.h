#pragma once

#include <memory>
#include <random>
#include <span>

#include "solver/search/network/network.h"
#include "training/sample.h"

namespace tsumego {

/// One mover's half of the network in floating point, with the state of its optimiser.
class Model {
 public:
  struct Loss {
    double result = 0;
    double size = 0;
    /// Positions with a winning move, and those in which the favourite's proof is about the least.
    double winnable = 0;
    double hits = 0;
    double positions = 0;
  };

  explicit Model(std::mt19937& random);
  explicit Model(const Network::ForMover& weights);
  ~Model();

  /// One step of Adam (Kingma and Ba, 2015). Adds the batch's loss before the step to `loss`.
  void learn(std::span<const Sample* const> batch, float rate, Loss& loss);
  void quantise(Network::ForMover& weights) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tsumego

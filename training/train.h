#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "solver/search/network/network.h"
#include "solver/setting.h"

namespace tsumego {

struct TrainingOptions {
  double seconds = 1800;
  /// Each round solves positions with the weights so far, and then learns from them.
  int rounds = 6;
  int threads = 2;
  std::uint32_t seed = 1;
  /// Goes on from these weights. Without them it starts from noise.
  const Network* start = nullptr;
  /// Real problems, which are varied and mixed with made-up ones. There need be none.
  std::vector<Setting> problems;
  /// Hears the weights after each round, and a line about it.
  std::function<void(const Network&, std::string_view)> report;
};

std::unique_ptr<Network> train(const TrainingOptions& options);

}  // namespace tsumego

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/engine.h"
#include "solver/setting.h"

namespace tsumego {

/// Made-up tasks that are the same on every machine.
std::vector<Task> standard_tasks(int count);

/// In the first frame that `solve` tries.
std::optional<Task> first_task(const Setting& setting);

struct Cost {
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// The tasks that ran out of time. They count with what they used.
  int unknown = 0;
};

/// Proves the value of each task, one after another.
Cost prove_all(Engine& engine, std::span<const Task> tasks, double seconds_each);

}  // namespace tsumego

#pragma once

#include <optional>
#include <vector>

#include "solver/engine.h"
#include "solver/review/trails.h"

namespace tsumego {

/// How a group seems to end. Unless it is proved alive, that is the reader's guess.
struct Prospect {
  /// Seki counts as alive.
  Outcome outcome = Outcome::alive;
  bool is_clear = false;
  bool is_proved_alive = false;
};

/// A group before and after one step of the game.
struct Passage {
  int step = 0;
  const Stretch* stretch = nullptr;
  Prospect before;
  Prospect after;
  /// If the step is played near the group and keeps its outcome: that after a pass instead.
  std::optional<Outcome> passed{};
};

struct Screening {
  /// In the order of the game, but for the steps at which the group is too large to read.
  std::vector<Passage> passages;
  std::uint64_t nodes = 0;
};

/// Glances at each stretch. It stops at the deadline.
Screening screen(Engine& engine, const PlayedGame& game, const Trail& trail,
                 const Deadline& deadline);

/// Whether the move is played on the group's own ground.
bool is_local(const Board& board, const Hypothesis& hypothesis, Move move);

}  // namespace tsumego

#pragma once

#include <optional>

#include "solver/review/chances.h"
#include "solver/review/review.h"

namespace tsumego {

/// What proofs make of a suspect.
struct Ruling {
  std::optional<Misplay> mistake;
  /// Without a mistake: more nodes would not show one.
  bool is_final = false;
  std::uint64_t nodes = 0;
};

/// Proves the group's value before and after the move, with about `nodes` for each.
Ruling judge(Engine& engine, const PlayedGame& game, const Suspect& suspect, std::uint64_t nodes,
             const Deadline& deadline);

}  // namespace tsumego

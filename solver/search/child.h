#pragma once

#include <cstdint>

#include "solver/search/proof.h"

namespace tsumego {

/// A move that is neither proved nor refuted yet.
struct Child {
  /// Where the search keeps what lies below it; or one of these.
  static constexpr std::uint32_t unvisited = 0;
  static constexpr std::uint32_t not_kept = 1;

  /// For the side that plays it.
  Effort effort;
  std::uint32_t kept = unvisited;
  std::uint32_t move = no_move;
};

}  // namespace tsumego

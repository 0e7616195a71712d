#pragma once

#include <cstdint>

#include "solver/search/proof.h"

namespace tsumego {

/// A move that is neither proved nor refuted yet.
struct Child {
  /// For the side that plays it.
  Effort effort;
  std::uint16_t move = no_move;
  bool visited = false;
};

}  // namespace tsumego

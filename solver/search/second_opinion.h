#pragma once

#include <algorithm>
#include <array>

#include "solver/search/network/network.h"

namespace tsumego {

/// What a network makes of a position, in sixteenths of a bit.
struct Impression {
  struct OfMove {
    int choice;
    int odds;
  };

  int odds;
  std::array<OfMove, Graph::max_cells> cells;
};

/// A better and slower judge than the network that orders the moves.
using SecondOpinion = void (*)(const Graph&, Impression&);

/// The logarithm of one over the chance, to within a tenth of a bit. Both are in sixteenths.
constexpr int doubt_of(int odds) {
  const int bend = std::max(0, 64 - std::max(odds, -odds));
  return std::max(0, -odds) + bend * bend / 256;
}

}  // namespace tsumego

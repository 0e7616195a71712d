#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "solver/search/proof.h"

namespace tsumego {

/// Close to that power of 2, and the same on every machine.
constexpr float power_of_two(int sixteenths) {
  return std::bit_cast<float>((std::clamp(sixteenths, -16 * 20, 16 * 50) + 16 * 127) << 19);
}

/// A move that is neither proved nor refuted yet.
struct Child {
  /// For the side that plays it.
  Effort effort;
  std::uint16_t move = no_move;
  bool visited : 1 = false;
  bool deferred : 1 = false;
  /// In sixteenths of a bit. Its proof number counts that much more, however it changes.
  std::uint8_t handicap = 0;

  /// Puts the move behind all others, and out of the cost of refuting its node.
  void defer(bool on) {
    constexpr float far = 1U << 30U;
    if (on == deferred) return;
    deferred = on;
    if (visited) return;
    effort = on ? Effort{effort.to_win * far, effort.to_lose / far}
                : Effort{effort.to_win / far, effort.to_lose * far};
  }
};

}  // namespace tsumego

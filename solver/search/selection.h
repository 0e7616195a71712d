#pragma once

#include <algorithm>
#include <span>

#include "solver/search/child.h"

namespace tsumego {

/// A threshold that is never reached, and the most that a proof number grows to.
inline constexpr float endless_effort = 1e30F;
inline constexpr float most_effort = 1e24F;

constexpr bool reaches(Effort effort, Effort limit) {
  return effort.to_win >= limit.to_win || effort.to_lose >= limit.to_lose;
}

/// The child to search next, and the node's own proof numbers.
struct ChildChoice {
  explicit ChildChoice(std::span<Child> children) : best(children.data()) {
    for (Child& child : children) {
      const float to_win = child.effort.to_win;
      second = std::min(second, std::max(effort.to_win, to_win));
      best = to_win < effort.to_win ? &child : best;
      effort.to_win = std::min(effort.to_win, to_win);
      effort.to_lose += child.effort.to_lose;
    }
    effort.to_lose = std::min(effort.to_lose, most_effort);
  }

  /// Gives the children that other threads are on an endless virtual proof number.
  template <class IsTaken>
  void avoid(std::span<Child> children, const IsTaken& is_taken) {
    if (!is_taken(*best)) return;
    Child* free = nullptr;
    float next = endless_effort;
    for (Child& child : children) {
      if (is_taken(child)) continue;
      if (free != nullptr)
        next = std::min(next, std::max(free->effort.to_win, child.effort.to_win));
      if (free == nullptr || child.effort.to_win < free->effort.to_win) free = &child;
    }
    if (free == nullptr) return;
    best = free;
    second = next;
  }

  /// The thresholds for the best child, as it sees them. With a `slack` above 1 this is the
  /// 1 + epsilon rule (Pawlewicz and Lew, 2006).
  Effort child_limit(Effort limit, float slack) const {
    // Rounding must never leave the child without room.
    constexpr float room = 1.001F;
    const Effort own = best->effort;
    return {std::max(limit.to_lose - effort.to_lose + own.to_lose, own.to_lose * room),
            std::max(std::min(limit.to_win, second * slack), own.to_win * room)};
  }

  Child* best;
  float second = endless_effort;
  Effort effort{endless_effort, 0};
};

}  // namespace tsumego

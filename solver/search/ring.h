#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "solver/search/child.h"

namespace tsumego {

/// Keeps the nodes that the search has left unfinished, until newer ones overwrite them. A node
/// that is still here needs no move generation, no network and no look-up of its children.
class Ring {
 public:
  /// Returns the ticket for `find`.
  std::uint32_t keep(const void* node, std::size_t bytes) {
    const auto blocks = static_cast<std::uint32_t>((bytes + block - 1) / block);
    if (head_ % capacity + blocks > capacity) head_ += capacity - head_ % capacity;
    if (head_ <= Child::not_kept) head_ = Child::not_kept + 1;
    const std::uint32_t ticket = head_;
    std::memcpy(&bytes_[ticket % capacity * block], node, bytes);
    head_ += blocks;
    return ticket;
  }

  const void* find(std::uint32_t ticket) const {
    const bool kept = ticket > Child::not_kept && head_ - ticket <= capacity;
    return kept ? &bytes_[ticket % capacity * block] : nullptr;
  }

  /// Voids all tickets. The caller must forget them.
  void restart() { head_ = 0; }
  /// Tickets must not wrap round, so a search of many hours has to restart now and then.
  bool worn() const { return head_ > (1U << 31U); }

 private:
  static constexpr std::size_t block = 64;
  static constexpr std::uint32_t capacity = 1U << 16U;

  std::uint32_t head_ = 0;
  alignas(block) std::array<std::byte, capacity * block> bytes_;
};

}  // namespace tsumego

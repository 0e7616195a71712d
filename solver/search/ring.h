#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace tsumego {

/// Keeps the nodes that the search has left unfinished, until newer ones overwrite them. A node
/// that is still here needs no move generation, no network and no look-up of its children.
class Ring {
 public:
  explicit Ring(std::span<std::byte> memory)
      : bytes_(memory.data()),
        capacity_(std::bit_floor(static_cast<std::uint32_t>(memory.size() / block))) {}

  void keep(std::uint64_t name, const void* node, std::size_t bytes) {
    const auto blocks = static_cast<std::uint32_t>((bytes + block - 1) / block);
    if (place(head_) + blocks > capacity_) head_ += capacity_ - place(head_);
    if (head_ > last_ticket) {
      head_ = 1;
      entries_ = {};
    }
    entries_[name % entries_.size()] = {head_, static_cast<std::uint32_t>(name >> 32U)};
    std::memcpy(&bytes_[place(head_) * block], node, bytes);
    head_ += blocks;
  }

  /// The latest node of about this name. The caller must check that it is the one.
  const void* find(std::uint64_t name) const {
    const Stub entry = entries_[name % entries_.size()];
    const bool kept =
        entry.tag == name >> 32U && entry.ticket != 0 && head_ - entry.ticket <= capacity_;
    return kept ? &bytes_[place(entry.ticket) * block] : nullptr;
  }

 private:
  static constexpr std::size_t block = 32;
  static constexpr std::uint32_t last_ticket = 1U << 31U;
  struct Stub {
    std::uint32_t ticket;
    std::uint32_t tag;
  };

  std::uint32_t place(std::uint32_t ticket) const { return ticket & (capacity_ - 1); }

  std::byte* bytes_;
  std::uint32_t capacity_;
  std::uint32_t head_ = 1;
  std::array<Stub, 1U << 14U> entries_{};
};

}  // namespace tsumego

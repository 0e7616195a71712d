#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "solver/search/pages.h"
#include "solver/search/proof.h"

namespace tsumego {

/// Names a position, without the threats. `check` verifies 64 bits beyond those that place it.
struct Key {
  std::uint64_t check = 0;
  std::uint32_t home = 0;

  friend constexpr bool operator==(Key, Key) = default;
};

/// A relevance zone, folded to 128 bits.
using PackedZone = std::array<std::uint64_t, 2>;

/// Proofs and proof numbers of one task, within a fixed amount of memory.
///
/// It uses only the start of its memory until that is crowded. So an easy problem stays in the
/// processor's cache, and clearing it for the next one costs about a microsecond.
class Table {
 public:
  enum class Found : std::uint8_t { nothing, proof, effort };
  struct Entry {
    Proof proof;
    PackedZone zone;
    Effort effort;
    float work;
  };

  explicit Table(std::size_t bytes);

  /// Also lifts the limit.
  void clear();
  /// It grows no further than this.
  void limit_to(std::size_t bytes);
  /// While shared, `find` and `store` may run on many threads. Nothing else may.
  void set_shared(bool shared) { shared_ = shared; }

  void prefetch(Key key) const { __builtin_prefetch(&buckets_[index(key)]); }
  Found find(Key key, Question question, Entry& entry) const;
  /// Each returns whether it took a free place.
  bool store(Key key, const Proof& proof, const PackedZone& zone);
  bool store(Key key, Question question, Effort effort, float work);

  /// Whether `grow` is due, now that this many free places were taken.
  bool crowded(std::size_t taken) const { return in_use_ < limit_ && taken > 2 * in_use_; }
  void grow();
  std::size_t bytes_in_use() const { return in_use_ * sizeof(Bucket); }

 private:
  static constexpr int ways = 4;
  struct Slot {
    std::uint64_t check;
    std::uint32_t home;
    std::uint32_t kind : 2;
    std::uint32_t attacker_wins : 1;
    /// For a proof: it is finite. For proof numbers: they are about full life.
    std::uint32_t full : 1;
    std::uint32_t threats : 4;
    std::uint32_t move : 12;
    /// The leading bits of a float.
    std::uint32_t work : 12;
  };
  /// A miss reads only the first cache line.
  struct alignas(128) Bucket {
    std::array<Slot, ways> slots;
    std::array<PackedZone, ways> payloads;
  };
  static_assert(sizeof(Bucket) == 128);
  struct alignas(64) Stripe {
    std::atomic<bool> locked;
  };
  class Lock;

  std::size_t index(Key key) const { return (std::uint64_t{key.home} * in_use_) >> 32U; }
  static Proof proof_in(const Slot& slot);
  bool put(const Slot& slot, const PackedZone& payload);

  Pages pages_;
  Bucket* buckets_;
  std::size_t capacity_;
  std::size_t limit_ = 0;
  std::size_t in_use_ = 0;
  bool shared_ = false;
  mutable std::array<Stripe, 1024> stripes_{};
};

}  // namespace tsumego

#include "solver/search/table.h"

#include <algorithm>
#include <bit>
#include <thread>

namespace tsumego {
namespace {

constexpr std::uint32_t free_slot = 0;
constexpr std::uint32_t proof_slot = 1;
constexpr std::uint32_t effort_slot = 2;
constexpr std::size_t first_buckets = 512;
constexpr std::size_t table_growth = 4;
constexpr std::size_t most_buckets = std::size_t{1} << 31U;
constexpr unsigned dropped_work_bits = 19;

std::uint32_t pack_work(float work) {
  return std::bit_cast<std::uint32_t>(work) >> dropped_work_bits;
}
float unpack_work(std::uint32_t work) { return std::bit_cast<float>(work << dropped_work_bits); }

}  // namespace

class Table::Lock {
 public:
  Lock(const Table& table, std::size_t bucket)
      : flag_(table.shared_ ? &table.stripes_[bucket % table.stripes_.size()].locked : nullptr) {
    while (flag_ != nullptr && flag_->exchange(true, std::memory_order_acquire)) {
      std::this_thread::yield();
    }
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock() {
    if (flag_ != nullptr) flag_->store(false, std::memory_order_release);
  }

 private:
  std::atomic<bool>* flag_;
};

Table::Table(std::size_t bytes)
    : pages_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, most_buckets) * sizeof(Bucket)),
      buckets_(reinterpret_cast<Bucket*>(pages_.data())),
      capacity_(pages_.size() / sizeof(Bucket)) {
  clear();
}

void Table::limit_to(std::size_t bytes) { limit_ = std::min(bytes / sizeof(Bucket), capacity_); }

void Table::clear() {
  limit_ = capacity_;
  in_use_ = std::min(first_buckets, capacity_);
  for (std::size_t i = 0; i < in_use_; ++i) buckets_[i].slots = {};
}

Proof Table::proof_in(const Slot& slot) {
  return {slot.attacker_wins != 0 ? Side::attacker : Side::defender, slot.full != 0,
          static_cast<std::int8_t>(static_cast<int>(slot.threats) - max_threats),
          static_cast<std::uint16_t>(slot.move), unpack_work(slot.work)};
}

Table::Found Table::find(Key key, Question question, Entry& entry) const {
  const Lock lock(*this, index(key));
  const Bucket& bucket = buckets_[index(key)];
  Found found = Found::nothing;
  for (int way = 0; way < ways; ++way) {
    const Slot& slot = bucket.slots[way];
    if (slot.check != key.check || slot.home != key.home) continue;
    const Proof proof = proof_in(slot);
    if (slot.kind == proof_slot && proof.answers(question)) {
      if (found == Found::proof && !proof.finite) continue;
      entry.proof = proof;
      entry.zone = bucket.payloads[way];
      found = Found::proof;
    } else if (slot.kind == effort_slot && found == Found::nothing &&
               Question{proof.limit, proof.finite} == question) {
      entry.effort = std::bit_cast<Effort>(bucket.payloads[way][0]);
      entry.work = proof.size;
      found = Found::effort;
    }
  }
  return found;
}

bool Table::store(Key key, const Proof& proof, const PackedZone& zone) {
  return put(
      {key.check, key.home, proof_slot, proof.winner == Side::attacker, proof.finite,
       static_cast<std::uint32_t>(proof.limit + max_threats), proof.move, pack_work(proof.size)},
      zone);
}

bool Table::store(Key key, Question question, Effort effort, float work) {
  return put({key.check, key.home, effort_slot, 0, question.full_life,
              static_cast<std::uint32_t>(question.threats + max_threats), no_move, pack_work(work)},
             {std::bit_cast<std::uint64_t>(effort), 0});
}

bool Table::put(const Slot& slot, const PackedZone& payload) {
  const std::size_t place = index({slot.check, slot.home});
  const Lock lock(*this, place);
  Bucket& bucket = buckets_[place];
  const Proof fresh = proof_in(slot);
  int victim = 0;
  for (int way = 0; way < ways; ++way) {
    const Slot& old = bucket.slots[way];
    if (old.check == slot.check && old.home == slot.home) {
      const Proof stale = proof_in(old);
      const Question asked{stale.limit, stale.finite};
      const bool outdated =
          old.kind == effort_slot
              ? (slot.kind == proof_slot ? fresh.answers(asked)
                                         : asked == Question{fresh.limit, fresh.finite})
              : slot.kind == proof_slot && fresh.implies(stale);
      if (outdated) {
        victim = way;
        break;
      }
    }
    if (old.work < bucket.slots[victim].work) victim = way;
  }
  const bool was_free = bucket.slots[victim].kind == free_slot;
  bucket.slots[victim] = slot;
  bucket.payloads[victim] = payload;
  return was_free;
}

void Table::grow() {
  const std::size_t before = in_use_;
  in_use_ = std::min(before * table_growth, limit_);
  for (std::size_t i = before; i < in_use_; ++i) buckets_[i].slots = {};
  // An entry only ever moves up, so going down meets none twice.
  for (std::size_t i = before; i-- > 0;) {
    const Bucket old = buckets_[i];
    buckets_[i].slots = {};
    for (int way = 0; way < ways; ++way) {
      if (old.slots[way].kind != free_slot) put(old.slots[way], old.payloads[way]);
    }
  }
}

}  // namespace tsumego

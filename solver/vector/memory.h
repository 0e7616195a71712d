#pragma once

#include <cstdint>
#include <utility>

#include "solver/search/searcher.h"
#include "solver/vector/zone_cache.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// All that one thread can answer without searching: the table, the zone cache and static
/// knowledge, for a position or one move on.
template <class B>
class Memory {
 public:
  Memory(SearchContext& context, const Field<B>& field, const Knowledge<B>& knowledge)
      : table_(context.table), techniques_(context.techniques), field_(field), knowledge_(knowledge), packer_(field.region) {}

  /// Fills `finding` for a proof, and `effort` for proof numbers.
  HWY_INLINE Table::Found find(Key key, const Position<B>& position, int last_move, Question question,
                               Finding<B>& finding, Effort& effort) const {
    Table::Entry entry;
    const Table::Found found = table_.find(key, question, entry);
    if (found == Table::Found::proof) {
      finding = {entry.proof, packer_.unpack(entry.zone)};
      return found;
    }
    effort = entry.effort;
    const bool reused = techniques_.zone_reuse && zones_.find(position, last_move, question, finding);
    return reused ? Table::Found::proof : found;
  }

  void store(Key key, const Finding<B>& finding) {
    places_ += table_.store(key, finding.proof, packer_.pack(finding.zone)) ? 1 : 0;
  }
  void store(Key key, Question question, Effort effort, float work) {
    places_ += table_.store(key, question, effort, work) ? 1 : 0;
  }
  void store_zone(const Position<B>& position, int last_move, const Finding<B>& finding) {
    if (techniques_.zone_reuse) zones_.store(position, last_move, finding);
  }
  /// The free places of the table that were taken since the last call.
  std::uint32_t take_places() { return std::exchange(places_, 0); }

  /// Tries the move that answered a sibling (Kishimoto and Müller, AAAI 2005). It is played by the
  /// rules and must lead to a known win, so nothing is assumed, and the network needn't run.
  bool simulate(const Position<B>& position, Question question, int move, Finding<B>& finding) const {
    if (move >= pass_move || move == position.ko || !position.empty(field_).has(move)) return false;
    Position<B> next = position;
    const B captured = next.play(field_, move);
    const B stone = B::at(move);
    const bool legal = stone.meets(next.safe) || stone.flooded(next.stones(position.mover)).beside().meets(next.empty(field_));
    Effort effort;
    const bool known = legal && (find(next.key(), next, move, question, finding, effort) == Table::Found::proof || knowledge_.decide(next, false, finding));
    if (!known || finding.proof.winner != position.mover) return false;
    knowledge_.lift(position, move, captured, next, finding);
    return true;
  }

 private:
  Table& table_;
  const Techniques& techniques_;
  const Field<B>& field_;
  const Knowledge<B>& knowledge_;
  ZonePacker<B> packer_;
  std::uint32_t places_ = 0;
  ZoneCache<B> zones_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

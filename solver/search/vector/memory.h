#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "solver/search/searcher.h"
#include "solver/search/vector/zone_cache.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// All that one thread can answer without searching: the table, the zone cache and static
/// knowledge, for a position or one move on.
template <class B>
class Memory {
 public:
  Memory(SearchContext& context, const Field<B>& field, const Knowledge<B>& knowledge)
      : table_(context.table),
        techniques_(context.techniques),
        field_(field),
        knowledge_(knowledge),
        packer_(field, field.crop(context.task.start.targets)) {
    answers_.fill(no_move);
  }

  /// Fills `finding` for a proof, and `effort` for proof numbers.
  HWY_INLINE Table::Found find(Key key, const Position<B>& position, int last_move,
                               Question question, ZonedProof<B>& zoned, Effort& effort) const {
    Table::Entry entry;
    const Table::Found found = table_.find(key, question, entry);
    if (found == Table::Found::proof) {
      zoned = {entry.proof, packer_.unpack(entry.zone)};
      return found;
    }
    effort = entry.effort;
    const bool reused = techniques_.zone_reuse && zones_.find(position, last_move, question, zoned);
    return reused ? Table::Found::proof : found;
  }

  void store(Key key, const ZonedProof<B>& zoned) {
    places_ += table_.store(key, zoned.proof, packer_.pack(zoned.zone)) ? 1 : 0;
  }
  void store(Key key, Question question, Effort effort, float work) {
    places_ += table_.store(key, question, effort, work) ? 1 : 0;
  }
  /// Keeps a proof for use in other positions.
  void note(const Position<B>& position, int last_move, const ZonedProof<B>& zoned) {
    if (zoned.proof.move < pass_move)
      answers_[answer_index(position, last_move)] = zoned.proof.move;
    if (techniques_.zone_reuse) zones_.store(position, last_move, zoned);
  }
  /// The free places of the table that were taken since the last call.
  std::uint32_t take_places() { return std::exchange(places_, 0); }

  /// Tries the move that answered a sibling (Kishimoto and Müller, AAAI 2005), and the one that
  /// answered the last move elsewhere. It is played by the rules and must lead to a known win, so
  /// nothing is assumed, and the network needn't run.
  bool simulate(const Position<B>& position, Question question, int last_move, int siblings_answer,
                ZonedProof<B>& zoned) const {
    const int usual = answers_[answer_index(position, last_move)];
    return wins_with(position, question, siblings_answer, zoned) ||
           (usual != siblings_answer && wins_with(position, question, usual, zoned));
  }

 private:
  static constexpr int answered_moves = 256;

  static int answer_index(const Position<B>& position, int last_move) {
    return 2 * (last_move % answered_moves) + static_cast<int>(position.mover);
  }

  bool wins_with(const Position<B>& position, Question question, int move,
                 ZonedProof<B>& zoned) const {
    if (move >= pass_move || move == position.ko ||
        !(position.empty(field_) - position.barred(field_)).has(move)) {
      return false;
    }
    Position<B> next = position;
    const B captured = next.play(field_, move);
    const B stone = B::at(move);
    const bool legal =
        stone.meets(next.safe) ||
        stone.flooded(next.stones(position.mover)).beside().meets(next.empty(field_));
    Effort effort;
    const bool known =
        legal && (find(next.key(), next, move, question, zoned, effort) == Table::Found::proof ||
                  knowledge_.decide(next, false, zoned));
    if (!known || zoned.proof.winner != position.mover) return false;
    knowledge_.lift(position, move, captured, next, zoned);
    return true;
  }

  Table& table_;
  const Techniques& techniques_;
  const Field<B>& field_;
  const Knowledge<B>& knowledge_;
  ZonePacker<B> packer_;
  std::uint32_t places_ = 0;
  std::array<std::uint16_t, std::size_t{2} * answered_moves> answers_;
  ZoneCache<B> zones_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "solver/search/child.h"
#include "solver/search/searcher.h"
#include "solver/search/vector/zone_cache.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// All that one thread can answer without searching: the table, the zone cache and static
/// knowledge, for a position or one move on.
template <class B>
class Memory {
 public:
  Memory(SearchContext& context, const Field<B>& field, const Knowledge<B>& knowledge,
         std::span<std::byte> cache)
      : context_(context),
        table_(context.table),
        techniques_(context.techniques),
        field_(field),
        knowledge_(knowledge),
        packer_(field, field.crop(context.task.start.targets)),
        zones_(field, {field, context.task.start}, cache) {
    answers_.fill(no_move);
  }

  /// The more a proof would cost, and the longer the search, the further back the zone cache is
  /// worth looking through. A later visit needs only what is new.
  int pages_for(const Child& edge, Side mover) const {
    constexpr float cost_per_page = 8;
    constexpr std::uint64_t most_for_length = 12;
    if (edge.visited) return usual_pages / 2;
    const float cost = std::min({edge.effort.to_win, edge.effort.to_lose, 1e6F});
    return usual_pages + static_cast<int>(cost / cost_per_page) +
           static_cast<int>(std::min(zones_.pages_filled(mover) / 8, most_for_length));
  }

  /// Fills `zoned` for a proof, and `effort` for proof numbers. It looks through so many pages of
  /// the zone cache, while the table's entry is on its way from memory.
  HWY_INLINE Table::Found find(Key key, const Position<B>& position, Question question, int pages,
                               ZonedProof<B>& zoned, Effort& effort) {
    table_.prefetch(key);
    if (techniques_.zone_reuse && zones_.find(position, question, pages, zoned))
      return Table::Found::proof;
    return look_up(key, question, zoned, effort);
  }
  /// The position's own proof comes first.
  bool recall(const Position<B>& position, Question question, ZonedProof<B>& zoned) {
    Effort effort;
    return look_up(position.key(), question, zoned, effort) == Table::Found::proof ||
           (techniques_.zone_reuse && zones_.find(position, question, recalled_pages, zoned));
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
    if (!techniques_.zone_reuse) return;
    const ZonePattern<B> pattern{zoned.zone,         position.attackers,
                                 position.defenders, position.targets,
                                 zoned.proof,        static_cast<std::uint16_t>(position.ko),
                                 position.mover};
    zones_.store(pattern);
    if (context_.shared && news_count_ < most_news) news_[news_count_++] = pattern;
  }
  /// Swaps the latest of those with the other threads.
  void exchange() {
    const std::span<const ZonePattern<B>> news(&news_[0], std::exchange(news_count_, 0));
    context_.proofs.exchange(news, seen_,
                             [&](const ZonePattern<B>& other) { zones_.store(other); });
  }
  /// The free places of the table that were taken since the last call.
  std::uint32_t take_places() { return std::exchange(places_, 0); }

  /// Tries the move that answered a sibling (Kishimoto and Müller, AAAI 2005), and the one that
  /// answered the last move elsewhere. It is played by the rules and must lead to a known win, so
  /// nothing is assumed, and the network needn't run.
  bool simulate(const Position<B>& position, Question question, int last_move, int siblings_answer,
                ZonedProof<B>& zoned) {
    const int usual = answers_[answer_index(position, last_move)];
    return wins_with(position, question, siblings_answer, zoned) ||
           (usual != siblings_answer && wins_with(position, question, usual, zoned));
  }

 private:
  static constexpr int answered_moves = 256;
  static constexpr int most_news = 64;
  static constexpr int usual_pages = 4;
  static constexpr int recalled_pages = 32;

  HWY_INLINE Table::Found look_up(Key key, Question question, ZonedProof<B>& zoned,
                                  Effort& effort) const {
    Table::Entry entry;
    const Table::Found found = table_.find(key, question, entry);
    if (found == Table::Found::proof) zoned = {entry.proof, packer_.unpack(entry.zone)};
    effort = entry.effort;
    return found;
  }

  static int answer_index(const Position<B>& position, int last_move) {
    return 2 * (last_move % answered_moves) + static_cast<int>(position.mover);
  }

  bool wins_with(const Position<B>& position, Question question, int move, ZonedProof<B>& zoned) {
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
    const bool known = legal && (find(next.key(), next, question, usual_pages, zoned, effort) ==
                                     Table::Found::proof ||
                                 knowledge_.decide(next, Scrutiny::last_mover, zoned));
    if (!known || zoned.proof.winner != position.mover) return false;
    knowledge_.lift(position, move, captured, next, zoned);
    return true;
  }

  SearchContext& context_;
  Table& table_;
  const Techniques& techniques_;
  const Field<B>& field_;
  const Knowledge<B>& knowledge_;
  ZonePacker<B> packer_;
  std::uint32_t places_ = 0;
  std::array<std::uint16_t, std::size_t{2} * answered_moves> answers_;
  ZoneCache<B> zones_;
  Uninitialised<ZonePattern<B>, most_news> news_;
  int news_count_ = 0;
  std::uint64_t seen_ = 0;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

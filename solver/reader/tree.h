#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/reader/network.h"
#include "solver/search/searcher.h"

namespace tsumego {

/// A best-first search of one question, steered by a network (PUCT; Rosin, 2011). Lines that
/// transpose share their nodes. All that it finds is a guess.
class ReadingTree {
 public:
  /// A move that has been tried.
  struct ReadMove {
    std::uint32_t node;
    std::uint32_t visits;
    /// The next branch of the same position, or 0.
    std::uint32_t next;
    std::uint16_t move;
    std::uint8_t rarity;
  };
  struct ReadPosition {
    std::uint64_t name = 0;
    /// That the mover wins: the network's word, and the search's.
    float first_chance = 0;
    float chance = 0;
    std::uint32_t visits = 1;
    std::uint32_t first_branch = 0;
    /// The moves that are still to be tried, the likeliest first.
    std::uint32_t next_idea = 0;
    std::uint8_t ideas_left = 0;
    bool is_decided = false;
  };
  static constexpr std::uint32_t root = 2;

  static bool can_read(const Task& task);

  /// Without a reader's network, the small one stands in: it teaches the first reader.
  ReadingTree(const Task& task, const Situation& situation, Question question, Symmetry view,
              const ReaderNetwork* network, const VectorTarget& target);

  /// Goes on until the root, or the node after its move `first`, has this many visits or is
  /// decided.
  void grow_to(std::uint32_t visits, std::optional<ReadMove> first = std::nullopt);

  /// One visit that follows these moves for as long as they are legal and not yet refuted.
  void visit_along(std::span<const Move> line) { visit(std::nullopt, line); }

  const ReadPosition& spot(std::uint32_t node) const { return spots_[node]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(spots_.size()); }
  /// The best first.
  std::vector<ReadMove> branches(std::uint32_t node) const;
  /// That the player of this move wins.
  float chance(const ReadMove& branch) const { return 1 - spots_[branch.node].chance; }
  /// It may be moved, as each visit starts by rewinding it.
  BoardCursor& cursor() const { return *cursor_; }
  /// The cells that the network has looked at: a measure of time.
  std::uint64_t work() const { return work_; }
  /// From all nodes together. About half of them end at a position that is known already.
  std::uint64_t visits() const { return visits_; }

 private:
  /// A move that has not been tried. Its rarity is in eighths of a bit.
  struct Idea {
    std::uint16_t move;
    std::uint8_t rarity;
    std::uint8_t chance;
  };

  void visit(std::optional<ReadMove> first, std::span<const Move> line = {});
  /// The branch with this move, which is made if there is none. 0 if it is not worth a visit.
  std::uint32_t branch_for(std::uint32_t node, Move move);
  /// The branch to follow, which is new if it has no node yet.
  std::uint32_t select(std::uint32_t node);
  /// The node for the cursor's position, which is made if there is none.
  std::uint32_t find_or_add();
  void judge(ReadPosition& spot, bool is_root);
  void consult_small_network();
  void update(ReadPosition& spot);
  std::uint32_t& place_of(std::uint64_t name);

  std::unique_ptr<BoardCursor> cursor_;
  const ReaderNetwork* network_;
  const VectorTarget& target_;
  ReaderInference infer_;
  Side endless_winner_;
  std::uint64_t work_ = 0;
  std::uint64_t visits_ = 1;
  /// The first two stand for endless play that the mover loses and wins.
  std::vector<ReadPosition> spots_;
  std::vector<ReadMove> branches_;
  std::vector<Idea> ideas_;
  std::vector<std::uint32_t> places_;
  std::vector<std::uint32_t> path_;
  Graph graph_{};
  BoardCursor::CellMoves moves_{};
  Impression impression_{};
};

}  // namespace tsumego

#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "solver/certificate/certify.h"
#include "solver/certificate/library.h"
#include "solver/certificate/zones.h"
#include "solver/prover.h"

namespace tsumego::certificate {

/// Plays a win out depth first, and answers every move in the zone that the answers turn out to
/// need. Nodes that lead to each other stay open, and grow together until none changes; they are
/// found as in Tarjan's algorithm for strongly connected components.
class Builder {
 public:
  Builder(const ContestRules& rules, Prover& prover, const ProofLimits& limits);

  /// `wanted` is tried first, if the winner is to move. Throws Unproved.
  proof::Strategy build(const Situation& start, std::optional<Move> wanted);

 private:
  using Id = std::uint32_t;
  struct StrategyEdge {
    Move move;
    proof::Counter answer;
    /// The answer's node was finished when its needs were last taken in.
    bool settled = false;
  };
  /// A node that is not finished.
  struct DraftNode {
    Id id;
    GameState position;
    std::string key;
    proof::Rule rule = proof::Rule::otherwise;
    Needs needs;
    /// The one for a pass serves for all moves outside `contested`.
    std::vector<StrategyEdge> edges;
    std::optional<proof::Counter> otherwise;
    PointSet contested;
    PointSet tried;
    /// The answer to a pass needs the defender's threats gone, so it serves no move in the zone.
    bool waits = false;
    bool banned = false;
  };

  /// For the loser to move. Empty if the winner has to finish, and would go round in a circle.
  std::optional<Id> hold(const GameState& position);
  /// For the winner to move. The `usual` answer is best, as it needs no branch.
  std::optional<proof::Counter> answer(const GameState& position,
                                       std::optional<proof::Counter> usual);
  bool serves(proof::Counter answer, const GameState& position) const;
  std::optional<proof::Counter> new_answer(const GameState& position, std::optional<Move> wanted);
  /// Answers moves until the zone stops growing. False as for `hold`.
  bool grow(DraftNode& draft);
  bool try_move(DraftNode& draft, Move move);
  void take_in(DraftNode& draft, StrategyEdge& edge);
  /// Closes the zone, and gives up a siege that it has outgrown.
  void tidy(DraftNode& draft);
  /// Grows the drafts from this one on, until they are stable or lead to an earlier one.
  void settle(std::size_t first);
  void finish(const DraftNode& draft);
  void drop_last_draft();

  Needs needs_of(Id id) const;
  proof::Pattern pattern_of(const DraftNode& draft) const;
  /// Keeps the nodes that are reached, in the order in which they were finished.
  void collect(proof::Strategy& strategy);

  const ContestRules& rules_;
  const proof::Contest& contest_;
  Prover& prover_;
  const ProofLimits& limits_;
  /// By id. That of a draft has no points yet.
  std::vector<proof::Node> nodes_;
  std::vector<Id> finished_;
  Library library_;
  std::deque<DraftNode> drafts_;
  std::unordered_map<std::string, std::size_t> draft_by_key_;
  std::unordered_map<Id, std::size_t> draft_by_id_;
  /// The earliest draft that the work in hand has led back to.
  std::size_t earliest_ = 0;
  int depth_ = 0;
};

}  // namespace tsumego::certificate

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "solver/certificate/contest_rules.h"

namespace tsumego::certificate {

/// Finds, among the finished nodes, one that covers a position. It is a tree that sorts patterns
/// by what they show on one point after another, so a look-up follows two branches of four.
/// Of several nodes it gives the one with the fewest empty points, as those are moves to answer.
class Library {
 public:
  Library(const ContestRules& rules, const std::vector<proof::Node>& nodes);

  void add(std::uint32_t node);
  /// For the loser to move.
  std::optional<std::uint32_t> find(const GameState& position) const;
  /// For the winner to move. A pass comes first, then `hint`.
  std::optional<proof::Counter> find_answer(const GameState& position, Move hint) const;

 private:
  /// A byte for each point of the region, with a bit for each symbol that a position can have.
  using Bits = std::vector<std::uint64_t>;
  struct Shelf {
    /// The index of the point that sorts it. It holds nodes only while it has none.
    std::optional<std::size_t> point;
    /// The first of four shelves in a row.
    std::size_t below = 0;
    std::vector<std::uint32_t> nodes;
    /// What each of the nodes rules out, one after another.
    Bits excluded;
  };

  void put(std::size_t shelf, std::uint32_t node);
  void split(std::size_t shelf);
  /// The symbols of a position that a pattern's symbol stands for.
  unsigned admitted(char symbol) const;
  std::optional<std::uint32_t> find(std::string_view symbols, int threats,
                                    std::optional<Point> ko) const;

  const ContestRules& rules_;
  const std::vector<proof::Node>& nodes_;
  std::vector<Shelf> shelves_{1};
};

}  // namespace tsumego::certificate

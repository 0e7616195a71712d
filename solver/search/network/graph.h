#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/value.h"

namespace tsumego {

/// What the network sees of a position: a cell for each empty point, and one for the pass. Nothing
/// in it changes when the board is turned or mirrored.
struct Graph {
  static constexpr int features_per_cell = 13;
  /// Cell 0 is a blank that stands for "no such neighbour". Cell 1 is the pass.
  static constexpr int pass_cell = 1;
  static constexpr int max_cells = 160;
  static constexpr int max_chains = 128;
  static constexpr int max_links = 4 * max_cells;

  struct Cell {
    std::array<std::uint16_t, features_per_cell> features;
    std::array<std::uint8_t, 4> beside;
    std::array<std::uint8_t, 4> diagonal;
  };
  /// The cell is a liberty of the chain. Even chains are the attacker's, odd ones the defender's.
  struct Link {
    std::uint8_t cell;
    std::uint8_t chain;
  };

  Side mover;
  int cell_count;
  int chain_count;
  int link_count;
  std::array<Cell, max_cells> cells;
  std::array<Link, max_links> links;
};

/// The rows of the embedding. Each kind of feature has a range of its own.
namespace feature {

/// What stands on a point.
enum Coarse : std::uint8_t {
  edge,
  empty,
  empty_beside_safe,
  safe_attacker,
  attacker,
  defender,
  coarse_count
};
/// The same, with a chain's liberties and size.
inline constexpr int chain_kinds = 8;
inline constexpr int safe_defender = 4;
inline constexpr int first_chain = 5;
inline constexpr int fine_count = first_chain + 4 * chain_kinds;

inline constexpr int blank = 0;
inline constexpr int pass = 1;
/// Threats, full life and whether a ban stands.
inline constexpr int question = pass + 1;
inline constexpr int question_count = 2 * (3 * max_threats + 2);
/// A neighbour, and the point beyond it.
inline constexpr int arm = question + question_count;
/// Two neighbours, and the diagonal point between them.
inline constexpr int corner = arm + fine_count * coarse_count;
inline constexpr int corner_count = coarse_count * coarse_count * coarse_count;
/// All four neighbours.
inline constexpr int cross = corner + corner_count;
/// The liberties of a stone that either side plays here, and the ko.
inline constexpr int liberties = cross + corner_count * coarse_count;
inline constexpr int liberty_kinds = 7;
/// The distance from the targets, and whether a safe stone of either side is beside it.
inline constexpr int place = liberties + 2 * liberty_kinds * liberty_kinds;
inline constexpr int distances = 6;
/// The size of the eye space that the point lies in, and the attacking stones in that.
inline constexpr int space = place + 4 * distances;
inline constexpr int largest_space = 11;
inline constexpr int most_inside = 4;
inline constexpr int count = space + (largest_space + 1) * (most_inside + 1);

/// Tactical goals have weights of their own, and no eye spaces. They use those rows for the goal,
/// the pursuer's slack to the horizon, and his distance from his aim.
inline constexpr int most_slack = 5;
inline constexpr int most_distance = 5;
static_assert(space + 2 * most_slack * (most_distance + 1) <= count);

/// The reader serves every goal, so it has other rows for what tactical goals mean by a question, a
/// place and a space. They are those of crosses that never occur, as a turn makes them smaller.
inline constexpr int tactical_question = cross + (coarse_count - 1) * corner_count;
inline constexpr int tactical_place = tactical_question + question_count;
static_assert(tactical_place + (count - place) < liberties - 1);

}  // namespace feature

/// Moves the features of a tactical goal to the reader's rows.
constexpr void set_tactic_apart(std::span<Graph::Cell> cells) {
  using namespace feature;
  for (Graph::Cell& cell : cells.subspan(Graph::pass_cell)) {
    for (std::uint16_t& row : cell.features) {
      row += row >= place                   ? tactical_place - place
             : row >= question && row < arm ? tactical_question - question
                                            : 0;
    }
  }
}

}  // namespace tsumego

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/prover.h"
#include "solver/value.h"

namespace tsumego {

/// What to work out beyond the value, one best move and the main line.
struct Detail {
  bool all_moves = false;
  bool tree = false;
  /// Only for the report: what the odds were worked out from.
  bool clues = false;
};

enum class KoKind : std::uint8_t { direct, two_stage, approach, ten_thousand_year, double_ko };

struct KoStory {
  KoKind kind = KoKind::direct;
  Color takes_first = Color::black;
};

/// How a group survives without full life.
enum class Survival : std::uint8_t { seki, double_ko, repetition };

struct GradedMove {
  Move move;
  Value value;
};

/// A move of the solution tree and what follows it. The first child is the main line.
struct Variation {
  Move move;
  /// The value after this move.
  Value value;
  /// Whether the first player has kept the problem's value up to here.
  bool right = true;
  std::vector<Variation> children;
};

struct Explanation {
  /// One move, or all best ones under `all_moves`. Empty when every move loses outright.
  std::vector<Move> best;
  std::vector<Move> line;
  /// The first player gets the same value by passing, and doesn't lose outright. Without
  /// any Detail this is looked for only briefly, so it may be false for a hard position.
  bool settled = false;
  std::optional<KoStory> ko;
  std::optional<Survival> by;
  /// Under `all_moves`: the best moves that only delay, and every legal first move.
  std::vector<Move> delays;
  std::vector<GradedMove> moves;
  /// Under `tree`: the first moves worth showing, right ones first.
  std::vector<Variation> tree;
  /// False if time ran out before all of this was proved.
  bool complete = true;
};

/// Explains a situation whose value the prover has proved. `solution` is a best move to start the
/// main line with, where passing won't do.
Explanation explain(Prover& prover, const Situation& situation, Value value, Detail detail,
                    std::optional<Move> solution = std::nullopt,
                    std::uint64_t nodes = endless_nodes);

}  // namespace tsumego

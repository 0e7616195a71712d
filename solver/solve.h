#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/board.h"
#include "solver/engine.h"
#include "solver/explanation.h"
#include "solver/setting.h"
#include "solver/verdict.h"

namespace tsumego {

/// What a ko fight is decided by: outside threats, or the rule that no position may recur.
enum class KoGame : std::uint8_t { threats, superko };

/// A position to solve, with what the user or the file says about it.
struct Request : Setting {
  /// Solve after these moves, in the first position's frame.
  std::vector<Move> play;
  Detail detail;
  /// 0 for no limit.
  double seconds = 10;
  KoGame ko = KoGame::threats;
  /// Under superko: the positions that came before this one.
  std::vector<Board> earlier;
  /// Spends all of the time on turning a probable answer into a proved one.
  bool thorough = false;
  /// False where the user asks how a group stands, and it may well be settled.
  bool expects_problem = true;
};

/// A verdict with its moves and lines.
struct Solution : Verdict {
  Explanation explanation;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Frames, proves and explains, with lines that can be played on the request's board. Throws
/// RequestError.
Solution solve(Engine& engine, const Request& request);

/// Turns the request into the one for the other player, about the same stones.
void hand_over(Request& request, const Solution& solution);

}  // namespace tsumego

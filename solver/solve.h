#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/board.h"
#include "solver/engine.h"
#include "solver/explanation.h"
#include "solver/setting.h"
#include "solver/task.h"
#include "solver/value.h"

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
};

/// The reader's guess, when time ran out. Nothing in it is proved.
struct Likely {
  Outcome outcome = Outcome::dead;
  /// That Solution::promising is a best move, from 0 to 1.
  double odds = 0;
  std::vector<Move> line;
};

struct Solution {
  /// The position that was solved, after the request's moves.
  Situation situation;
  /// Empty if the position could not be framed. Its board has stones on the fence.
  std::optional<Task> task;
  FrameKind frame = FrameKind::closed;
  /// The stones beside the region that were taken to be safe, of both colours.
  PointSet safe;
  /// The empty points beside the region, and who holds them in `task`.
  PointSet fence;
  Fence fence_holder = Fence::attacker;
  /// For an assumed frame: what is proved when the other side holds the fence.
  Bounds other_bounds;
  /// What the frame takes for granted, and a search of a wider one has not settled.
  std::vector<Doubt> doubts;
  /// In a capturing race: whether the defender can take the other marked stones.
  std::optional<bool> captures;
  /// When time ran out: the move that looks best. It is not proved.
  std::optional<Move> promising;
  std::optional<Likely> likely;
  /// When time ran out: the first moves that are proved to lose outright in the frame.
  std::vector<Move> refuted;
  std::optional<OtherReading> also;
  /// Set unless the value, and all detail that was asked for, is proved.
  std::optional<UnknownReason> unknown;
  /// For a position that could not be framed: why, as a sentence.
  std::string remark;
  Bounds bounds;
  Explanation explanation;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// Whether the value rests on the fence or on an open doubt, so that more time may change it.
  bool is_provisional() const { return frame == FrameKind::assumed || !doubts.empty(); }
  /// Whether the defender holds only the exits of the fence, and the attacker the rest.
  bool shares_fence() const;
  /// Whether the side without the fence wins outright, and so would with it too. In a tactical
  /// goal: whether the pursuer does, and so would with any horizon.
  bool needs_no_fence() const;
};

/// Frames, proves and explains, with lines that can be played on the request's board. Throws
/// RequestError.
Solution solve(Engine& engine, const Request& request);

/// Turns the request into the one for the other player, about the same stones.
void hand_over(Request& request, const Solution& solution);

}  // namespace tsumego

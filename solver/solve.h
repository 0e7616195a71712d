#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "board/board.h"
#include "solver/engine.h"
#include "solver/explanation.h"
#include "solver/task.h"
#include "solver/value.h"

namespace tsumego {

/// A position to solve, with what the user or the file says about it.
struct Request {
  Board board;
  Color to_play = Color::black;
  /// Exactly these stones are the targets, as `MA` marks them.
  PointSet marked;
  /// Each of these stones stands for its group, as `--target` names it. It outranks `marked`.
  PointSet named;
  /// Solve after these moves, in the first position's frame.
  std::vector<Move> play;
  Detail detail;
  /// 0 for no limit.
  double seconds = 10;
};

/// The request contradicts itself or the rules. The message names the point and the cause.
class RequestError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class FrameKind : std::uint8_t { closed };
enum class UnknownReason : std::uint8_t { time, open_wall, not_life_and_death };

struct Solution {
  /// The position that was solved, after the request's moves.
  Situation situation;
  /// Empty if the position could not be framed.
  std::optional<Task> task;
  FrameKind frame = FrameKind::closed;
  /// Set unless the value, and all detail that was asked for, is proved.
  std::optional<UnknownReason> unknown;
  /// For a position that could not be framed: why, as a sentence.
  std::string remark;
  Bounds bounds;
  Explanation explanation;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Frames, proves and explains. Throws RequestError.
Solution solve(Engine& engine, const Request& request);

}  // namespace tsumego

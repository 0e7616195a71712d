#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

#include "board/board.h"
#include "solver/framing/frame.h"

namespace tsumego {

/// A position, with all that the user and the file say about how to take it.
struct Setting {
  Board board;
  Color to_play = Color::black;
  /// Exactly these stones are the targets, as `MA` marks them. Both colours make a capturing race.
  PointSet marked;
  /// Each of these stones stands for its group, as `--target` names it. It outranks `marked`.
  PointSet named;
  /// The user's word, which outranks everything else.
  std::optional<Color> defender;
  PointSet region;
  /// Hints from goal text and from other marks. They are tried first, but the stones outrank them.
  std::optional<Color> likely_defender;
  PointSet hinted;
  /// Points that an open frame must hold, such as the moves of a book's lines.
  PointSet also_playable;

  bool names_target() const { return !marked.empty() || !named.empty(); }
};

/// The request contradicts itself or the rules. The message names the point and the cause.
class RequestError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class FrameKind : std::uint8_t {
  /// The wall has no gap.
  closed,
  /// The outcome is the same whoever holds the fence.
  independent,
  /// It is not proved to be the same.
  assumed,
};

enum class UnknownReason : std::uint8_t { time, not_life_and_death };

}  // namespace tsumego

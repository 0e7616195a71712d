#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.h"
#include "solver/clues.h"
#include "solver/setting.h"
#include "solver/task.h"
#include "solver/value.h"

namespace tsumego {

enum class Certainty : std::uint8_t {
  /// The value holds whoever has the outside, no doubt is open, and no other likely question has
  /// another answer.
  proved,
  /// It is proved in the frame, or for a question that was a close choice.
  probable,
  /// There is no value.
  guess,
};

inline constexpr std::array<std::string_view, 3> certainty_names{"proved", "probable", "guess"};

/// The reader's guess, when time ran out. Nothing in it is proved.
struct Likely {
  Outcome outcome = Outcome::dead;
  /// The same as Verdict::odds.
  double odds = 0;
  std::vector<Move> line;
};

/// Which question was answered, with what result, on which premises, and how sure that is. Every
/// verb prints this, and adds no judgement of its own.
struct Verdict {
  /// The position that was solved, after the request's moves.
  Situation situation;
  /// The question. Empty if the position could not be framed. Its board has stones on the fence.
  std::optional<Task> task;
  Bounds bounds;
  /// In a capturing race: whether the defender can take the other marked stones.
  std::optional<bool> captures;
  /// Set unless the value, and all detail that was asked for, is proved.
  std::optional<UnknownReason> unknown;
  /// Why there is no frame, or a value is withheld, as a sentence.
  std::string remark;

  Certainty certainty = Certainty::guess;
  /// That the best move, or else `promising`, answers the problem as its author meant it.
  double odds = 0;
  /// What the odds are worked out from.
  Clues clues;

  FrameKind frame = FrameKind::closed;
  /// The stones beside the region that were taken to be safe, of both colours.
  PointSet safe;
  /// The empty points beside the region, and who holds them in `task`.
  PointSet fence;
  Fence fence_holder = Fence::attacker;
  /// For an assumed frame: what is proved when the other side holds the fence.
  Bounds other_bounds;
  /// The points of the fence that an assumed value turns on, as far as they are known.
  PointSet gaps;
  /// What the frame takes for granted, and a search of a wider one has not settled.
  std::vector<Doubt> doubts;
  /// The stones of another likely question, which has another answer or none yet.
  PointSet rival;
  std::optional<OtherQuestion> also;

  /// Without a value: the move that looks best. It is not proved.
  std::optional<Move> promising;
  std::optional<Likely> likely;
  /// Without a value: the first moves that are proved to lose outright in the frame.
  std::vector<Move> refuted;

  /// Whether the value rests on the fence or on an open doubt, so that more time may change it.
  bool is_provisional() const { return frame == FrameKind::assumed || !doubts.empty(); }
  /// Whether the defender holds only the exits of the fence, and the attacker the rest.
  bool shares_fence() const;
  /// Whether the side without the fence wins outright, and so would with it too. In a tactical
  /// goal: whether the pursuer does, and so would with any horizon.
  bool needs_no_fence() const;
  /// For a later position with these bounds, of whose outside nothing is known.
  void forget_outside(Bounds later);
  /// Works out `certainty` and `odds` from the rest. Without clues, the question counts as given.
  void assess();
};

}  // namespace tsumego

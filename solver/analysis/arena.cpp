#include "solver/analysis/arena.h"

#include "solver/analysis/corridors.h"
#include "solver/analysis/doubts.h"
#include "solver/analysis/first_frame.h"
#include "solver/search/cursor.h"
#include "solver/search/window.h"

namespace tsumego {
namespace {

/// The reader has not learned to judge more.
constexpr int most_readable_points = 90;

bool is_readable(const Frame& frame) {
  return SearchWindow(frame.region()).columns() <= BoardCursor::window_size &&
         (frame.region() & frame.board().empty_points()).size() <= most_readable_points;
}

}  // namespace

std::optional<Frame> arena_of(const Setting& setting, const Hypothesis& hypothesis) {
  if (hypothesis.goal.is_tactical()) return std::nullopt;
  Frame arena = first_frame(setting, hypothesis, Fit::usual);
  if (!is_readable(arena)) return std::nullopt;
  if (!setting.region.empty() || hypothesis.exits == Exits::everywhere ||
      hypothesis.is_race(setting.board))
    return arena;
  const auto grow_to = [&](const Frame& wider) {
    if (is_readable(wider)) arena = wider;
  };
  grow_to(arena.joined(first_frame(setting, hypothesis, Fit::roomy)));
  for (const WiderFrame& doubt : far_doubts_of(setting, arena)) grow_to(arena.joined(doubt.frame));
  if (hypothesis.exits == Exits::nowhere) return arena;
  for (const Corridor& corridor : corridors_of(arena)) {
    Frame wider = arena;
    wider.open_up(corridor.points, corridor.exit);
    grow_to(wider);
  }
  return arena;
}

}  // namespace tsumego

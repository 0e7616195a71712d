#include "solver/analysis/arena.h"

#include "solver/analysis/corridors.h"
#include "solver/analysis/doubts.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/horizon.h"
#include "solver/search/cursor.h"
#include "solver/search/window.h"

namespace tsumego {
namespace {

/// The reader has not learned to judge more.
constexpr int most_readable_points = 90;

bool fits_cursor(const Frame& frame) {
  return SearchWindow(frame.region()).columns() <= BoardCursor::window_size;
}

bool is_readable(const Frame& frame) {
  return fits_cursor(frame) &&
         (frame.region() & frame.board().empty_points()).size() <= most_readable_points;
}

/// The attacker holds the fence, as a ladder that runs so far mostly works.
std::optional<Frame> tactical_arena(const Setting& setting, const Hypothesis& hypothesis) {
  const Frame near =
      near_part_of(first_frame(setting, hypothesis, Fit::usual), BoardCursor::window_size);
  if (!fits_cursor(near)) return std::nullopt;
  const Task task = near.task(setting.to_play, Fence::attacker);
  return near.with_horizon(std::max(hypothesis.goal.horizon, least_horizon(task, task.start)));
}

}  // namespace

std::optional<Frame> arena_of(const Setting& setting, const Hypothesis& hypothesis) {
  if (hypothesis.goal.is_tactical()) return tactical_arena(setting, hypothesis);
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

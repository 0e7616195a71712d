#include "solver/verify/hints.h"

#include <algorithm>

#include "solver/analysis/candidates.h"
#include "solver/analysis/first_frame.h"
#include "solver/analysis/horizon.h"
#include "solver/explain/real_board.h"

namespace tsumego::verify {
namespace {

/// Leaves out ko threats and other moves far from all stones.
PointSet near_fight(const Board& board, const PointSet& played) {
  const PointSet stones = board.points() - board.empty_points();
  return stones.flooded((stones | played).grown() & board.points()) & played;
}

/// Where a line can't be followed: the liberties of the chains at that move.
PointSet missing_liberties(const Task& task, const Step& step, const LinePosition& position) {
  PointSet missing;
  for (const Step& next : step.next) {
    if (!next.leads_to_claim || position.situation.targets.empty()) continue;
    if (const std::optional<LinePosition> later = follow(task, position, next.move)) {
      missing |= missing_liberties(task, next, *later);
    } else if (!next.move.is_pass()) {
      const PointSet move{next.move.point()};
      PointSet chains = move;
      for (const Color color : {Color::black, Color::white})
        chains |= move.grown().flooded(position.shown.stones(color) - task.safe);
      missing |= chains.grown() & position.shown.empty_points();
    }
  }
  return missing;
}

Setting marking(Setting setting, const Hypothesis& hypothesis) {
  setting.named = {};
  setting.marked = hypothesis.targets;
  return setting;
}

}  // namespace

Setting first_setting(Setting setting, const Book& book) {
  setting.also_playable |= near_fight(setting.board, book.played);
  setting.capturable |= book.captured;
  // Left alone, the analysis would look for stones whose fate is open, which this book denies.
  if (book.goal.status && !setting.names_fight()) {
    const std::vector<Hypothesis> all = hypotheses(setting);
    if (!all.empty()) return marking(setting, all.front());
  }
  return setting;
}

std::vector<Setting> other_groups(const Setting& given, const Book& book, const Hypothesis& tried) {
  if (given.names_target()) return {};
  const Setting first = first_setting(given, book);
  std::vector<Setting> result;
  for (const Hypothesis& hypothesis : shut_in_hypotheses(given)) {
    if (!hypothesis.is_part && allows(given, hypothesis) && hypothesis.targets != tried.targets &&
        (!book.goal.defender || hypothesis.defender == tried.defender))
      result.push_back(marking(first, hypothesis));
  }
  return result;
}

Frame tight_frame(const Setting& setting, const Hypothesis& hypothesis) {
  const Frame frame = first_frame(setting, hypothesis, Fit::tight);
  if (hypothesis.goal.is_tactical()) {
    const Task task = frame.task(setting.to_play, Fence::attacker);
    return frame.with_horizon(least_horizon(task, task.start));
  }
  // Jumps into the room round a tight frame are seldom of use, and to refute them all can take a
  // hundred times as long as the rest.
  return frame.with_jumps_only_at(frame.region());
}

Setting with_room_for_lines(Setting setting, const Book& book, const Hypothesis& hypothesis,
                            Fit fit) {
  if (hypothesis.goal.is_tactical()) return setting;
  for (PointSet before; before != setting.also_playable;) {
    before = setting.also_playable;
    const Task task = first_frame(setting, hypothesis, fit).task(setting.to_play, Fence::attacker);
    setting.also_playable |= missing_liberties(task, book.start, {task.start, setting.board, {}});
  }
  return setting;
}

}  // namespace tsumego::verify

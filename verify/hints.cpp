#include "verify/hints.h"

#include <algorithm>

#include "solver/analysis/first_frame.h"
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

Setting marking(Setting setting, const Reading& reading) {
  setting.named = {};
  setting.marked = reading.targets;
  return setting;
}

}  // namespace

Setting first_setting(Setting setting, const Book& book) {
  setting.also_playable |= near_fight(setting.board, book.played);
  setting.capturable |= book.captured;
  // Left alone, the analysis would look for stones whose fate is open, which this book denies.
  if (book.goal.status && !setting.names_target() && setting.region.empty()) {
    const std::vector<Reading> all = readings(setting);
    if (!all.empty()) return marking(setting, all.front());
  }
  return setting;
}

std::vector<Setting> other_settings(const Setting& given, const Book& book, const Reading& tried) {
  const Setting first = first_setting(given, book);
  std::vector<Setting> result;
  // To win a race is more than to live.
  if (tried.is_race(given.board) && !given.defender) {
    result.emplace_back(marking(first, tried)).defender = opponent(tried.defender);
  }
  if (given.names_target()) return result;

  Setting hinted = given;
  hinted.prizes = book.prizes;
  for (const Reading& reading : readings(hinted)) {
    const bool denies_status =
        book.goal.status &&
        (reading.is_part || (book.goal.defender && reading.defender != tried.defender));
    const bool is_at_large =
        !reading.is_part && !Frame(given.board, reading, Fit::usual).shuts_in();
    if (!denies_status && !is_at_large && reading.targets != tried.targets &&
        std::ranges::count(result, reading.targets, &Setting::marked) == 0)
      result.push_back(marking(first, reading));
  }
  return result;
}

Setting with_room_for_lines(Setting setting, const Book& book, const Reading& reading, Fit fit) {
  for (PointSet before; before != setting.also_playable;) {
    before = setting.also_playable;
    const Task task = first_frame(setting, reading, fit).task(setting.to_play, Fence::attacker);
    setting.also_playable |= missing_liberties(task, book.start, {task.start, setting.board, {}});
  }
  return setting;
}

}  // namespace tsumego::verify

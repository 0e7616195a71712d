#include "app/report/figures/captions.h"

#include <fmt/format.h>

#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/text.h"
#include "solver/explain/ko.h"

namespace tsumego {
namespace {

std::string ko_caption(const Task& task, Value value, std::string name) {
  name.front() = to_upper(name.front());
  return fmt::format("{}, for which {} needs {}.", name, color_name(task.color(value.needs())),
                     value.threats() == 1 ? "a threat" : "threats");
}

}  // namespace

std::string goal_caption(const Task& task, Value value, bool needs_move) {
  const Side side = task.side(task.start.mover);
  const std::string_view player = color_name(task.start.mover);
  const std::string_view role = side == Side::defender ? "defend" : "attack";
  if (!needs_move)
    return fmt::format("{} to {}, or to play elsewhere if no move matters.", player, role);
  if (!loses_outright(opponent(side), value))
    return fmt::format("{} to {}. Find the best result.", player, role);
  if (task.goal.kind == GoalKind::race && side == Side::attacker)
    return fmt::format("{} to win the capturing race.", player);
  return fmt::format("{} to {}.", player, aim_text(task.goal, side));
}

std::string value_caption(const Task& task, Value value) {
  if (value.outcome() == Outcome::ko) return ko_caption(task, value, "ko");
  if (task.goal.kind == GoalKind::race && value == Value::dead())
    return fmt::format("{} wins the race.", color_name(opponent(task.defender)));
  return value_text(value, task.defender, task.goal) + '.';
}

std::string result_caption(Grader& grader, const Situation& situation, Value value) {
  const Task& task = grader.task();
  if (value.outcome() == Outcome::seki && !task.goal.is_tactical()) {
    const Survival by = tell_survival(grader, continuation(grader, situation, value));
    return value_text(value, task.defender, by) + '.';
  }
  if (value.outcome() == Outcome::ko) {
    const std::optional<KoStory> ko =
        tell_ko(grader, continuation(grader, situation, value).end, value);
    // Otherwise the ko on the board is not the one that decides.
    const bool fits = ko && (ko->kind != KoKind::direct ||
                             (value.threats() == 1 && task.side(ko->takes_first) != value.needs()));
    if (fits) return ko_caption(task, value, fmt::format("{} ko", ko_kind_name(ko->kind)));
  }
  return value_caption(task, value);
}

bool is_same_result(Value a, Value b) {
  return a.outcome() == b.outcome() && (a.outcome() != Outcome::ko || a.needs() == b.needs());
}

}  // namespace tsumego

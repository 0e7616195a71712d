#include "app/report/figures/captions.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/report/wording.h"
#include "problems/point_names.h"
#include "problems/text.h"
#include "solver/explain/ko.h"
#include "solver/status/anatomy.h"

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
  if (task.goal.kind == GoalKind::race && (side == Side::attacker || task.goal.is_tactical()))
    return fmt::format("{} to win the capturing race.", player);
  return fmt::format("{} to {}.", player, aim_text(task.goal, side));
}

std::string value_caption(const Task& task, Value value) {
  if (value.outcome() == Outcome::ko) return ko_caption(task, value, "ko");
  // Between walls, to live is not always to take the other stones.
  if (task.goal.kind == GoalKind::race && (value == Value::dead() || task.goal.is_tactical())) {
    const bool wins = (value == Value::dead()) != (task.start.mover == task.defender);
    return fmt::format("{} {} the race.", color_name(task.start.mover), wins ? "wins" : "loses");
  }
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

std::string reason_caption(const Task& task, const LinePosition& end, Value value) {
  const bool lives = value == Value::alive();
  if (task.goal.kind != GoalKind::life || (!lives && value != Value::dead())) return {};
  const std::string_view owner = color_name(task.defender);
  const PointSet& own = end.shown.stones(task.defender);
  if (end.situation.targets.empty()) return fmt::format("{} is captured.", owner);
  if (lives && end.situation.targets.flooded(own).intersects(task.safe))
    return fmt::format("{} links up, and lives.", owner);
  const std::vector<EyeSpace> eyes = eyes_at(task, end, value);
  const auto count = [&](EyeKind kind) { return std::ranges::count(eyes, kind, &EyeSpace::kind); };
  const auto whole = count(EyeKind::real) + count(EyeKind::dead_shape);
  if (lives) {
    return fmt::format("{} has {}, and lives.", owner,
                       whole >= 2   ? "two eyes"
                       : whole == 1 ? "one eye and is sure of another"
                                    : "room for two eyes");
  }
  const bool is_read_out = count(EyeKind::roomy) + count(EyeKind::unfinished) == 0;
  const std::string_view lack = !is_read_out || eyes.empty()     ? "can't make two eyes"
                                : count(EyeKind::dead_shape) > 0 ? "is left with a dead shape"
                                : whole == 0                     ? "has no real eye"
                                : count(EyeKind::false_eye) > 0 ? "has one real eye and a false one"
                                                                : "has only one eye";
  return fmt::format("{} {}, and dies.", owner, lack);
}

std::string refutation_caption(const Task& task, const LinePosition& before,
                               const LinePosition& after, std::optional<Move> answer) {
  const Color student = after.situation.mover;
  const Move reply = after.line.back();
  const bool captures = before.shown.stones(student) != after.shown.stones(student);
  const std::string_view deed = reply.is_pass()                    ? "plays elsewhere with"
                                : captures                         ? "captures at"
                                : reply != answer                  ? "answers at"
                                : task.goal.kind == GoalKind::life ? "takes the vital point at"
                                                                   : "takes the key point at";
  return fmt::format("After {}, {} {} {}.", before.line.size(), color_name(opponent(student)), deed,
                     after.line.size());
}

bool is_same_result(Value a, Value b) {
  return a.outcome() == b.outcome() && (a.outcome() != Outcome::ko || a.needs() == b.needs());
}

}  // namespace tsumego

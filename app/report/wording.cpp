#include "app/report/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "problems/point_names.h"

namespace tsumego {
namespace {

/// Such as "Black needs 1 threat".
std::string threats_text(Value ko, Color defender) {
  const Color needs = ko.needs() == Side::defender ? defender : opponent(defender);
  return fmt::format("{} needs {} threat{}", color_name(needs), ko.threats(),
                     ko.threats() == 1 ? "" : "s");
}

std::string_view survival_text(std::optional<Survival> by) {
  if (by == Survival::double_ko) return "by double ko";
  return by == Survival::repetition ? "by repetition" : "in seki";
}

std::string ko_name(const std::optional<KoStory>& story) {
  if (!story) return "ko";
  return fmt::format("{} ko", ko_kind_name(story->kind));
}

/// What the first player brings about, such as "kills".
std::string deed(const Solution& solution) {
  const Explanation& explanation = solution.explanation;
  const Color defender = solution.task->defender;
  const Outcome outcome = solution.bounds.least.outcome();
  if (solution.captures.value_or(false) && solution.situation.mover == defender) {
    return "wins the capturing race";
  }
  if (const Goal& goal = solution.task->goal; goal.is_tactical() && outcome != Outcome::ko) {
    const bool wins_race = goal.kind == GoalKind::race && outcome == Outcome::dead;
    return wins_race
               ? "wins the capturing race"
               : fmt::format("{}s", aim_text(goal, solution.task->side(solution.situation.mover)));
  }
  if (outcome == Outcome::dead) return "kills";
  if (outcome == Outcome::alive) return "lives";
  if (outcome == Outcome::ko) {
    const std::string name = ko_name(explanation.ko);
    return fmt::format("gets {} {}", name.starts_with('a') ? "an" : "a", name);
  }
  const std::string_view how = survival_text(explanation.by);
  if (solution.situation.mover == defender) return fmt::format("lives {}", how);
  if (explanation.by.value_or(Survival::seki) == Survival::seki) return "makes a seki";
  return fmt::format("leaves {} only life {}", color_name(defender), how);
}

std::string ko_details(const Solution& solution) {
  const Value value = solution.bounds.least;
  if (value.outcome() != Outcome::ko) return {};
  const std::optional<KoStory>& story = solution.explanation.ko;
  return fmt::format(
      " {}{} to win it.",
      story ? fmt::format("{} takes first, and ", color_name(story->takes_first)) : "",
      threats_text(value, solution.task->defender));
}

/// Such as "at best ko, Black needs 1 threat". Empty if nothing is proved.
std::string bounds_text(Bounds bounds, const Task& task) {
  const Color defender = task.defender;
  const auto [least, most] = bounds;
  if (least == most) return value_text(least, defender, task.goal);
  std::string text;
  if (least != Value::dead()) {
    text = fmt::format("at worst for {}, {}", color_name(defender),
                       value_text(least, defender, task.goal));
  }
  if (most != Value::alive()) {
    text += fmt::format("{}at best for {}, {}", text.empty() ? "" : "; ", color_name(defender),
                        value_text(most, defender, task.goal));
  }
  return text;
}

std::string unknown_text(const Solution& solution) {
  if (solution.unknown != UnknownReason::time || !solution.task) {
    return "Unknown. " + (solution.remark.empty() ? "Time ran out." : solution.remark);
  }
  std::string text = "Unknown. Time ran out.";
  const std::string proved = bounds_text(solution.bounds, *solution.task);
  if (!solution.remark.empty()) text += ' ' + solution.remark;
  if (!proved.empty()) text += fmt::format(" Proved so far: {}.", proved);
  const Board& board = solution.situation.board;
  if (const std::optional<Likely>& likely = solution.likely; likely && solution.promising) {
    constexpr std::array<std::string_view, 4> ends{"dies", "fights a ko", "lives in seki", "lives"};
    text += fmt::format(
        " A guess, not proved: {} {} after {} (odds of {:.0f}% that this is a best move).",
        color_name(solution.task->defender), ends[static_cast<int>(likely->outcome)],
        move_name(*solution.promising, board), 100 * likely->odds);
  } else if (solution.promising) {
    text += fmt::format(" {} looks best, but that is not proved.",
                        move_name(*solution.promising, board));
  }
  return text;
}

std::string_view place_name(const Board& board, const PointSet& stones) {
  constexpr int near = 2;
  bool across = false;
  bool down = false;
  for (const Point stone : stones) {
    across = across || std::min(stone.x, board.width() - 1 - stone.x) <= near;
    down = down || std::min(stone.y, board.height() - 1 - stone.y) <= near;
  }
  if (across && down) return "corner";
  return across || down ? "side" : "centre";
}

bool is_hopeless(const Solution& solution) {
  const bool defends = solution.situation.mover == solution.task->defender;
  return solution.bounds.least == (defends ? Value::dead() : Value::alive());
}

std::string fence_text(const Solution& solution) {
  if (solution.frame == FrameKind::closed) return {};
  if (const Goal& goal = solution.task->goal; goal.is_tactical()) {
    if (solution.frame == FrameKind::assumed) return horizon_text(goal);
    return (solution.task->start.board.empty_points() - solution.task->region).empty()
               ? "This holds on the whole board."
               : "This holds in the region.";
  }
  if (solution.frame == FrameKind::independent) {
    return "The wall has gaps, but the result is the same whoever holds the outside.";
  }
  const Color defender = solution.task->defender;
  const Color holder = solution.fence_holder == Fence::defender ? defender : opponent(defender);
  const bool shares_fence = solution.shares_fence();
  const std::string text =
      shares_fence ? fmt::format(
                         "This assumes that {} is safe past the end of the wall, and that {} holds "
                         "the rest of the outside.",
                         color_name(defender), color_name(opponent(defender)))
                   : fmt::format("The wall has gaps, and this assumes that {} holds the outside.",
                                 color_name(holder));
  const std::string other = bounds_text(other_bounds(solution), *solution.task);
  return fmt::format("{} If {} holds {}{}.", text, color_name(opponent(holder)),
                     shares_fence ? "all of it" : "it",
                     other.empty() ? ", nothing is proved" : ": " + other);
}

}  // namespace

std::string_view outcome_name(Outcome outcome) {
  constexpr std::array<std::string_view, 4> names{"dead", "ko", "seki", "alive"};
  return names[static_cast<int>(outcome)];
}

std::string_view ko_kind_name(KoKind kind) {
  constexpr std::array<std::string_view, 5> names{"direct", "two-stage", "approach",
                                                  "ten-thousand-year", "double"};
  return names[static_cast<int>(kind)];
}

std::string value_text(Value value, Color defender, std::optional<Survival> by) {
  const std::string_view name = color_name(defender);
  if (value.outcome() == Outcome::ko) return fmt::format("ko, {}", threats_text(value, defender));
  if (value.outcome() == Outcome::seki) {
    // Only the main line tells a seki from a double ko.
    return by ? fmt::format("{} lives {}", name, survival_text(by))
              : fmt::format("{} survives without two eyes", name);
  }
  return fmt::format("{} {}", name, value == Value::dead() ? "dies" : "lives");
}

std::string value_text(Value value, Color defender, const Goal& goal, std::optional<Survival> by) {
  if (!goal.is_tactical() || value.outcome() == Outcome::ko) return value_text(value, defender, by);
  const bool connects = goal.kind == GoalKind::connect;
  return fmt::format("{} {}", color_name(defender),
                     value == Value::dead() ? (connects ? "is cut" : "is captured")
                                            : (connects ? "connects" : "escapes"));
}

std::string_view aim_text(const Goal& goal, Side side) {
  const bool defends = side == Side::defender;
  if (!goal.is_tactical()) return defends ? "live" : "kill";
  if (goal.kind == GoalKind::connect) return defends ? "connect" : "cut";
  return defends ? "escape" : "capture";
}

std::string horizon_text(const Goal& goal) {
  return goal.kind == GoalKind::connect
             ? fmt::format("This counts stones as cut once they are {} moves apart.", goal.horizon)
             : fmt::format(
                   "This counts a chain as escaped once it has {} liberties, or fewer after a long "
                   "run.",
                   goal.horizon);
}

std::string verdict_text(const Solution& solution) {
  if (solution.unknown) return unknown_text(solution);
  const Explanation& explanation = solution.explanation;
  const Value value = solution.bounds.least;
  const Color defender = solution.task->defender;
  const std::string_view mover = color_name(solution.situation.mover);
  if (is_hopeless(solution)) {
    return fmt::format(
        "No solution. {} to play can't {}.", mover,
        aim_text(solution.task->goal, solution.task->side(solution.situation.mover)));
  }
  if (explanation.settled || explanation.best.empty()) {
    const std::string result =
        value.outcome() == Outcome::ko
            ? fmt::format("it is {}", ko_name(explanation.ko))
            : value_text(value, defender, solution.task->goal, explanation.by);
    return fmt::format("Already settled. Even if {} plays elsewhere, {}.{}", mover, result,
                       ko_details(solution));
  }
  return fmt::format("{} to play {} with {}.{}", mover, deed(solution),
                     move_name(explanation.best.front(), solution.situation.board),
                     ko_details(solution));
}

std::string short_verdict(const Solution& solution) {
  if (solution.unknown == UnknownReason::time) return "unknown: out of time";
  if (solution.unknown) return "unknown: not life and death";
  const Value value = solution.bounds.least;
  std::string text =
      value_text(value, solution.task->defender, solution.task->goal, solution.explanation.by);
  if (solution.captures.value_or(false)) {
    text = fmt::format("{} wins the race", color_name(solution.task->defender));
  }
  if (is_hopeless(solution)) {
    text += " anyway";
  } else if (solution.explanation.settled) {
    text += " as it is";
  }
  if (solution.frame == FrameKind::assumed) return text + " (assumed)";
  return solution.doubts.empty() ? text : text + " (if the wall holds)";
}

std::string reading_text(const Solution& solution) {
  const Task& task = *solution.task;
  const Color mover = solution.situation.mover;
  const PointSet& targets = task.start.targets;
  if (task.goal.kind == GoalKind::race) {
    return fmt::format("A capturing race; {} to play", color_name(mover));
  }
  const std::string stones = !task.goal.is_tactical()
                                 ? fmt::format("{} group", place_name(task.start.board, targets))
                             : targets.size() == 1 ? "stone"
                                                   : "stones";
  return fmt::format("{}'s {}; {} to {}{}", color_name(task.defender), stones, color_name(mover),
                     aim_text(task.goal, task.side(mover)),
                     !task.goal.any_target    ? ""
                     : mover == task.defender ? " with all of them"
                                              : " any of them");
}

Bounds other_bounds(const Solution& solution) {
  // Holding the fence never hurts.
  Bounds other = solution.other_bounds;
  if (solution.fence_holder == Fence::attacker) {
    other.least = std::min(other.most, std::max(other.least, solution.bounds.least));
  } else {
    other.most = std::max(other.least, std::min(other.most, solution.bounds.most));
  }
  return other;
}

std::string doubts_text(const Solution& solution) {
  const Board& board = solution.situation.board;
  const std::string_view defender = color_name(solution.task->defender);
  std::string text;
  const auto add = [&](Doubt::Subject subject, std::string_view phrase, bool names_points) {
    std::vector<Move> points;
    for (const Doubt& doubt : solution.doubts) {
      if (doubt.subject != subject) continue;
      points.emplace_back(doubt.points.empty() ? Move::pass() : Move(*doubt.points.begin()));
    }
    if (points.empty()) return;
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    std::erase(points, Move::pass());
    text.append(text.empty() ? "" : "; ").append(phrase);
    if (names_points && !points.empty()) text += " at " + moves_text(points, board, ", ");
  };
  add(Doubt::Subject::narrow, "in a frame of the usual size", false);
  add(Doubt::Subject::wall, "by attacking the wall", true);
  add(Doubt::Subject::edge, "along the edge", true);
  add(Doubt::Subject::room, "with more room", true);
  add(Doubt::Subject::several, "in a much wider frame", false);
  return text.empty() ? text
                      : fmt::format("Not read out: whether {} does better {}.", defender, text);
}

std::string assumption_text(const Solution& solution) {
  const std::string fence = fence_text(solution);
  const std::string doubts = doubts_text(solution);
  return fence + (fence.empty() || doubts.empty() ? "" : " ") + doubts;
}

}  // namespace tsumego

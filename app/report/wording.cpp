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

std::string likely_text(Outcome outcome, const Task& task) {
  if (outcome == Outcome::dead || outcome == Outcome::alive)
    return value_text(outcome == Outcome::dead ? Value::dead() : Value::alive(), task.defender,
                      task.goal);
  return fmt::format("{} {}", color_name(task.defender),
                     outcome == Outcome::ko ? "fights a ko" : "lives in seki");
}

std::string unknown_text(const Solution& solution) {
  std::string text = "Unknown. " + (solution.remark.empty() ? "Time ran out." : solution.remark);
  const bool has_bounds = solution.unknown == UnknownReason::time && solution.task;
  const std::string proved = has_bounds ? bounds_text(solution.bounds, *solution.task) : "";
  if (!proved.empty()) text += fmt::format(" Proved so far: {}.", proved);
  const Board& board = solution.situation.board;
  if (const std::optional<Likely>& likely = solution.likely;
      likely && has_bounds && solution.promising) {
    text +=
        fmt::format(" A guess, not proved: {} after {} (odds of {:.0f}% that this is a best move).",
                    likely_text(likely->outcome, *solution.task),
                    move_name(*solution.promising, board), 100 * likely->odds);
  } else if (solution.promising) {
    text += fmt::format(" {} looks best, but that is not proved (odds of {:.0f}%).",
                        move_name(*solution.promising, board), 100 * solution.odds);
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

/// The doubt that is likeliest to matter: they come in that order, but a place is plainer than a
/// frame's size.
const Doubt* main_doubt(const Verdict& verdict) {
  const auto has_place = [](const Doubt& doubt) { return !doubt.points.empty(); };
  const auto found = std::ranges::find_if(verdict.doubts, has_place);
  return found == verdict.doubts.end() ? nullptr : &*found;
}

/// Whether the defender gets his result by a way out, which is taken to make him safe.
bool needs_exit(const Verdict& verdict) {
  return verdict.fence_holder == Fence::defender && verdict.frame == FrameKind::assumed &&
         verdict.bounds.least > Value::dead();
}

/// Of these points, the one that the stones at stake reach first.
Point nearest(const Verdict& verdict, const PointSet& points) {
  PointSet reach = verdict.task->start.targets;
  while (!reach.intersects(points)) reach = reach.grown() & verdict.situation.board.points();
  return *(reach & points).begin();
}

std::string horizon_premise(const Goal& goal) {
  return goal.kind == GoalKind::connect
             ? fmt::format("stones are cut once they are {} moves apart", goal.horizon)
             : fmt::format(
                   "a chain has escaped once it has {} liberties, or fewer after a long run",
                   goal.horizon);
}

/// What a probable answer takes for granted, to follow "It assumes that".
std::string premise_text(const Verdict& verdict) {
  const Board& board = verdict.situation.board;
  const Task& task = *verdict.task;
  const std::string_view defender = color_name(task.defender);
  if (!verdict.rival.empty()) {
    const Point stone = *verdict.rival.begin();
    return fmt::format("this is the question, and not one about the stones at {}",
                       move_name(stone, board));
  }
  if (!verdict.is_provisional()) return "this is the question that the author meant";
  if (task.goal.is_tactical()) return horizon_premise(task.goal);
  const PointSet place = rests_on(verdict);
  const std::string at = place.empty() ? "" : " at " + move_name(*place.begin(), board);
  if (needs_exit(verdict)) return fmt::format("{} is safe once he gets out{}", defender, at);
  const Doubt* const doubt = main_doubt(verdict);
  if (doubt != nullptr && doubt->subject == Doubt::Subject::wall)
    return fmt::format("{} can't attack the wall{}", defender, at);
  return fmt::format("{} can't get out{}", defender, at);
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
  return fmt::format("This assumes that {}.", horizon_premise(goal));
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
  return solution.certainty == Certainty::probable
             ? fmt::format("{} (probable, {:.0f}%)", text, 100 * solution.odds)
             : text;
}

std::string question_text(const Solution& solution) {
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

PointSet rests_on(const Verdict& verdict) {
  if (verdict.certainty != Certainty::probable || !verdict.rival.empty() ||
      !verdict.is_provisional() || verdict.task->goal.is_tactical() ||
      verdict.task->start.targets.empty())
    return {};
  const Doubt* const doubt = main_doubt(verdict);
  const PointSet& points = doubt != nullptr && !needs_exit(verdict) ? doubt->points
                           : verdict.gaps.empty()                   ? verdict.fence
                                                                    : verdict.gaps;
  return points.empty() ? points : PointSet{nearest(verdict, points)};
}

std::string certainty_text(const Verdict& verdict) {
  if (verdict.certainty == Certainty::guess) return {};
  if (verdict.certainty == Certainty::probable) {
    return fmt::format("Probable ({:.0f}%). It assumes that {}.", 100 * verdict.odds,
                       premise_text(verdict));
  }
  if (verdict.frame == FrameKind::closed) return "Proved.";
  const Task& task = *verdict.task;
  if (!task.goal.is_tactical()) return "Proved, whoever holds the outside.";
  return (task.start.board.empty_points() - task.region).empty() ? "Proved on the whole board."
                                                                 : "Proved in the region.";
}

std::string remedy_text(const Verdict& verdict) {
  if (verdict.certainty != Certainty::probable) return {};
  if (!verdict.rival.empty() || !verdict.is_provisional())
    return "--target or --goal names the question.";
  const bool is_premise = verdict.task->goal.is_tactical() || needs_exit(verdict);
  return is_premise ? "" : "--thorough tries to prove that.";
}

}  // namespace tsumego

#include "app/report/figures/syllabus.h"

#include <algorithm>

#include "app/report/wording.h"
#include "solver/explain/difficulty.h"
#include "solver/explain/technique.h"

namespace tsumego {

std::string_view topic_of(const Solution& solution) {
  const Task& task = *solution.task;
  return task.goal.kind == GoalKind::race
             ? "race"
             : aim_text(task.goal, task.side(solution.situation.mover));
}

std::optional<bool> Syllabus::takes(const Solution& solution,
                                    std::optional<double> difficulty) const {
  if (is_empty()) return true;
  if (!solution.task) return false;
  if (levels && (!difficulty || level_of(*difficulty) < levels->first ||
                 level_of(*difficulty) > levels->second)) {
    return false;
  }
  if (topics.empty() && techniques.empty()) return true;
  if (solution.unknown) return std::nullopt;

  const auto is_topic = [&](std::string_view topic) {
    return topic == topic_of(solution) || topic == outcome_name(solution.bounds.least.outcome());
  };
  const auto is_wanted = [&](Sighting sighting) {
    return std::ranges::count(techniques, technique_names[static_cast<int>(sighting.technique)]) >
           0;
  };
  return (topics.empty() || std::ranges::any_of(topics, is_topic)) &&
         (techniques.empty() || std::ranges::any_of(find_techniques(solution), is_wanted));
}

}  // namespace tsumego

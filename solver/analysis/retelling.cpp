#include "solver/analysis/retelling.h"

#include <algorithm>

namespace tsumego {
namespace {

/// To capture a whole group that is proved to die is to kill it.
bool is_kill_behind(const Entrant& life, const Entrant& chase) {
  const Hypothesis& prey = chase.hypothesis();
  if (!prey.goal.is_tactical() || prey.goal.kind == GoalKind::connect ||
      !life.hypothesis().is_life_of_group() || life.hypothesis().targets != prey.targets)
    return false;
  const Evidence evidence = life.inquiry->conclude();
  return life.inquiry->is_problem() && evidence.kind() != FrameKind::assumed &&
         evidence.bounds == chase.inquiry->evidence().bounds && chase.agrees_with(life);
}

/// A race that is won on the open board needs no walls that are taken to be safe.
bool is_chase_behind(const Entrant& chase, const Entrant& race, const PointSet& rivals) {
  const Hypothesis& walled = race.hypothesis();
  return walled.goal.has_rival_targets() && chase.hypothesis().goal.is_tactical() &&
         chase.hypothesis().targets == (walled.targets & rivals) &&
         chase.inquiry->evidence().bounds.most == Value::dead() && chase.agrees_with(race);
}

}  // namespace

const Entrant& best_telling(const Setting& setting, const Entrant& chosen,
                            const std::vector<Entrant>& entrants) {
  if (!chosen.inquiry->is_problem()) return chosen;
  const PointSet& rivals = setting.board.stones(opponent(setting.to_play));
  const auto better = std::ranges::find_if(entrants, [&](const Entrant& other) {
    return other.inquiry->is_problem() &&
           ((!stated_tactic(setting) && is_kill_behind(other, chosen)) ||
            (!setting.names_fight() && is_chase_behind(other, chosen, rivals)));
  });
  return better == entrants.end() ? chosen : *better;
}

}  // namespace tsumego

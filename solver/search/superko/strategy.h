#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "solver/search/superko/guided_task.h"

namespace tsumego::superko {

/// Proves a win under superko by following the guide's strategy against every answer.
///
/// The loser is held to the simple ko rule alone, which only helps him. Each move of the winner is
/// shown to be new, by a point of the zone on which it differs from each earlier position. So the
/// proof stands whatever the loser plays outside the zone. docs/game.md has the argument.
class StrategyCheck {
 public:
  StrategyCheck(GuidedTask& guided, Side winner, bool full_life);

  /// False shows nothing. `seen` holds the positions that may not recur, and ends with this one.
  bool proves(const Situation& situation, const std::vector<Stones>& seen);

 private:
  struct Plan {
    PointSet zone;
    /// Where the winner may play, up to a move that makes all earlier positions unreachable. It
    /// can bring back only a position in which he has a stone on one of these points.
    PointSet plays;
  };
  struct KeptPlan {
    std::vector<bool> zone;
    std::vector<bool> plays;
    /// The earlier positions of that kind which the plan is known to avoid.
    std::vector<Stones> avoids;
    /// The last attempt in which no plan was found.
    int failed_in = 0;
  };
  /// A situation on the path. The positions before `since` can't recur.
  struct PathPosition {
    const Situation& situation;
    std::size_t since;
    int depth;
    /// The winner has just passed, so a pass would end play.
    bool waiting = false;
  };

  std::optional<Plan> follow(const PathPosition& node);
  std::optional<Plan> work_out(const PathPosition& node);
  std::optional<Plan> static_death(const PathPosition& node);
  std::optional<Plan> static_life(const PathPosition& node);
  std::optional<Plan> choose_move(const PathPosition& node, const Decision& advice);
  std::optional<Plan> play(const PathPosition& node, Move move);
  std::optional<Plan> answer_all(const PathPosition& node, const Decision& advice);
  /// Adds the answer to a move to `plan`. If it does nothing in that answer's zone, it is as good
  /// as any other move outside it, and `relevant` shrinks to the zone.
  bool answer(const PathPosition& node, Move move, Plan& plan, std::optional<PointSet>& relevant);
  /// Where the winner must answer when he passes after all other moves.
  PointSet waiting_zone(const Situation& situation) const;

  /// The earlier positions that a move on one of these points could bring back.
  std::vector<Stones> within_reach(const PathPosition& node, const PointSet& plays) const;
  /// The chain of the winner's last move, if it will never be captured.
  PointSet lasting_chain(const Situation& next, Point move) const;
  Question question() const { return {0, full_life_}; }

  GuidedTask& guided_;
  const Task& task_;
  Side winner_;
  Color color_;
  bool full_life_;
  std::vector<Stones> path_;
  std::unordered_map<std::string, KeptPlan> table_;
  int attempt_ = 0;
};

}  // namespace tsumego::superko

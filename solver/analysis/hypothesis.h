#pragma once

#include <vector>

#include "solver/setting.h"

namespace tsumego {

/// Where the defender gets out.
enum class Exits : std::uint8_t {
  /// Where he is proved to get past the end of the wall.
  as_found,
  /// The author took the wall to go on.
  nowhere,
  /// At every point of the fence: the problem is to reach the open board, or to prevent that.
  everywhere,
};

/// One way to take a position as a problem: whose stones are at stake, and which.
struct Hypothesis {
  Color defender = Color::black;
  /// The stones round which the fight turns. They include the targets.
  PointSet group;
  /// In a capturing race, stones of both colours.
  PointSet targets;
  /// The targets are only some stones of a group.
  bool is_part = false;
  /// It is a chain by itself, such as cutting stones or a wall that is in a race.
  bool is_remote = false;
  Goal goal{};
  Exits exits = Exits::as_found;

  /// The plain question, and none about a part, a way out or a tactic.
  bool is_life_of_group() const {
    return !goal.is_tactical() && !is_part && exits == Exits::as_found;
  }
  /// So an eye is made false.
  bool is_cut_at_one_point() const {
    return goal.kind == GoalKind::connect && (goal.span - targets).size() == 1;
  }
  /// Whether it has targets of both colours. Its frames have the goal that says so.
  bool is_race(const Board& board) const {
    return targets.intersects(board.stones(opponent(defender)));
  }
};

/// The chains of stones of one colour, the largest first, and in one order however the board is
/// turned.
std::vector<PointSet> chains_of(const Board& board, const PointSet& stones);

/// The group's stones without the strays that a player would give up or look past.
Hypothesis read_group(const Board& board, const PointSet& group);

/// With the strays and the neighbouring groups that stand in the region, and are shut in too.
Hypothesis with_neighbours(const Board& board, Hypothesis hypothesis, const PointSet& region);

/// The hypotheses that the setting allows, the likeliest first. Throws RequestError.
std::vector<Hypothesis> hypotheses(const Setting& setting);

}  // namespace tsumego

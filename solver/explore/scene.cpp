#include "solver/explore/scene.h"

namespace tsumego {

PointSet scene_of_fight(const Task& task, const Situation& situation) {
  if (!task.goal.is_tactical()) return task.region;
  const Board& board = situation.board;
  const PointSet targets = situation.targets.flooded(board.stones(task.defender));
  PointSet near = (targets | situation.targets).grown().grown().grown();
  const PointSet& others = board.stones(opponent(task.defender));
  for (const PointSet& chain : targets.grown().flooded(others).components()) {
    if (board.liberties(chain).size() <= 2) near |= chain.grown();
  }
  return near & task.region;
}

}  // namespace tsumego

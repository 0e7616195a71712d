#include "solver/search/superko/zone.h"

namespace tsumego::superko {
namespace {

/// Adds each chain of `stones` that the zone touches, and one of its `liberties` if it needs one.
void add_chains(const PointSet& stones, const PointSet& liberties, const PointSet& exempt,
                PointSet& zone) {
  PointSet chains = zone.flooded(stones);
  zone |= chains;
  chains -= ((zone & liberties).grown() | exempt).flooded(chains);
  while (!chains.empty()) {
    const PointSet liberty{*(chains.grown() & liberties).begin()};
    zone |= liberty;
    chains -= liberty.grown().flooded(chains);
  }
}

PointSet beside_safe(const Task& task, const Board& board, Color color) {
  return (task.safe & board.stones(color)).grown();
}

}  // namespace

PointSet closed_zone(const GuidedTask& guided, const Situation& situation, Side winner,
                     PointSet zone) {
  const Task& task = guided.task();
  const Board& board = situation.board;
  const PointSet empty = board.empty_points() & task.region;
  for (const Color color : {Color::black, Color::white}) {
    PointSet exempt = beside_safe(task, board, color);
    // To capture the last target early is only to win sooner.
    if (winner == Side::attacker && color == task.defender) {
      exempt |= guided.only_target_chain(situation);
    }
    add_chains(board.stones(color) & task.region, empty, exempt, zone);
  }
  return zone;
}

PointSet footprint(const Task& task, Point move, const PointSet& captured) {
  PointSet points = captured.grown();
  points.insert(move);
  if (captured.size() == 1) points |= PointSet{move}.grown();
  return points & task.region;
}

PointSet suicide_zone(const GuidedTask& guided, const Situation& situation, Point move) {
  const Task& task = guided.task();
  const Board& board = situation.board;
  const Color other = opponent(situation.mover);
  const PointSet stone{move};
  PointSet zone = stone.flooded(board.stones(situation.mover) | stone).grown() & task.region;
  add_chains(stone.grown().flooded(board.stones(other) & task.region),
             (board.empty_points() & task.region) - stone, beside_safe(task, board, other), zone);
  return zone;
}

std::optional<PointSet> zone_without_ko(const GuidedTask& guided, const Situation& situation,
                                        PointSet zone) {
  const Task& task = guided.task();
  const Board& board = situation.board;
  const Color attacker = opponent(task.defender);
  const PointSet& own = board.stones(attacker);
  const PointSet safe = guided.safe_stones(board, attacker) | (task.safe & own);
  const PointSet area = guided.targets(situation).flooded(task.region - safe);
  const PointSet ways_out = safe.grown();
  const PointSet lasting = guided.only_target_chain(situation);
  for (const Point stone : area& own) {
    const PointSet around = PointSet{stone}.grown() & task.region;
    if ((around & own).size() > 1) continue;
    zone |= around;
    // A stone is not lost in a ko if it has two ways out, or whatever takes it joins a chain.
    const PointSet liberties = around & board.empty_points();
    if ((liberties & ways_out).size() >= 2) continue;
    const PointSet chains = lasting | around.flooded(board.stones(task.defender));
    if (!(liberties - chains.grown()).empty()) return std::nullopt;
  }
  return zone;
}

PointSet zone_of_life(const Task& task, const Board& board, const PointSet& living) {
  const PointSet rest = task.region - living;
  const PointSet far = (board.empty_points() & rest) - living.grown();
  return living | (rest - far.flooded(rest));
}

}  // namespace tsumego::superko

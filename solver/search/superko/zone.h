#pragma once

#include <optional>

#include "solver/search/superko/guided_task.h"

// Relevance zones on the rules board. A strategy's zone is a set of points such that the strategy
// works in every position with the same stones there, whatever the loser plays outside it.
namespace tsumego::superko {

/// Grows `zone` until no move outside it can capture a stone in it.
PointSet closed_zone(const GuidedTask& guided, const Situation& situation, Side winner,
                     PointSet zone);
/// The points that make a move capture the same stones, and start the same ko.
PointSet footprint(const Task& task, Point move, const PointSet& captured);
/// The points that make a suicide one.
PointSet suicide_zone(const GuidedTask& guided, const Situation& situation, Point move);
/// Widens the zone of a static proof of death so that the defender never gets to take a ko first.
/// The attacker might have no move to wait with, and his pass would end play. Nothing if the
/// defender might get there anyway.
std::optional<PointSet> zone_without_ko(const GuidedTask& guided, const Situation& situation,
                                        PointSet zone);
/// Living stones with their eyes.
PointSet zone_of_life(const Task& task, const Board& board, const PointSet& living);

}  // namespace tsumego::superko

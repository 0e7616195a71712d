#pragma once

#include "solver/certificate/contest_rules.h"

// Works out, backwards from the ends, how much of a position a node has to show. The checker plays
// forwards, so a mistake here can only get a proof refused.
namespace tsumego::certificate {

/// What a node needs of its position.
struct Needs {
  PointSet zone;
  /// The winner's targets that it relies on.
  PointSet kept;
  int threats = -max_threats;

  Needs& operator|=(const Needs& other);
  friend bool operator==(const Needs&, const Needs&) = default;
};

/// Grows the zone until it shows a liberty of each of this colour's stones in it.
void protect(const ContestRules& rules, const GameState& position, Color color, PointSet& zone);

/// Turns what is needed after a move into what is needed before it.
Needs before_move(const ContestRules& rules, const GameState& before, Move move,
                  const GameState& after, Needs needs);

/// Grows the zone until it shows that the mover's stone on this point would be suicide.
void keep_illegal(const ContestRules& rules, const GameState& position, Point point,
                  PointSet& zone);

/// Drops as many of the `optional` points from the zone as it can while `holds` stays true of it.
template <class Predicate>
PointSet pared(PointSet zone, const PointSet& optional, Predicate holds) {
  for (const Point point : optional) {
    zone.erase(point);
    if (!holds(zone)) zone.insert(point);
  }
  return zone;
}

}  // namespace tsumego::certificate

#pragma once

#include <optional>

#include "solver/certificate/zones.h"

// Finds where the checker's own rules apply, and how little they need to see.
namespace tsumego::certificate {

struct Leaf {
  proof::Rule rule = proof::Rule::end;
  Needs needs;
};

/// For a position with the loser to move. A siege with empty points in its zone proves nothing
/// until the moves there are answered.
std::optional<Leaf> find_leaf(const ContestRules& rules, const GameState& position);

/// Grows the zone until it shows that the defender doesn't have full life yet.
void show_no_life(const ContestRules& rules, const GameState& position, PointSet& zone);

/// Grows the zone until it shows that the loser has not won at a tactical goal's horizon or link.
void show_game_open(const ContestRules& rules, const GameState& position, PointSet& zone);

/// A guess at how far the attacker is from a leaf. Only differences count.
int distance_to_siege(const ContestRules& rules, const GameState& position);

}  // namespace tsumego::certificate

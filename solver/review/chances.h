#pragma once

#include <vector>

#include "solver/review/screening.h"

namespace tsumego {

/// A step at which the screening suspects a mistake.
struct Suspect {
  Passage passage;
  bool is_local = false;
  bool is_waste = false;
  /// The move was needed for another group.
  bool had_other_fight = false;
};

/// One player's suspects while one chance stays open, the most telling first.
using Chance = std::vector<Suspect>;

/// Leaves out what a player does on purpose: sacrifices, ko threats and forcing moves.
std::vector<Chance> chances_of(const PlayedGame& game, const std::vector<Screening>& screenings);

}  // namespace tsumego

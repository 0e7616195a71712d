#pragma once

#include "proof/pattern.h"

// What a pattern shows in a game of capture or connection. docs/proofs.md argues each rule.
namespace tsumego::proof {

/// Whether the targets have surely escaped or linked up, or for the attacker, are surely cut.
bool is_tactical_end(const Contest& contest, const Pattern& pattern);

/// Whether the loser could have won already, other than by capturing the winner's targets.
bool may_have_lost(const Contest& contest, const Pattern& pattern);

}  // namespace tsumego::proof

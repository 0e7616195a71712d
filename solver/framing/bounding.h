#pragma once

#include "solver/framing/setting.h"
#include "solver/framing/trial.h"

namespace tsumego {

/// What became of a result behind the attacker's fence when the defender got the fence instead.
struct Bounding {
  FrameKind kind;
  /// The frame as widened where the defender's proofs leaned on the fence.
  Frame widest;
  Bounds other;
};

/// Takes a trial with the attacker's fence and an exact value. If the attacker keeps the outcome,
/// but only with another first move, `trial` becomes the one that has that move.
Bounding bound_from_above(Workshop& workshop, Trial& trial, int most_widenings);

/// Repeats the trial in a frame that takes less for granted. If the defender does better there, or
/// the attacker needs another move, and it is still a problem, `trial` becomes that one.
void challenge(Workshop& workshop, Trial& trial, const Frame& doubtful);

}  // namespace tsumego

#pragma once

#include <string>

#include "diagrams/study.h"
#include "problems/problem.h"
#include "solver/review/review.h"

// A mistake that is no waste, handed back as a problem.
namespace tsumego {

/// With only the stones round the fight, the right line, and the move of the game as the wrong one.
std::string problem_sgf(Engine& engine, const Problem& game, const Misplay& mistake);

/// If it `is_playable`, it also works out a reply to every move that a student may try.
diagrams::Study study_of(Engine& engine, const Problem& game, const Misplay& mistake,
                         bool is_playable);

}  // namespace tsumego

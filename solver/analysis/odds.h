#pragma once

#include <optional>

#include "solver/analysis/evidence.h"
#include "solver/analysis/predictor.h"
#include "solver/clues.h"

// How likely a move is the one that the author meant. scripts/fit-weights fits both models.
namespace tsumego {

/// For a proved value. `support` is the share of the odds that goes to questions with its move.
Clues answer_clues(const Evidence& evidence, float support, std::size_t solutions, bool is_given);
/// What its premises alone tell.
Clues premise_clues(FrameKind frame, bool has_doubts, Value value);
double odds_of_answer(const Clues& clues);
/// The same, but any of a few solutions will do.
double odds_of_solving(Clues clues);

/// Without a forecast, the move is proved for some question, or there is none.
Clues guess_clues(float support, const std::optional<Forecast>& forecast, bool is_suspect);
double odds_of_guess(const Clues& clues);

}  // namespace tsumego

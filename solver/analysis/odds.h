#pragma once

#include <optional>

#include "solver/analysis/evidence.h"
#include "solver/analysis/predictor.h"
#include "solver/clues.h"

// How likely a move is the one that the author meant. scripts/fit-weights fits both models.
namespace tsumego {

/// What speaks for a proved move as the author's, beside its proof.
struct Backing {
  /// The share of the odds that goes to questions with its move.
  float support = 1;
  std::size_t solutions = 1;
  /// The question's odds by the stones alone. Empty if the user or the file gives it.
  std::optional<float> prior{};
  /// The hunch's share for the solutions, if it has ideas.
  std::optional<float> hunch{};
  /// The best chance that the reader gives another first move, if it was asked.
  std::optional<float> rival{};
};

Clues answer_clues(const Evidence& evidence, const Backing& backing);
/// What its premises alone tell.
Clues premise_clues(FrameKind frame, bool has_doubts, Value value);
double odds_of_answer(const Clues& clues);
/// The same, but any of a few solutions will do.
double odds_of_solving(Clues clues);

/// Without a forecast, the move is proved for some question, or is a hunch, or there is none.
Clues guess_clues(float support, const std::optional<Forecast>& forecast);
double odds_of_guess(const Clues& clues);

}  // namespace tsumego

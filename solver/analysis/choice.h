#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/analysis/scheduler.h"
#include "solver/clues.h"

namespace tsumego {

/// The question that a position is taken to ask, with its value.
struct Choice {
  /// Why a value that is proved in its frame is not given as the answer.
  enum class Withheld : std::uint8_t {
    no,
    /// The reader expects the defender to do better in a wider frame.
    suspect,
    /// Moving first is not seen to matter, but it may in a wider frame or for other stones.
    idle,
    /// The author has more likely meant another question.
    unlikely,
  };

  /// Empty if nothing is at stake.
  std::optional<Evidence> evidence;
  Withheld withheld = Withheld::no;
  /// Whether moving first was looked at, and proved to matter.
  bool is_problem = false;
  /// What the odds of the answer, or else of the guess, are worked out from.
  Clues clues{};
  /// The likeliest other question, if it is likely and has another answer or none yet.
  std::optional<Hypothesis> rival{};
  /// Another group that makes a problem too, in another part of the board.
  std::optional<OtherQuestion> also{};
  /// The solution to name, if the proof's own move won't do.
  std::optional<Move> move{};
  /// For when no answer comes of it: the likeliest move, and the reader's view if it is the
  /// reader's.
  std::optional<Move> guess{};
  std::optional<Forecast> forecast{};
};

/// Throws RequestError.
Choice choose(Analysis& analysis, ChoiceLimits limits);

/// A candidate after its first turns, for fitting the weights.
struct WeighedQuestion {
  Hypothesis hypothesis;
  Clues clues;
  std::vector<Move> moves;
  bool is_dismissed = false;
};
std::vector<WeighedQuestion> weigh_questions(Analysis& analysis);

}  // namespace tsumego

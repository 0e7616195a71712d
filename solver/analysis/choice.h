#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/clues.h"

namespace tsumego {

struct ChoiceLimits {
  /// For the whole problem.
  std::uint64_t nodes = 0;
  /// Whether it goes on until the deadline, when those are spent.
  bool insists = true;
  /// Whether it also runs searches that are foreseen to end without a result.
  bool is_thorough = false;
};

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

/// Gives each turn at the search to the candidate where it is likeliest to change the answer.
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

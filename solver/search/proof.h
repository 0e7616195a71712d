#pragma once

#include <algorithm>
#include <cstdint>

#include "solver/value.h"

namespace tsumego {

/// Moves of the search are points of the window, or one of these.
inline constexpr int pass_move = 4094;
inline constexpr int no_move = 4095;

/// What a finished proof shows, which is often more than was asked.
struct Proof {
  Side winner = Side::defender;
  /// It doesn't rely on endless play, so it holds for survival and for full life alike.
  bool finite = true;
  /// The threats, signed as in Question, up to which the defender wins or from which the attacker.
  std::int8_t limit = 0;
  std::uint16_t move = no_move;
  float size = 1;

  /// A win whatever the threats.
  static constexpr Proof outright(Side winner) {
    return {winner, true,
            winner == Side::defender ? std::int8_t{max_threats} : std::int8_t{-max_threats}};
  }

  constexpr bool answers(Question question) const {
    return winner == Side::defender ? question.threats <= limit && (finite || !question.full_life)
                                    : question.threats >= limit && (finite || question.full_life);
  }
  constexpr bool implies(const Proof& other) const {
    return winner == other.winner && (finite || !other.finite) &&
           (winner == Side::defender ? limit >= other.limit : limit <= other.limit);
  }
  /// Claims no more than `threats`.
  constexpr void weaken_to(int threats) {
    limit = static_cast<std::int8_t>(winner == Side::defender ? std::min<int>(limit, threats)
                                                              : std::max<int>(limit, threats));
  }
  /// Turns the proof after a ko was taken back into one before `spender` paid the threat.
  constexpr void refund_threat(Side spender) {
    if (spender == winner) weaken_to(0);
    const int before = limit + (spender == Side::attacker ? 1 : -1);
    limit = static_cast<std::int8_t>(std::clamp(before, -max_threats, max_threats));
  }

  /// A tactical goal has no seki, and it is all one how it is won.
  constexpr Bounds bounds(bool is_tactical = false) const {
    const bool is_full = finite || is_tactical;
    if (winner == Side::attacker) {
      return {Value::dead(), is_full ? Value::surviving(limit).below() : Value::seki()};
    }
    const bool full_life = is_full && limit == max_threats;
    return {full_life ? Value::alive() : Value::surviving(limit), Value::alive()};
  }
};

/// The side that wins if play never ends.
constexpr Side endless_winner(Question question) {
  return question.full_life ? Side::attacker : Side::defender;
}

constexpr bool holds_threat(Side side, Question question) {
  return side == Side::attacker ? question.threats > 0 : question.threats < 0;
}

/// Whether the mover's pass has to be searched. It can't help the side that must make progress,
/// except to lift a ban, or to make the defender give up his threats.
constexpr bool pass_matters(Side mover, bool banned, Question question) {
  return banned || mover == endless_winner(question) ||
         (question.threats < 0 && !question.full_life);
}

/// The search has no quiet pass. If the defender passes with no ban standing, the attacker can
/// always pass back, so it comes to the same if the defender loses his threats at once.
constexpr bool pass_forfeits(Side mover, bool banned, Question question) {
  return mover == Side::defender && !banned && question.threats < 0;
}

/// The threats that are left after a move.
constexpr Question question_after(Side mover, bool banned, Question question, bool passes,
                                  bool retakes_ko) {
  if (retakes_ko) question.threats += mover == Side::attacker ? -1 : 1;
  if (passes && pass_forfeits(mover, banned, question)) question.threats = 0;
  return question;
}

/// Proof and disproof number of an open node, seen by one side.
struct Effort {
  float to_win = 1;
  float to_lose = 1;

  constexpr Effort for_opponent() const { return {to_lose, to_win}; }
};

}  // namespace tsumego

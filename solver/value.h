#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace tsumego {

inline constexpr int max_threats = 5;

enum class Side : std::uint8_t { attacker, defender };

constexpr Side opponent(Side side) {
  return side == Side::attacker ? Side::defender : Side::attacker;
}

enum class Outcome : std::uint8_t { dead, ko, seki, alive };

/// One game with a winner: who holds how many ko threats, and what the defender must reach.
struct Question {
  /// Positive when the attacker holds them, negative when the defender does.
  int threats = 0;
  /// Survival is not enough: endless play and the end by passes count against the defender.
  bool full_life = false;

  friend constexpr bool operator==(Question, Question) = default;
};

/// The whole value of a position. Greater is better for the defender.
class Value {
 public:
  static constexpr Value dead() { return Value(0); }
  /// The side that loses without threats turns that round with `threats` of them.
  static constexpr Value ko(Side needs, int threats) {
    return Value(needs == Side::attacker ? max_threats + threats : max_threats + 1 - threats);
  }
  static constexpr Value seki() { return Value(2 * max_threats + 1); }
  static constexpr Value alive() { return Value(2 * max_threats + 2); }
  /// The least value with which the defender survives `threats`, signed as in Question.
  static constexpr Value surviving(int threats) { return Value(max_threats + 1 + threats); }

  constexpr Outcome outcome() const {
    if (*this == dead()) return Outcome::dead;
    if (*this < seki()) return Outcome::ko;
    return *this == seki() ? Outcome::seki : Outcome::alive;
  }
  /// For a ko: the side that needs threats, and how many.
  constexpr Side needs() const { return rank_ > max_threats ? Side::attacker : Side::defender; }
  constexpr int threats() const {
    return rank_ > max_threats ? rank_ - max_threats : max_threats + 1 - rank_;
  }

  /// The next better and the next worse value for the defender.
  constexpr Value above() const { return Value(rank_ + 1); }
  constexpr Value below() const { return Value(rank_ - 1); }
  /// The question that the defender wins exactly when he has at least this value. Not for `dead`.
  constexpr Question question() const {
    return *this == alive() ? Question{max_threats, true} : Question{rank_ - max_threats - 1};
  }

  friend constexpr auto operator<=>(Value, Value) = default;

 private:
  explicit constexpr Value(int rank) : rank_(rank) {}

  int rank_;
};

/// Whether `side` can do no worse than this value.
constexpr bool loses_outright(Side side, Value value) {
  return value == (side == Side::defender ? Value::dead() : Value::alive());
}

/// The question that `side` wins exactly when it gets `value` or better. Not for an outright loss.
constexpr Question goal(Side side, Value value) {
  return (side == Side::defender ? value : value.above()).question();
}

/// What is proved of a value.
struct Bounds {
  Value least = Value::dead();
  Value most = Value::alive();

  constexpr bool exact() const { return least == most; }
  /// Adds what another proof shows.
  constexpr void narrow_to(Bounds other) {
    least = std::max(least, other.least);
    most = std::min(most, other.most);
  }
  friend constexpr bool operator==(Bounds, Bounds) = default;
};

}  // namespace tsumego

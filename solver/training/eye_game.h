#pragma once

#include <vector>

namespace tsumego {

/// The fight inside one eye space, solved exactly for all that it can hold. Sets of points are
/// bits.
///
/// Beside each point may be anything that the attacker can fill later, and the defender chooses
/// what. So each of the defender's moves is legal, and a chain with no liberty inside may be
/// captured or stay, as suits him. Only stones that are joined to the backbone stay for sure.
///
/// The attacker wins if, again and again, he is to move with one empty point left at most. Each
/// time he takes a liberty outside, and in the end the last. docs/search.md has the whole argument.
class EyeGame {
 public:
  using Points = unsigned;

  /// `neighbours` has those of each point. If the backbone `falls_last`, it must keep a liberty
  /// inside for as long as there is an empty point.
  EyeGame(const std::vector<Points>& neighbours, Points by_backbone, bool falls_last);

  /// With the defender to move, and whatever stands on the `unknown` points.
  bool is_dead(Points attackers, Points defenders, Points unknown = 0) const;

 private:
  using Positions = std::vector<bool>;

  int index(Points attackers, Points defenders) const;
  Points flooded(Points seeds, Points inside) const;
  Points empty(Points attackers, Points defenders) const { return all_ & ~(attackers | defenders); }
  /// The attacker's stones that have no liberty inside.
  Points stuck(Points attackers, Points defenders) const;
  /// Whether `holds` for what is left of the stones, whichever chains of `weak` are captured.
  template <class Holds>
  bool after_captures(Points stones, Points weak, const Holds& holds) const;
  /// Whether the position is in the set, whatever the attacker's last move has captured.
  bool stays_in(const Positions& set, Points attackers, Points defenders) const;
  bool has_answer(Points attackers, Points defenders, bool may_pass) const;
  bool has_no_defence(Points attackers, Points defenders) const;
  /// Adds the positions that are one exchange further from `hopeful_`. False if there are none.
  bool extend();

  Points all_;
  Points by_backbone_;
  bool falls_last_;
  /// For each set of points.
  std::vector<Points> beside_;
  std::vector<int> in_base_three_;
  /// Those that aren't yet seen to live, and those from which the attacker gets to take a liberty
  /// outside and stay among them.
  Positions hopeful_;
  Positions dead_;
};

}  // namespace tsumego

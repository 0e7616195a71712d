#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "proof/certificate.h"

namespace tsumego::proof {

inline bool within(const PointSet& part, const PointSet& whole) { return (part - whole).empty(); }

/// What one strategy has to win.
struct Contest {
  /// The one in which `winner` shows that the value is no worse for him than `value`.
  Contest(const Setup& played, int value, Color side);

  Color loser() const { return opponent(winner); }
  bool attacker_wins() const { return winner != game.defender; }
  /// Whether the loser has targets, whose capture ends the game.
  bool wins_by_capture() const { return attacker_wins() || race; }
  /// Whether endless play counts against the winner.
  bool must_finish() const { return attacker_wins() != full_life; }

  const Setup& game;
  Color winner;
  /// Survival is not enough for the defender: he needs full life, or a link.
  bool full_life = false;
  /// Held by the winner at the start; negative if the loser holds them.
  int threats = 0;
  /// The attacker has targets too, and loses if they are captured.
  bool race = false;
};

/// What is known of a position. The known points of the region are its zone.
struct Pattern {
  PointSet& stones(Color color) { return by_color[static_cast<int>(color)]; }
  const PointSet& stones(Color color) const { return by_color[static_cast<int>(color)]; }

  /// With those outside the region.
  std::array<PointSet, 2> by_color;
  PointSet empty;
  PointSet unknown;
  /// Surely targets of the winner's: known stones, or a lone one that was just taken.
  PointSet kept;
  /// The loser has no target anywhere else.
  PointSet prey;
  /// The winner is no worse off than with these.
  int threats = 0;
  /// The only point of the zone at which the mover may be banned, and whether he surely is.
  std::optional<Point> ko;
  bool ko_is_sure = false;
};

/// All of a position.
Pattern whole(const Contest& contest, const Board& board, const PointSet& targets);
/// Throws Refusal for symbols that don't fit the region.
Pattern pattern_of(const Contest& contest, const Node& node);
std::string symbols_of(const Contest& contest, const Pattern& pattern);

/// Whether every position that matches `narrow` matches `wide`.
bool covers(const Pattern& wide, const Pattern& narrow);

/// The pattern on the rules board, with stones of `holder` on the unknown points.
Board board_of(const Setup& game, const Pattern& pattern, Color holder);

/// The stones that have no known liberty and are not safe, so that an unseen move could take them.
/// In life, a chain with all the prey is left out: if that is taken, he has only won sooner.
PointSet exposed(const Contest& contest, const Pattern& pattern, Color color);

/// The defender has moved, and the prey that was taken and that he has not brought back is gone.
void drop_taken_prey(const Contest& contest, Pattern& pattern);

enum class Legal : std::uint8_t { never, perhaps, surely };

/// Puts a stone down, and keeps what holds in all matching positions. It ignores the ko ban.
Legal play(const Contest& contest, Pattern& pattern, Color color, Point point);

}  // namespace tsumego::proof

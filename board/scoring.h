#pragma once

#include <array>
#include <string>

#include "board/game.h"

namespace tsumego {

/// One side's points. What the way of counting ignores is 0.
struct Tally {
  PointSet territory;
  /// Living stones on the board.
  int stones = 0;
  /// Taken during the game.
  int prisoners = 0;
  /// The opponent's dead stones.
  int dead = 0;
  /// Handed over by the opponent for passing.
  int pass_stones = 0;
  /// For the opponent's handicap.
  int compensation = 0;
  double komi = 0;

  double total() const;
};

struct Score {
  /// How these figures were counted.
  Counting counting = Counting::territory;
  /// Black's and White's.
  std::array<Tally, 2> tallies;
  /// The surrounded points that a count of territory leaves out.
  PointSet in_seki;
  PointSet to_fill;
  bool black_wins_ties = false;

  const Tally& of(Color color) const { return tallies[static_cast<int>(color)]; }
  Tally& of(Color color) { return tallies[static_cast<int>(color)]; }
  /// Black's lead.
  double margin() const;
  /// As in SGF's RE: "B+3.5", "W+12", "0" for a draw, or "B+0" for a tie that Black wins.
  std::string result() const;
};

/// Counts by the game's rules. Under AGA rules that is the count with pass stones, unless stones
/// that were set up put it out of step with the count of area, which then stands.
Score count(const Game& game, const PointSet& dead, const PointSet& seki,
            const PointSet& to_fill = {});

/// Japanese. Eyes in seki give nothing, nor do the dead stones in them or points that must be
/// filled.
Score count_territory(const Game& game, const PointSet& dead, const PointSet& seki,
                      const PointSet& to_fill = {});
/// Chinese, with the compensation for a handicap that the game's rules give.
Score count_area(const Game& game, const PointSet& dead);
/// AGA. Every surrounded point counts. A turn that the record skips is a pass, and White passes
/// last.
Score count_with_pass_stones(const Game& game, const PointSet& dead);

/// As in "3.5" and "12".
std::string points_text(double points);

}  // namespace tsumego

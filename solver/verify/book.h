#pragma once

#include <optional>
#include <vector>

#include "problems/problem.h"
#include "solver/verify/finding.h"

namespace tsumego::verify {

/// A legal move of the book. Lines that start alike share their steps, however the file has them.
struct Step {
  Move move = Move::pass();
  Claim claim = Claim::none;
  /// Whether this step or a later one is called right or wrong.
  bool leads_to_claim = false;
  /// Whether a comment here, or later on a right line, tells of a ko.
  bool admits_ko = false;
  /// Whether a comment grants that the move works too, as in "also possible, but not the best".
  bool is_conceded = false;
  /// The colours alternate, with a pass where the file gives one colour two moves.
  std::vector<Step> next;
  /// The most stones that the first player loses in one line from here on.
  int stones_lost = 0;
  /// Whether a mark here or later calls the line wrong, and not just the lack of a right one.
  bool is_marked_wrong = false;

  const Step* find(Move wanted) const;
};

/// All that an entry claims.
struct Book {
  /// Stands for the position. Its move means nothing.
  Step start;
  StatedGoal goal;
  /// Those that break the rules are not among the steps.
  std::vector<Finding> illegal_moves;
  /// Where the lines with a claim play.
  PointSet played;
  /// The opponent's moves with which wrong lines end.
  PointSet last_blows;
  /// The problem's stones that the lines with a claim capture.
  PointSet captured;
  /// Those that the side which is to win captures or leaves with few liberties.
  PointSet pressed;
  /// Of those, the opponent's that the last move of a right line presses.
  PointSet prey;
  /// Of those, the ones that it captures or leaves in atari.
  PointSet trapped;
  /// Whether a line was too long to be read to its end, or sets up stones on its way.
  bool is_cut_short = false;

  bool claims_anything() const { return goal.status || start.leads_to_claim; }
};

/// The problem must have been read with its answers.
Book read_book(const Problem& problem);

}  // namespace tsumego::verify

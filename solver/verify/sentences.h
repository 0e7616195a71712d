#pragma once

#include <string>
#include <vector>

#include "board/board.h"
#include "problems/goal.h"
#include "solver/goal.h"
#include "solver/verify/finding.h"

namespace tsumego::verify {

/// What the corrections do, without those that only follow from others.
std::string correction_sentence(const Board& board, const std::vector<Correction>& corrections);

std::string illegal_sentence(const Board& board, Color color, Move move, Legality legality);

/// Why a finding is only a warning, and what would settle it.
struct Reservation {
  std::string doubt;
  std::string remedy;
};

/// Findings in a player's words. They also go into corrected books, so none may read as a label.
/// A `line` starts at the problem's position, and its last move is the one that is spoken of.
struct Sentences {
  using Sequence = std::vector<Move>;

  const Board& board;
  Color solver;
  Color defender;
  Goal goal;

  std::string right_but_worse(const Sequence& line, const Sequence& refutation, Value result,
                              Move better, Value best) const;
  std::string only_ko(const Sequence& line) const;
  std::string wrong_but_works(const Sequence& line, Value result, bool is_marked) const;
  /// The same for the corrected book, in which the line is right.
  std::string works_after_all(const Sequence& line, Value result) const;
  std::string missing_solution(const Sequence& line, Value result, bool only_reorders) const;
  std::string bad_defence(const Sequence& line, Value result, Move better, Value best) const;
  std::string false_status(StatusClaim claim, const Sequence& line, Value result) const;
  std::string no_solution(Value result) const;
  std::string already_settled(Value result) const;
  std::string bad_refutation(const Sequence& line, Value result, Move refuting,
                             Value refuted) const;
  std::string refutes(const Sequence& line, Value result) const;
  std::string other_move(const Sequence& line, Value result) const;
  std::string missing_defence(const Sequence& line) const;
  std::string ends_early(const Sequence& line) const;
  /// For a finding that isn't proved with the outside in the other side's hands. The `posts` would
  /// close the wall.
  Reservation leans_on(Side holder, const PointSet& posts, bool is_unread) const;
  Reservation rests_on_guess(const PointSet& targets) const;
  Reservation leaves_survivors(const PointSet& targets) const;

 private:
  /// Such as "Black B19", for the move that has this many before it.
  std::string play(std::size_t before, Move move) const;
  std::string last(const Sequence& line) const { return play(line.size() - 1, line.back()); }
  /// Such as "White dies" or "it is ko".
  std::string fate(Value value) const;
  /// One point of each connected part, as in "B18 and D17".
  std::string places(const PointSet& points) const;
};

}  // namespace tsumego::verify

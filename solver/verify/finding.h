#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/point_set.h"
#include "problems/goal.h"
#include "problems/labels.h"
#include "solver/value.h"

namespace tsumego::verify {

enum class Kind : std::uint8_t {
  right_fails,
  right_only_ko,
  wrong_works,
  missing_solution,
  no_solution,
  already_settled,
  illegal_move,
  bad_refutation,
  other_move,
  missing_defence,
  ends_early,
  bad_defence,
  duplicate,
};

/// In the order of the enum.
inline constexpr std::array<std::string_view, 13> kind_names{
    "right-fails",     "right-only-ko", "wrong-works",    "missing-solution", "no-solution",
    "already-settled", "illegal-move",  "bad-refutation", "other-move",       "missing-defence",
    "ends-early",      "bad-defence",   "duplicate"};

constexpr std::string_view kind_name(Kind kind) { return kind_names[static_cast<int>(kind)]; }

/// Whether it goes against the book's own answer, and doesn't just add to it.
constexpr bool denies_answer(Kind kind) {
  return kind == Kind::right_fails || kind == Kind::right_only_ko || kind == Kind::no_solution ||
         kind == Kind::already_settled;
}

enum class Severity : std::uint8_t {
  /// Proved, whoever holds the outside.
  fault,
  /// It would be a fault, but rests on the fence or on a guess at the goal.
  warning,
  /// The book is right, and could say more.
  advice,
};

/// One change that mends a book.
struct Correction {
  enum class Action : std::uint8_t {
    /// Only comments.
    remark,
    /// Makes `line` a right line, and adds what the book lacks of it.
    approve,
    /// Makes all lines wrong that start with `line` up to the pivot, and adds the rest of it.
    condemn,
    /// Takes the illegal move at the pivot out of the tree, with all that follows it.
    cut,
    /// Withdraws what the title or the comment says of the status.
    restate,
  };

  Action action = Action::remark;
  /// From the problem's position, with the colours alternating.
  std::vector<Move> line;
  /// How many moves of the line lead to the node that gets the comment.
  std::size_t pivot = 0;
  std::string comment;
  /// What the line comes to, for a book that states results.
  std::optional<Outcome> result{};
};

struct Finding {
  Kind kind = Kind::right_fails;
  Severity severity = Severity::fault;
  /// Up to and including the move at fault, or the missing one. The colours alternate, so a pass
  /// stands between two moves of one colour.
  std::vector<Move> line;
  std::string message;
  /// What follows `line` and shows the finding. It can be played on the problem's own board.
  std::vector<Move> refutation;
  std::vector<Correction> corrections;
  /// What would settle a warning, or mend a faulty position, as a sentence.
  std::string remedy{};
  /// The main corrections, in words.
  std::string offer{};
  /// The line of the move that the message names instead, from the problem's position.
  std::vector<Move> instead{};
  /// For a duplicate: the number of the earlier entry.
  int repeats = 0;
};

/// A line of the book, from the problem's position to an end.
struct CheckedLine {
  std::vector<Move> moves;
  bool is_right = true;
  /// From the move with this number on, all is as the book says. With 1, the whole line is.
  std::size_t from = 1;
};

}  // namespace tsumego::verify

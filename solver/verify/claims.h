#pragma once

#include <vector>

#include "solver/explain/line_player.h"
#include "solver/verify/book.h"

namespace tsumego::verify {

/// After this line, `side` gets `value` or better.
struct Fact {
  std::vector<Move> line;
  Side side = Side::defender;
  Value value = Value::dead();
};

/// A finding, and all that must be true for it to stand.
struct Mistake {
  Finding finding;
  std::vector<Fact> facts;
};

/// A position on a right line, up to which the book is proved sound.
struct Visit {
  const Step* step = nullptr;
  LinePosition position;
  Value value = Value::dead();
};

/// What a book's claims come to in one task.
struct ClaimCheck {
  std::vector<Mistake> mistakes;
  std::vector<Visit> visits;
  /// The lines with a claim that left the frame, and were not followed further.
  int lines_beyond_frame = 0;
  /// False if time ran out.
  bool is_complete = true;
};

bool accepts_answer(const ClaimCheck& claims);
/// Whether the goal can't be met, or is met without a move.
bool is_no_problem(const ClaimCheck& claims);
/// How little sense the book makes.
int discord(const ClaimCheck& claims);

/// Checks all claims in a task whose value is proved. With `corrects`, it also works out the
/// corrections that only follow from others, such as for the lines below a relabelled move.
ClaimCheck check_claims(LinePlayer& player, const Book& book, Value value, bool corrects);

}  // namespace tsumego::verify

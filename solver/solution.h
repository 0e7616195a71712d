#pragma once

#include "solver/analysis/choice.h"
#include "solver/solve.h"

// The steps from evidence to a Solution, for the verbs that take them in their own order.
namespace tsumego {

/// What `solve` worked with, for a caller who has more questions.
struct Workings {
  Setting setting;
  std::optional<Analysis> analysis;
  /// Empty if the position could not be framed.
  std::optional<Evidence> evidence;
};

/// The request's seconds set the budgets, and the deadline aborts. Workings of an earlier call must
/// be for the same position, and the search goes on from them.
Solution solve(Engine& engine, const Request& request, const Deadline& deadline, Workings& kept);

/// With the value and its premises, but no explanation.
Solution solution_of(const Evidence& evidence);
/// For a position with nothing at stake.
Solution unframed(const Setting& setting);

/// Adds the explanation, or else the reason why the result is unknown.
void explain_on_board(Prover& prover, const Situation& situation, Detail detail,
                      std::optional<Move> attack, Solution& solution,
                      std::uint64_t nodes = endless_nodes);

/// Whether the value is proved, and enough of its explanation.
bool is_answered(const Solution& solution, Detail detail);
/// For a race that the defender survives: whether he can also take the other marked stones.
void look_for_capture(Engine& engine, const Situation& situation, const Deadline& deadline,
                      Solution& solution);
/// Capturing ranks above plain life, so its move is the one to give.
void prefer_capture(const Explanation& capture, Explanation& told);

}  // namespace tsumego

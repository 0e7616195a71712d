#pragma once

#include <functional>
#include <map>
#include <optional>

#include "solver/verify/claims.h"
#include "solver/verify/sentences.h"

namespace tsumego::verify {

/// Follows a book's lines move by move, and records the mistakes. Its methods throw OutOfTime.
class LineChecker {
 public:
  LineChecker(LinePlayer& player, const Sentences& say, bool corrects, ClaimCheck& result)
      : player_(player),
        say_(say),
        solver_(player.task().side(say.solver)),
        corrects_(corrects),
        result_(result) {}

  /// Checks all that follows `step`, where the solver is to move and can get `value`.
  void solver_turn(const Step& step, const LinePosition& position, Value value);

  void report(Kind kind, std::vector<Move> line, std::string message, std::vector<Move> refutation,
              std::vector<Fact> facts, std::vector<Correction> corrections,
              std::vector<Move> instead = {});
  /// Runs checks whose corrections belong to the last mistake, and which report none themselves.
  void in_consequence(const std::function<void()>& check);
  /// That the solver gets `value` at `next`, and had nothing better at `position`.
  std::vector<Fact> as_good_as_any(const LinePosition& position, const LinePosition& next,
                                   Value value) const;

 private:
  /// Searches the lines after `step` from their ends, so that the book's replies guide the proofs.
  void read_backwards(const Step& step, const LinePosition& position, Value aim);
  void opponent_turn(const Step& step, const LinePosition& position, Value value);
  /// Each reply that the book gives lets the solver have more than `value`. This is the first.
  void bad_defence(const LinePosition& position, const LinePosition& next, Value value,
                   Value result);
  /// The opponent is to move, and can keep the solver from the outcome of `missed`.
  void failing_line(const Step& step, const LinePosition& position, Value missed);
  void right_but_worse(const Step& parent, const Step& step, const LinePosition& position,
                       const LinePosition& next, Value best);
  void wrong_but_works(const Step& step, const LinePosition& position, const LinePosition& next,
                       Value best, Value value);
  /// A move that is marked wrong keeps the outcome. That is a fault, unless the book has a reason.
  void wrong_but_holds(const Step& step, const LinePosition& position, const LinePosition& next,
                       Value best, Value value);
  void give_up_line();
  bool delays(Move move, const LinePosition& position, Value value);
  bool keeps_outcome_to_an_end(const Step& step, const LinePosition& position, Value value);
  /// The solver's best move here and what follows, from the problem's position.
  std::vector<Move> right_line(const LinePosition& position, Value value);
  std::optional<LinePosition> follow(const LinePosition& position, const Step& step);

  LinePlayer& player_;
  const Sentences& say_;
  Side solver_;
  bool corrects_;
  ClaimCheck& result_;
  bool is_consequence_ = false;
  /// The moves that are reported to work, each with its place among the mistakes.
  std::map<Move, std::size_t> working_;
};

inline std::vector<Move> joined(std::vector<Move> line, const std::vector<Move>& more) {
  line.insert(line.end(), more.begin(), more.end());
  return line;
}

}  // namespace tsumego::verify

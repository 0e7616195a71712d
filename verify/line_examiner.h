#pragma once

#include <functional>
#include <optional>

#include "verify/examination.h"
#include "verify/sentences.h"

namespace tsumego::verify {

/// Follows a book's lines move by move, and records the charges. Its methods throw OutOfTime.
class LineExaminer {
 public:
  LineExaminer(Judge& judge, const Sentences& say, bool corrects, Examination& result)
      : judge_(judge),
        say_(say),
        solver_(judge.task().side(say.solver)),
        corrects_(corrects),
        result_(result) {}

  /// Checks all that follows `step`, where the solver is to move and can get `value`.
  void solver_turn(const Step& step, const Position& position, Value value);

  void charge(Kind kind, std::vector<Move> line, std::string message, std::vector<Move> refutation,
              std::vector<Fact> facts, std::vector<Correction> corrections);
  /// Runs checks whose corrections belong to the last charge, and which charge nothing themselves.
  void in_consequence(const std::function<void()>& check);
  /// That the solver gets `value` at `next`, and had nothing better at `position`.
  std::vector<Fact> as_good_as_any(const Position& position, const Position& next,
                                   Value value) const;

 private:
  /// Searches the lines after `step` from their ends, so that the book's replies guide the proofs.
  void read_backwards(const Step& step, const Position& position, Value aim);
  void opponent_turn(const Step& step, const Position& position, Value value);
  /// The opponent is to move, and can keep the solver from the outcome of `missed`.
  void failing_line(const Step& step, const Position& position, Value missed);
  void right_but_worse(const Step& parent, const Step& step, const Position& position,
                       const Position& next, Value best);
  void wrong_but_works(const Step& step, const Position& position, const Position& next, Value best,
                       Value value);
  /// A move that is marked wrong keeps the outcome. That is a fault, unless the book has a reason.
  void wrong_but_holds(const Step& step, const Position& position, const Position& next, Value best,
                       Value value);
  void give_up_line(const Position& position, Move move);
  bool delays(Move move, const Position& position, Value value);
  bool keeps_outcome_to_an_end(const Step& step, const Position& position, Value value);
  /// The solver's best move here and what follows, from the problem's position.
  std::vector<Move> right_line(const Position& position, Value value);
  std::optional<Position> follow(const Position& position, const Step& step);

  Judge& judge_;
  const Sentences& say_;
  Side solver_;
  bool corrects_;
  Examination& result_;
  bool is_consequence_ = false;
};

inline std::vector<Move> joined(std::vector<Move> line, const std::vector<Move>& more) {
  line.insert(line.end(), more.begin(), more.end());
  return line;
}

}  // namespace tsumego::verify

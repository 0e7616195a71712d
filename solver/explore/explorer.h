#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "solver/solve.h"

namespace tsumego {

class SolvedFrame;

/// A move with its proved value.
struct TriedMove {
  Value value;
  /// The move, and how play goes on as far as that is cheap to tell.
  std::vector<Move> line;
};

/// Answers questions about one problem and the positions that follow from it. It keeps the
/// analysis, so a move inside a finished proof costs next to nothing. A line that the frame can't
/// hold gets an analysis of its own, about the same stones.
///
/// The sides take turns in a line, and a ko may be taken straight back, as after a threat.
class Explorer {
 public:
  using Line = std::vector<Move>;
  /// Hears each move as it is proved, with the number of those still to come. It hears a move
  /// again if a wider frame then shows that the defender does better.
  using Listener = std::function<void(const TriedMove& move, int left)>;

  /// The engine must outlive it. The request's seconds set the budgets, and deadlines only abort.
  Explorer(Engine& engine, Request request);
  ~Explorer();

  /// Throws RequestError, also for an illegal move.
  Solution solve(const Line& line, const Deadline& deadline);
  /// The same with smaller budgets, from whose work `solve` goes on.
  Solution glance(const Line& line, double seconds, const Deadline& deadline);
  /// For a caller who can't show doubts. A frame is not chosen to punish the defender's mistakes,
  /// so where they leave any open, this solves the position as a problem of its own.
  Solution solve_with_care(const Line& line, const Deadline& deadline);
  /// Grades every move of the fight, the cheapest first. False if time ran out on any.
  bool grade(const Line& line, const Deadline& deadline, const Listener& listener);
  /// Solves the position after the line as a problem of its own, or goes on with that. These
  /// budgets hold from now on.
  Solution solve_longer(const Line& line, double seconds, const Deadline& deadline);
  /// Whether the problem is solved, and its frame holds these moves.
  bool covers(const Line& line) const;
  /// The position after the line, as a problem about the same stones. Throws RequestError.
  Request request_after(const Line& line) const;

 private:
  /// The one in which the line is answered.
  SolvedFrame& frame_for(const Line& line, double seconds, const Deadline& deadline);
  SolvedFrame& solve_alone(const Line& start, double seconds, const Deadline& deadline);
  /// A later position needs only the first one's question, and may be far easier.
  void learn_question(double seconds, const Deadline& deadline);

  Engine& engine_;
  Request request_;
  std::unique_ptr<SolvedFrame> first_;
  /// For the last line that left the first frame.
  std::unique_ptr<SolvedFrame> branch_;
};

}  // namespace tsumego

#pragma once

#include <map>
#include <optional>
#include <set>

#include "solver/explain/line_player.h"
#include "solver/explore/explorer.h"
#include "solver/solution.h"

namespace tsumego {

/// One solved position with its open prover, which answers for the lines that go on from it. All
/// lines start at the explorer's first position.
class SolvedFrame {
 public:
  using Line = Explorer::Line;

  /// `start` is the line that leads to the request's position.
  SolvedFrame(Engine& engine, Request request, Line start);

  /// Solves that position with the budgets of these seconds, and goes on from any earlier call.
  void solve(double seconds, const Deadline& deadline);
  /// Whether these seconds may give a better answer than it has.
  bool may_gain_from(double seconds) const;
  /// Whether an interruption may have cost it a better answer.
  bool was_called_off() const { return was_called_off_; }
  bool starts_at(const Line& line) const { return line == start_; }
  bool leads_to(const Line& line) const;
  /// Whether its value is proved, and every move is a pass or a part of its fight.
  bool holds(const Line& line) const;
  /// Solves the position after the line. False if that needs another frame.
  bool answers(const Line& line, const Deadline& deadline);

  const Solution& solution() const { return solution(start_); }
  /// These two are for a line that it answers.
  const Solution& solution(const Line& line) const { return solutions_.at(line); }
  bool grade(const Line& line, const Deadline& deadline, const Explorer::Listener& listener);

 private:
  Line own_moves(const Line& line) const;
  std::optional<LinePosition> position_after(const Line& line) const;
  LinePlayer player_until(const Deadline& deadline, std::uint64_t nodes = endless_nodes) const;
  /// Whether the horizon is so near that only the pursuer's wins count.
  bool is_beyond_sight(Value value) const;
  /// Those that a short look at the wider frames leaves open. Nothing if it finds the defender a
  /// better outcome there.
  std::optional<std::vector<Doubt>> doubts_after(const Line& line, Value value,
                                                 const Deadline& deadline);
  /// The move with its value in as wide a frame as it takes. Throws OutOfTime.
  TriedMove regraded(const Line& line, const TriedMove& tried, bool is_solution,
                     const Deadline& deadline);
  void grade_in_frame(const Line& line, const Deadline& deadline,
                      const Explorer::Listener& listener);

  Engine& engine_;
  Request request_;
  Line start_;
  /// For a look outside, and what its own position has had.
  std::uint64_t nodes_;
  std::uint64_t nodes_given_ = 0;
  Workings kept_;
  bool was_called_off_ = false;
  /// Null unless the value is proved.
  Prover* prover_ = nullptr;
  std::map<Line, Solution> solutions_;
  std::map<Line, std::vector<TriedMove>> grades_;
  std::set<Line> fully_graded_;
  /// Lines after which the defender does better than the frame says.
  std::vector<Line> ways_out_;
};

}  // namespace tsumego

#pragma once

#include <optional>
#include <vector>

#include "solver/analysis/analysis.h"
#include "solver/verify/milestones.h"

namespace tsumego::verify {

/// Proves a book's lines from their ends backwards, which is far cheaper than to solve the problem.
/// The frame grows by what the hampered side needs on the lines that he is said to win, and by what
/// he is seen to win the others with.
class Fitting {
 public:
  /// The analysis keeps the proofs, and must outlive it.
  Fitting(Analysis& analysis, const Frame& start, const Book& book);

  /// Goes on for about this many nodes, or until a line goes against the book.
  void advance(std::uint64_t nodes);

  const Frame& frame() const { return frame_; }
  /// Whether the frame will grow no more.
  bool is_framed() const { return has_admitted_rivals_ && !has_open(hampered_); }
  /// Whether each line is proved or disproved.
  bool is_read() const { return is_framed() && !has_open(opponent(hampered_)); }
  /// How much goes against the book so far, as `discord` would count it.
  int misfit() const;
  /// Whether no right first move works, or none is needed.
  bool is_refuted() const;
  /// The book's right lines, for the proof of the value.
  Lead lead() const;
  std::vector<CheckedLine> proved_lines() const;

 private:
  enum class State : std::uint8_t { open, proved, disproved, beyond_frame };
  struct Headway {
    State state = State::open;
    /// The nodes of the last try.
    std::uint64_t nodes = 0;
  };

  Side winner(std::size_t index) const {
    return milestones_[index].is_right() ? solver_ : opponent(solver_);
  }
  Probe probe(const Frame& frame, const Milestone& milestone, Value bar) const {
    return {frame, Fence::attacker, mover_, milestone.line, bar};
  }
  bool has_open(Side side) const;
  /// The open one with the fewest nodes so far, of those that wait for no later one.
  std::optional<std::size_t> next_milestone() const;
  void try_milestone(std::size_t index);
  State judge(std::size_t index, Value bar, std::uint64_t nodes);
  void lower_bar(Value bar);
  void widen(const Frame& wider);
  void reopen(Side side);
  std::vector<Milestone> unlisted_moves(const Frame& frame) const;
  void admit_rivals();

  Analysis& analysis_;
  const Book& book_;
  Frame frame_;
  Color mover_;
  Side solver_;
  Side hampered_;
  /// What the defender gets on the lines that he wins, and not on the others.
  Value bar_;
  /// The book's own come first, then the pass, and then other first moves.
  std::vector<Milestone> milestones_;
  std::size_t pass_;
  std::vector<Headway> progress_;
  bool has_admitted_rivals_ = false;
};

}  // namespace tsumego::verify

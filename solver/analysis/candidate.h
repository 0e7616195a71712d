#pragma once

#include <optional>

#include "solver/analysis/analysis.h"

namespace tsumego {

/// The reader's odds of a problem, from which a reading is read in earnest.
inline constexpr float likely_problem = 0.2F;

/// A reading's value in the frame that it came to need.
struct Candidate {
  Evidence evidence;
  /// Moving first matters, or time ran out on the value.
  bool is_problem = true;
  /// If not: what is proved of the defender's moving first, where he may yet do better.
  std::optional<Evidence> defence{};

  bool is_solved_problem() const { return is_problem && evidence.bounds.exact(); }
  bool is_in_doubt() const { return defence && !defence->doubts.empty(); }
  bool gets_out() const { return defence && defence->outside == Evidence::Outside::decisive; }
};

constexpr std::uint64_t share(std::uint64_t nodes, int percent) { return nodes * percent / 100; }

/// Takes one reading through its frames. `nodes` are those for the whole problem.
class Framer {
 public:
  Framer(Analysis& analysis, std::uint64_t nodes)
      : analysis_(analysis), setting_(analysis.setting()), nodes_(nodes) {}

  /// Starts in the usual frame. While that is too hard, it tries narrower ones that hold the
  /// reader's lines. It doesn't insist.
  Candidate read(const Frame& usual, Budget budget);
  /// Lets the frame grow until it stands. For as long as moving first doesn't matter, it digs for
  /// a defence that would make it matter.
  Candidate pursue(Frame frame, Budget budget);
  /// Whether the mover gets something that he wouldn't get by passing: that makes it a problem.
  /// Life is soon found where there is any, so a short look at the defender's pass suffices,
  /// unless it is to be `sure`.
  bool matters(const Evidence& evidence, bool sure = false);

 private:
  std::optional<Candidate> read_narrowly(const Evidence& usual, Fit fit, std::uint64_t nodes,
                                         Budget budget);

  Analysis& analysis_;
  const Setting& setting_;
  std::uint64_t nodes_;
};

}  // namespace tsumego

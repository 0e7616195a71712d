#pragma once

#include <functional>
#include <optional>
#include <stdexcept>

#include "proof/certificate.h"
#include "solver/prover.h"

namespace tsumego {

class Engine;
struct Solution;

struct ProofLimits {
  /// For each of a certificate's two strategies, and at most proof::most_nodes.
  int nodes = 500'000;
  /// Asked every so often. True gives up.
  std::function<bool()> expired;
};

/// Why there is no certificate, in words that can follow "no proof: ".
class Unproved : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  static Unproved out_of_time();
  static Unproved too_long();
  /// The prover takes back, here, a win that it has claimed.
  static Unproved contradiction(const Situation& situation);
};

class TooLarge : public Unproved {
 public:
  using Unproved::Unproved;
};

/// How many nodes each strategy may have, if all is to be built and written in this much memory.
int nodes_within(std::size_t bytes, const Task& task);

/// Plays out the proof that `start` has this value, and has the checker confirm it. The mover's
/// strategy starts with `first_move` if that keeps the value. Throws Unproved.
proof::Certificate certify(Prover& prover, const Situation& start, Value value,
                           const ProofLimits& limits = {},
                           std::optional<Move> first_move = std::nullopt);

/// The same for what `solve` found, with a search of its own. 0 seconds is no limit. A death that
/// is independent of the fence is proved within the defender's, where half the time is enough.
proof::Certificate certify(Engine& engine, const Solution& solution, double seconds,
                           int most_nodes = ProofLimits().nodes);

/// The value that a certificate claims.
Value claimed_value(const proof::Certificate& certificate);
Goal claimed_goal(const proof::Setup& game);

}  // namespace tsumego

#include "app/gtp/owl.h"

#include <algorithm>

#include "solver/solution.h"
#include "solver/status/estimate.h"

namespace tsumego::gtp {
namespace {

/// The rest of the time is for a guess.
constexpr double share_for_proof = 0.85;
constexpr std::uint64_t questions_in_time = 32;
constexpr std::uint64_t most_nodes_for_question = 500'000;

/// That of the proof that the defender, who starts, gets at least a seki.
std::optional<Move> surviving_move(Workings& kept) {
  Prover& prover = kept.analysis->prover(kept.evidence->frame, kept.evidence->mover);
  const std::optional<Decision> proof =
      prover.recall(prover.task().start, Value::seki().question());
  return proof ? proof->move : std::nullopt;
}

}  // namespace

std::optional<OwlResult> read_owl(Engine& engine, const Request& request,
                                  const Deadline& deadline) {
  const bool is_life = request.goal == GoalKind::life;
  Workings kept;
  const Solution solution =
      solve(engine, request, deadline.part(is_life ? share_for_proof : 1), kept);
  const bool defends = request.board.at(*request.given().begin()) == request.to_play;
  const Side side = defends ? Side::defender : Side::attacker;
  const Value least = solution.bounds.least;
  // To tell seki from life is no part of the question.
  if (is_life && least >= Value::seki()) {
    const bool is_probable = solution.fence_holder == Fence::defender;
    if (!defends) return OwlResult{.is_probable = is_probable};
    if (const std::optional<Move> move = solution.unknown ? surviving_move(kept) : std::nullopt)
      return OwlResult{Success::outright, *move, false, is_probable};
  }
  if (!solution.unknown) {
    const std::vector<Move>& best = solution.explanation.best;
    return OwlResult{success_of(side, least), best.empty() ? Move::pass() : best.front(), false,
                     solution.certainty != Certainty::proved};
  }
  if (!is_life) return std::nullopt;
  // The estimate needs its memory.
  kept.analysis.reset();
  const std::uint64_t nodes = nodes_in(request.seconds) / questions_in_time;
  const std::optional<Estimate> guess =
      estimate(engine, request, std::min(nodes, most_nodes_for_question), deadline);
  if (!guess) return std::nullopt;
  // What the defender gets behind the attacker's fence, he has in any case.
  const Success success = success_of(side, std::max(least, guess->value));
  const bool lacks_move =
      success != Success::fails && guess->value < least && guess->move.is_pass();
  return lacks_move ? std::nullopt : std::optional(OwlResult{success, guess->move, true});
}

}  // namespace tsumego::gtp

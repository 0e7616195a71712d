#include "tests/support/oracle_prover.h"

namespace tsumego {

std::optional<Decision> OracleProver::prove(const Situation& situation, Question question) {
  if (used_ == allowed_) return std::nullopt;
  ++used_;
  return recall(situation, question);
}

std::optional<Decision> OracleProver::recall(const Situation& situation, Question question) {
  const Value value = oracle_.value(situation);
  Decision decision{.winner = oracle_.winner(situation, question),
                    .bounds = {value, value},
                    .move = {},
                    .size = 1.0 + (situation.board.empty_points() & task_.region).size()};
  std::vector<Move> moves = candidates(situation, question);
  moves.insert(moves.begin(), Move::pass());
  for (const Move move : moves) {
    if (!decision.move && oracle_.wins_with(situation, move, question)) decision.move = move;
  }
  return decision;
}

std::vector<Move> OracleProver::candidates(const Situation& situation, Question /*question*/) {
  std::vector<Move> moves;
  for (const Point point : task_.region) {
    if (task_.allows(situation, point, true)) moves.emplace_back(point);
  }
  return moves;
}

}  // namespace tsumego

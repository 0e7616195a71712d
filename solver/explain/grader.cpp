#include "solver/explain/grader.h"

#include <cmath>

#include "solver/evaluate.h"

namespace tsumego {
namespace {

Decision game_over(Side winner) {
  const Value value = winner == Side::attacker ? Value::dead() : Value::alive();
  return {.winner = winner, .bounds = {value, value}, .move = {}};
}

bool answers_quiet_pass(const Situation& situation, Move move) {
  return move.is_pass() && situation.after_quiet_pass;
}

}  // namespace

Decision Grader::prove(const Situation& situation, Question question) {
  const std::optional<Decision> decision = prove_within(situation, question, endless_nodes);
  if (!decision) throw OutOfTime();
  return *decision;
}

std::optional<Decision> Grader::prove_within(const Situation& situation, Question question,
                                             std::uint64_t nodes) {
  if (nodes_left() == 0 || task_.winner(situation)) return recall(situation, question);
  prover_.allow_nodes(std::min(nodes, nodes_left()));
  const std::optional<Decision> decision = prover_.prove(situation, question);
  prover_.allow_nodes(endless_nodes);
  return decision;
}

std::optional<Decision> Grader::recall(const Situation& situation, Question question) {
  const std::optional<Side> winner = task_.winner(situation);
  return winner ? game_over(*winner) : prover_.recall(situation, question);
}

std::vector<Move> Grader::candidates(const Situation& situation, Value value) {
  if (task_.winner(situation)) return {};
  const Side side = mover(situation);
  const Question question = goal(loses_outright(side, value) ? opponent(side) : side, value);
  std::vector<Move> moves = prover_.candidates(situation, question);
  std::erase_if(moves,
                [&](Move move) { return move.is_pass() || retakes_ko(situation.board, move); });
  return moves;
}

FirstLook Grader::look(const Situation& situation, Question question) {
  if (task_.winner(situation)) return {};
  FirstLook look = intuition_.look(situation, question);
  if (look.instincts.empty()) {
    // Where the reader sees nothing, the search's own order stands in.
    double odds = 0;
    for (const Move move : prover_.candidates(situation, question)) {
      look.instincts.push_back({move, std::exp2(--odds), odds});
    }
  }
  std::erase_if(look.instincts, [&](const FirstLook::Instinct& instinct) {
    return instinct.move.is_pass() || retakes_ko(situation.board, instinct.move);
  });
  return look;
}

bool Grader::secures(const Situation& situation, Side side, Value value) {
  return loses_outright(side, value) || prove(situation, goal(side, value)).winner == side;
}

bool Grader::keeps(const Situation& situation, Move move, Value value) {
  const Side side = mover(situation);
  if (loses_outright(side, value)) return true;
  Question question = goal(side, value);
  if (retakes_ko(situation.board, move)) {
    const int one_threat = side == Side::attacker ? 1 : -1;
    if (question.threats * one_threat <= 0) return false;
    question.threats -= one_threat;
  } else if (answers_quiet_pass(situation, move) && !question.full_life) {
    // The defender has survived, unless he has threats to lose.
    if (question.threats >= 0) return false;
    question.threats = 0;
  }
  return prove(task_.after(situation, move), question).winner == side;
}

std::optional<bool> Grader::glance(const Situation& situation, Move move, Value value,
                                   std::uint64_t nodes) {
  const Side side = mover(situation);
  const std::optional<Decision> decision =
      prove_within(task_.after(situation, move), goal(side, value), nodes);
  return decision ? std::optional(decision->winner == side) : std::nullopt;
}

Move Grader::proved_move(const Situation& situation, Value value) {
  const std::optional<Move> move = prove(situation, goal(mover(situation), value)).move;
  if (move) return *move;
  if (const std::optional<Move> real = real_move(situation, value)) return *real;
  const std::optional<Point> ko = situation.board.ko_point();
  return ko && !keeps(situation, Move::pass(), value) ? *ko : Move::pass();
}

std::optional<Move> Grader::real_move(const Situation& situation, Value value) {
  for (const Move move : candidates(situation, value)) {
    if (keeps(situation, move, value)) return move;
  }
  return std::nullopt;
}

Value Grader::grade(const Situation& situation, Move move, Value best) {
  const bool defends = mover(situation) == Side::defender;
  if (retakes_ko(situation.board, move) || answers_quiet_pass(situation, move)) {
    // The threat count changes with the move, so the next situation's value doesn't tell.
    while (!keeps(situation, move, best)) best = defends ? best.below() : best.above();
    return best;
  }
  return value_of(task_.after(situation, move),
                  defends ? Bounds{Value::dead(), best} : Bounds{best, Value::alive()});
}

Value Grader::value_of(const Situation& situation, Bounds known) {
  const Bounds bounds = bounds_of(situation, known);
  if (!bounds.exact()) throw OutOfTime();
  return bounds.least;
}

Bounds Grader::bounds_of(const Situation& situation, Bounds known) {
  if (const std::optional<Side> winner = task_.winner(situation)) return game_over(*winner).bounds;
  prover_.allow_nodes(nodes_left());
  const Bounds bounds = evaluate(prover_, situation, known);
  prover_.allow_nodes(endless_nodes);
  return bounds;
}

}  // namespace tsumego

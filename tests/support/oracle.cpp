#include "tests/support/oracle.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace tsumego {
namespace {

using GraphState = GameGraph::GraphState;
using GraphEdge = GameGraph::GraphEdge;

/// Sets of threat counts, from the defender's five to the attacker's five.
constexpr unsigned only(int threats) { return 1U << static_cast<unsigned>(threats + max_threats); }
constexpr unsigned any_count = 2 * only(max_threats) - 1;
constexpr unsigned defender_holds = only(0) - 1;
constexpr unsigned attacker_holds = any_count - defender_holds - only(0);

unsigned legal_counts(Side mover, GraphEdge edge) {
  if (edge.kind != GameGraph::MoveKind::retakes_ko) return any_count;
  return mover == Side::attacker ? attacker_holds : defender_holds;
}

/// The counts before a move that lead to one of the counts `after` it.
unsigned counts_before(Side mover, GraphEdge edge, unsigned after, Side seeker) {
  if (edge.kind == GameGraph::MoveKind::retakes_ko) {
    return mover == Side::attacker ? after << 1U : after >> 1U;
  }
  if (edge.kind == GameGraph::MoveKind::answers_quiet_pass) {
    // The defender loses his threats. If he has none he has survived, but may still go on to make
    // his eyes. That only matters right after his pass: he could as well have moved instead.
    const unsigned without_threats = seeker == Side::defender ? after & ~defender_holds : 0;
    return ((after & only(0)) != 0 ? defender_holds : 0) | without_threats;
  }
  return after;
}

unsigned counts_won(const GraphState& state, Side seeker, const std::vector<unsigned>& won) {
  if (state.captured) return seeker == Side::attacker ? any_count : 0;
  if (state.full_life && seeker == Side::defender) return any_count;
  unsigned some_move_wins = 0;
  unsigned some_move_loses = 0;
  for (const GraphEdge edge : state.edges) {
    const unsigned wins = counts_before(state.mover, edge, won[edge.to], seeker);
    some_move_wins |= wins & legal_counts(state.mover, edge);
    some_move_loses |= ~wins & legal_counts(state.mover, edge);
  }
  return state.mover == seeker ? some_move_wins : any_count & ~some_move_loses;
}

/// Where the seeker forces his goal in a finite number of moves. This is a least fixpoint, so
/// endless play counts against him.
std::vector<unsigned> forced_wins(const std::vector<GraphState>& states, Side seeker) {
  std::vector<unsigned> won(states.size());
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t index = states.size(); index-- > 0;) {
      const unsigned now = counts_won(states[index], seeker, won);
      changed = changed || now != won[index];
      won[index] = now;
    }
  }
  return won;
}

Side seeker_in(Question question) { return question.full_life ? Side::defender : Side::attacker; }

/// The best value whose question the defender wins.
template <class Predicate>
Value value_where(Predicate defender_wins) {
  Value value = Value::dead();
  while (value < Value::alive() && defender_wins(value.above().question())) value = value.above();
  return value;
}

}  // namespace

Oracle::Oracle(const Task& task)
    : goal_(task.goal),
      graph_(task),
      attacker_captures_(forced_wins(graph_.states(), Side::attacker)),
      defender_lives_(forced_wins(graph_.states(), Side::defender)) {}

Side Oracle::winner(const Situation& situation, Question question) const {
  return winner(graph_.index(situation), question);
}

Value Oracle::value(const Situation& situation) const { return value(graph_.index(situation)); }

bool Oracle::wins_with(const Situation& situation, Move move, Question question) const {
  question = goal_.asked(question);
  const GraphState& state = graph_.states()[graph_.index(situation)];
  const auto edge = std::ranges::find(state.edges, move, &GraphEdge::move);
  if (edge == state.edges.end()) return false;
  // Full life has ended the game before the move.
  const unsigned reached = question.full_life && state.full_life
                               ? any_count
                               : counts_before(state.mover, *edge, goal_reached(question)[edge->to],
                                               seeker_in(question));
  const unsigned won = state.mover == seeker_in(question) ? reached : ~reached;
  return (won & legal_counts(state.mover, *edge) & only(question.threats)) != 0;
}

Value Oracle::value_with(const Situation& situation, Move move) const {
  const bool defends = graph_.states()[graph_.index(situation)].mover == Side::defender;
  return value_where(
      [&](Question question) { return wins_with(situation, move, question) == defends; });
}

std::vector<Situation> Oracle::telling_situations() const {
  std::vector<Situation> situations;
  std::set<std::tuple<Value, Value, Side, bool, GameGraph::MoveKind>> seen;
  for (std::uint32_t index = 0; index < states(); ++index) {
    const GraphState& state = graph_.states()[index];
    if (state.captured) continue;
    const GraphEdge pass = state.edges.back();
    const bool banned = graph_.has_ko_ban(index);
    if (seen.emplace(value(index), value(pass.to), state.mover, banned, pass.kind).second) {
      situations.push_back(graph_.situation(index));
    }
  }
  return situations;
}

const std::vector<unsigned>& Oracle::goal_reached(Question question) const {
  return question.full_life ? defender_lives_ : attacker_captures_;
}

Side Oracle::winner(std::uint32_t state, Question question) const {
  question = goal_.asked(question);
  const Side seeker = seeker_in(question);
  return (goal_reached(question)[state] & only(question.threats)) != 0 ? seeker : opponent(seeker);
}

Value Oracle::value(std::uint32_t state) const {
  return value_where([&](Question question) { return winner(state, question) == Side::defender; });
}

}  // namespace tsumego

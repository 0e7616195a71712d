#include "solver/certificate/replies.h"

#include <algorithm>
#include <utility>

#include "solver/certificate/certify.h"
#include "solver/certificate/leaves.h"

namespace tsumego::certificate {
namespace {

bool is_win(const ContestRules& rules, const Prover& prover, const Decision& decision) {
  return prover.task().color(decision.winner) == rules.contest().winner;
}

Decision prove(const ContestRules& rules, Prover& prover, const GameState& position) {
  const std::optional<Decision> decision =
      prover.prove(position.situation, rules.question(position));
  if (!decision) throw Unproved::out_of_time();
  return *decision;
}

/// Static knowledge names no move, and most moves keep its win. The points of its zone that are
/// still empty are the miai that have to be played out.
double work_left(const ContestRules& rules, Prover& prover, const GameState& next, Move move) {
  const proof::Contest& contest = rules.contest();
  const Board& board = next.situation.board;
  const PointSet zone = prover.zone(next.situation, rules.question(next));
  double work = 4 * (zone & board.empty_points()).size() + 0.01 * zone.size();
  if (move.is_pass()) work += 3;
  if (!contest.attacker_wins()) {
    return work +
           8 * static_cast<double>((zone & board.stones(contest.winner)).components().size());
  }
  const PointSet wall = contest.game.safe.flooded(board.stones(contest.winner));
  if (!move.is_pass() && !wall.contains(move.point())) work += 1;
  int fewest = 9;
  const PointSet prey = next.situation.targets.flooded(board.stones(contest.loser()));
  for (const PointSet& chain : prey.components()) {
    fewest = std::min(fewest, board.liberties(chain).size());
    work += 2;
  }
  return work + distance_to_siege(rules, next) + 0.3 * fewest;
}

}  // namespace

bool wins(const ContestRules& rules, Prover& prover, const GameState& position) {
  return is_win(rules, prover, prove(rules, prover, position));
}

Replies::Replies(const ContestRules& rules, Prover& prover, const GameState& position,
                 std::optional<Move> wanted)
    : rules_(rules), prover_(prover), position_(position) {
  const Decision decision = prove(rules, prover, position);
  if (!is_win(rules, prover, decision)) throw Unproved::contradiction(position.situation);
  if (wanted && wins_with(*wanted)) moves_.push_back(*wanted);
  if (decision.move && decision.move != wanted) moves_.push_back(*decision.move);
  const Task& task = prover.task();
  if (task.goal.is_tactical() && task.winner(position.situation)) moves_ = {Move::pass()};
  sure_ = moves_.size();
}

std::optional<Move> Replies::next() {
  if (taken_ == moves_.size() && !std::exchange(ranked_, true)) rank();
  while (taken_ < moves_.size()) {
    const Move move = moves_[taken_++];
    if (taken_ <= sure_ || wins_with(move)) return move;
  }
  return std::nullopt;
}

bool Replies::wins_with(Move move) const {
  const std::optional<GameState> next = rules_.after(position_, move);
  return next && wins(rules_, prover_, *next);
}

void Replies::rank() {
  std::vector<Move> all = prover_.candidates(position_.situation, rules_.question(position_));
  all.push_back(Move::pass());
  std::vector<std::pair<double, Move>> known;
  std::vector<Move> open;
  for (const Move move : all) {
    const std::optional<GameState> next = rules_.after(position_, move);
    if (!next || std::find(moves_.begin(), moves_.end(), move) != moves_.end()) continue;
    const std::optional<Decision> decision =
        prover_.recall(next->situation, rules_.question(*next));
    if (!decision) {
      open.push_back(move);
    } else if (is_win(rules_, prover_, *decision)) {
      constexpr double any_search = 1e4;
      known.emplace_back(decision->size > 1 ? any_search + decision->size
                                            : work_left(rules_, prover_, *next, move),
                         move);
    }
  }
  std::stable_sort(known.begin(), known.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& entry : known) moves_.push_back(entry.second);
  sure_ = moves_.size();
  moves_.insert(moves_.end(), open.begin(), open.end());
}

}  // namespace tsumego::certificate

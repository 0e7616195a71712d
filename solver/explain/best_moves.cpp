#include "solver/explain/best_moves.h"

#include <algorithm>
#include <map>

#include "solver/explain/resistance.h"

namespace tsumego {
namespace {

/// A forcing move can open another, as a throw-in does. This many in a row are seen through.
constexpr int longest_delay = 2;
constexpr std::size_t replies_tried = 2;
constexpr double nodes_per_proof_position = 2;
/// With more, to refute all other moves takes many times as long as the solution.
constexpr std::size_t most_moves_to_grade = 24;

bool contains(const std::vector<Move>& moves, Move move) {
  return std::ranges::find(moves, move) != moves.end();
}

/// Where a direct answer to `move` can be: in contact with it, drawn back from it to the replier's
/// own stones, or helping stones that it leaves short of liberties.
PointSet direct_answers(const Situation& next, Point move) {
  const Board& board = next.board;
  const PointSet& own = board.stones(next.mover);
  const PointSet contact = PointSet{move}.grown();
  PointSet answers = contact | (contact.grown() & own.grown());
  for (const Point neighbour : contact& own) {
    const PointSet chain = board.chain(neighbour);
    if (board.liberties(chain).size() > 2) continue;
    answers |= chain.grown();
    for (const Point foe : chain.grown() & board.stones(opponent(next.mover))) {
      const PointSet liberties = board.liberties(board.chain(foe));
      if (liberties.size() == 1) answers |= liberties;
    }
  }
  return answers;
}

/// The direct answers to `move` that hold its player to `value`, the most stubborn first.
std::vector<Move> forced_replies(Grader& grader, const Situation& next, Move move, Value value) {
  if (move.is_pass() || grader.task().winner(next)) return {};
  std::vector<Move> replies;
  if (loses_outright(grader.mover(next), value)) {
    for (const Resistance& resistance : resistances(grader, next, value)) {
      replies.push_back(resistance.move);
    }
  } else {
    replies.push_back(grader.proved_move(next, value));
  }
  const PointSet direct = direct_answers(next, move.point());
  std::erase_if(replies, [&](Move reply) {
    return reply.is_pass() || !direct.contains(reply.point()) ||
           next.board.ko_point() == reply.point();
  });
  while (replies.size() > replies_tried) replies.pop_back();
  return replies;
}

/// Whether `answer` needs no further move to meet `reply`. If it does, the move that drew the reply
/// was of use, as one of a pair of miai is.
bool does_without(Grader& grader, const Situation& situation, Move answer, Move reply,
                  Value value) {
  const Task& task = grader.task();
  if (!task.allows(situation, answer)) return true;
  const Situation next = task.after(situation, answer);
  return !task.allows(next, reply) || grader.keeps(task.after(next, reply), Move::pass(), value);
}

/// The `answers` that are left to play after `move` and a reply that leaves the mover nothing else.
std::vector<Move> returns_to(Grader& grader, const Situation& situation, Move move, Value value,
                             const std::vector<Move>& answers, int depth) {
  const Situation next = grader.task().after(situation, move);
  for (const Move reply : forced_replies(grader, next, move, value)) {
    const Situation later = grader.task().after(next, reply);
    if (grader.task().winner(later) || grader.keeps(later, Move::pass(), value)) continue;

    std::vector<Move> left;
    for (const Move answer : answers) {
      if (answer != move && grader.task().allows(later, answer) &&
          grader.keeps(later, answer, value) &&
          does_without(grader, situation, answer, reply, value)) {
        left.push_back(answer);
      }
    }
    const auto is_new_solution = [&](Move other) {
      return !contains(left, other) && grader.keeps(later, other, value) &&
             (depth == 1 || returns_to(grader, later, other, value, left, depth - 1).empty());
    };
    if (!left.empty() && std::ranges::none_of(grader.candidates(later, value), is_new_solution)) {
      return left;
    }
  }
  return {};
}

/// The proof's next move after `move` and the reply, if that would have done at once.
std::optional<Move> shortcut_of(Grader& grader, const Situation& situation, Move move,
                                Value value) {
  const Task& task = grader.task();
  const Situation next = task.after(situation, move);
  const Question question = goal(grader.mover(situation), value);
  for (const Move reply : forced_replies(grader, next, move, value)) {
    const Decision later = grader.prove(task.after(next, reply), question);
    const Move sequel = later.move.value_or(Move::pass());
    if (sequel.is_pass() || sequel == move || !task.allows(situation, sequel)) continue;
    // After a mere delay much the same proof serves again. To refute a wrong move can take long.
    const auto nodes =
        static_cast<std::uint64_t>(std::min(nodes_per_proof_position * (later.size + 25),
                                            1500 + static_cast<double>(grader.nodes()) / 4));
    if (grader.glance(situation, sequel, value, nodes).value_or(false)) return sequel;
  }
  return std::nullopt;
}

}  // namespace

Move solution_move(Grader& grader, const Situation& situation, Value value) {
  const Move proved = grader.proved_move(situation, value);
  if (!grader.task().allows(situation, proved)) return proved;
  const std::optional<Move> shortcut = shortcut_of(grader, situation, proved, value);
  if (!shortcut) return proved;
  if (!grader.task().goal.is_tactical() &&
      grader.candidates(situation, value).size() > most_moves_to_grade) {
    const std::optional<Move> further = shortcut_of(grader, situation, *shortcut, value);
    return further.value_or(*shortcut);
  }
  const std::vector<Move> best = direct_moves(grader, situation, value);
  // Of several solutions, the one with the shortest proof is the one that books give.
  const Question question = goal(grader.mover(situation), value);
  return std::ranges::min(best, {}, [&](Move move) {
    return grader.prove(grader.task().after(situation, move), question).size;
  });
}

std::vector<Move> best_moves(Grader& grader, const Situation& situation, Value value) {
  std::vector<Move> moves = grader.candidates(situation, value);
  if (const std::optional<Point> ko = situation.board.ko_point()) moves.emplace_back(*ko);
  std::erase_if(moves, [&](Move move) { return !grader.keeps(situation, move, value); });
  return moves;
}

std::vector<Move> direct_moves(Grader& grader, const Situation& situation, Value value) {
  std::vector<Move> best = best_moves(grader, situation, value);
  for (const Move delay : delaying_moves(grader, situation, value, best)) std::erase(best, delay);
  return best;
}

std::vector<Move> delaying_moves(Grader& grader, const Situation& situation, Value value,
                                 const std::vector<Move>& best) {
  if (best.size() < 2) return {};
  std::map<Move, std::vector<Move>> sequels;
  for (const Move move : best) {
    if (!grader.task().allows(situation, move)) continue;
    sequels[move] = returns_to(grader, situation, move, value, best, longest_delay);
  }
  // A move delays only if it leads to one that leaves fewer answers to play, so some always remain.
  std::vector<Move> delays;
  for (const Move move : best) {
    const std::vector<Move> left = sequels[move];
    const auto is_more_direct = [&](Move other) { return sequels[other].size() < left.size(); };
    if (std::ranges::any_of(left, is_more_direct)) delays.push_back(move);
  }
  return delays;
}

}  // namespace tsumego

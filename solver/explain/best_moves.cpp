#include "solver/explain/best_moves.h"

#include <algorithm>
#include <map>

#include "solver/explain/resistance.h"

namespace tsumego {
namespace {

/// A forcing move can open another, as a throw-in does. This many in a row are seen through.
constexpr int longest_delay = 2;
constexpr std::size_t replies_tried = 2;

bool contains(const std::vector<Move>& moves, Move move) {
  return std::ranges::find(moves, move) != moves.end();
}

/// The opponent's replies that hold the mover to `value`, the most stubborn first.
std::vector<Move> forced_replies(Reader& reader, const Situation& next, Value value) {
  if (next.targets.empty()) return {};
  if (!loses_outright(reader.mover(next), value)) {
    const Move reply = reader.proved_move(next, value);
    return !reply.is_pass() && reader.task().allows(next, reply) ? std::vector{reply}
                                                                 : std::vector<Move>{};
  }
  std::vector<Move> replies;
  for (const Resistance& resistance : resistances(reader, next, value)) {
    if (replies.size() < replies_tried) replies.push_back(resistance.move);
  }
  return replies;
}

/// The `answers` that are left to play after `move` and a reply that leaves the mover nothing else.
std::vector<Move> returns_to(Reader& reader, const Situation& situation, Move move, Value value,
                             const std::vector<Move>& answers, int depth) {
  const Situation next = reader.task().after(situation, move);
  for (const Move reply : forced_replies(reader, next, value)) {
    const Situation later = reader.task().after(next, reply);
    if (later.targets.empty() || reader.keeps(later, Move::pass(), value)) continue;

    std::vector<Move> left;
    for (const Move answer : answers) {
      if (answer != move && reader.task().allows(later, answer) &&
          reader.keeps(later, answer, value)) {
        left.push_back(answer);
      }
    }
    const auto is_new_solution = [&](Move other) {
      return !contains(left, other) && reader.keeps(later, other, value) &&
             (depth == 1 || returns_to(reader, later, other, value, left, depth - 1).empty());
    };
    if (!left.empty() && std::ranges::none_of(reader.candidates(later, value), is_new_solution)) {
      return left;
    }
  }
  return {};
}

/// The proof's next move after `move` and the forced reply, if it would have done at once.
std::optional<Move> shortcut(Reader& reader, const Situation& situation, Move move, Value value) {
  const Task& task = reader.task();
  const Situation next = task.after(situation, move);
  const std::vector<Move> replies = forced_replies(reader, next, value);
  if (replies.empty()) return std::nullopt;
  const std::optional<Move> sequel =
      reader.prove(task.after(next, replies.front()), goal(reader.mover(situation), value)).move;
  if (!sequel || sequel->is_pass() || sequel == move || !task.allows(situation, *sequel)) {
    return std::nullopt;
  }
  return reader.keeps(situation, *sequel, value) ? sequel : std::nullopt;
}

}  // namespace

Move solution_move(Reader& reader, const Situation& situation, Value value) {
  const Move proved = reader.proved_move(situation, value);
  if (!reader.task().allows(situation, proved) || !shortcut(reader, situation, proved, value)) {
    return proved;
  }
  std::vector<Move> best = best_moves(reader, situation, value);
  const std::vector<Move> delays = delaying_moves(reader, situation, value, best);
  std::erase_if(best, [&](Move move) { return contains(delays, move); });
  return contains(best, proved) ? proved : best.front();
}

std::vector<Move> best_moves(Reader& reader, const Situation& situation, Value value) {
  std::vector<Move> moves = reader.candidates(situation, value);
  if (const std::optional<Point> ko = situation.board.ko_point()) moves.emplace_back(*ko);
  std::erase_if(moves, [&](Move move) { return !reader.keeps(situation, move, value); });
  return moves;
}

std::vector<Move> delaying_moves(Reader& reader, const Situation& situation, Value value,
                                 const std::vector<Move>& best) {
  if (best.size() < 2) return {};
  std::map<Move, std::vector<Move>> sequels;
  for (const Move move : best) {
    if (!reader.task().allows(situation, move)) continue;
    sequels[move] = returns_to(reader, situation, move, value, best, longest_delay);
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

#include "problems/foreign/hero_lines.h"

#include <algorithm>
#include <array>
#include <boost/container_hash/hash.hpp>
#include <unordered_map>

#include "problems/text.h"

namespace tsumego {
namespace {

/// Lines that join may run in a circle. A line is followed through this many joins.
constexpr int most_joins = 16;

using LineScore = std::optional<int>;

std::size_t position_hash(const Board& board, Color last) {
  auto hash = static_cast<std::size_t>(last);
  for (int y = 0; y < board.height(); ++y) {
    for (const Color color : {Color::black, Color::white})
      boost::hash_combine(hash, board.stones(color).row(y));
  }
  return hash;
}

/// Calls `visit` with each legal move's index and the board after it.
template <class Visit>
void replay(const Problem& problem, const Visit& visit) {
  std::vector<std::pair<int, Board>> open;
  for (const int first : problem.answers.first_moves) open.emplace_back(first, problem.board);
  while (!open.empty()) {
    auto [index, board] = open.back();
    open.pop_back();
    const BookMove& move = problem.answers.moves[index];
    if (board.legality(move.color, move.move) != Legality::legal) continue;
    board.play(move.color, move.move);
    visit(index, board);
    for (const int child : move.children) open.emplace_back(child, board);
  }
}

/// For each move, those that come next: its own, and those of the lines that it joins.
std::vector<std::vector<int>> sequels(const Problem& problem) {
  const std::vector<BookMove>& moves = problem.answers.moves;
  std::unordered_map<std::size_t, int> first_with;
  PointSet played;
  replay(problem, [&](int index, const Board& board) {
    int& first =
        first_with.try_emplace(position_hash(board, moves[index].color), index).first->second;
    first = std::min(first, index);
    if (!moves[index].move.is_pass()) played.insert(moves[index].move.point());
  });
  std::vector<std::vector<int>> next;
  next.reserve(moves.size());
  for (const BookMove& move : moves) next.push_back(move.children);
  replay(problem, [&](int index, const Board& board) {
    const Color mover = opponent(moves[index].color);
    if (const int same = first_with[position_hash(board, moves[index].color)]; same != index) {
      next[index].push_back(same);
      return;
    }
    if (mover != problem.to_play && !next[index].empty()) return;
    for (const Point point : played) {
      if (board.legality(mover, point) != Legality::legal) continue;
      Board later = board;
      later.play(mover, point);
      const auto joined = first_with.find(position_hash(later, mover));
      if (joined != first_with.end() && moves[joined->second].parent != index)
        next[index].push_back(joined->second);
    }
  });
  return next;
}

void spread_right_lines(std::vector<BookMove>& moves, const std::vector<std::vector<int>>& next) {
  const auto is_right = [&](int index) { return moves[index].claim == Claim::right; };
  for (int round = 0; round < most_joins; ++round) {
    for (std::size_t i = moves.size(); i-- > 0;) {
      if (std::ranges::any_of(next[i], is_right)) moves[i].claim = Claim::right;
    }
  }
}

std::optional<bool> goal_above(const Problem& problem) {
  const SgfTree& tree = *problem.tree;
  for (NodeId id = problem.start; id != no_node; id = tree[id].parent) {
    if (const std::optional<bool> lives = is_to_live(tree[id])) return lives;
  }
  return std::nullopt;
}

/// What each line gives the solver when both sides choose their best result. More is better.
std::vector<LineScore> scores(const Problem& problem, const std::vector<std::vector<int>>& next) {
  const std::vector<BookMove>& moves = problem.answers.moves;
  const int sign = goal_above(problem) == true ? 1 : -1;
  std::vector<LineScore> all(moves.size());
  for (int round = 0; round < most_joins; ++round) {
    for (std::size_t i = moves.size(); i-- > 0;) {
      LineScore best;
      const bool solver_chooses = moves[i].color != problem.to_play;
      for (const int later : next[i]) {
        if (all[later] && (!best || (*all[later] > *best) == solver_chooses)) best = all[later];
      }
      const LineScore own = result_rank((*problem.tree)[moves[i].node]);
      all[i] = own && (!best || moves[i].children.empty()) ? LineScore(sign * *own) : best;
    }
  }
  return all;
}

void judge_by_results(Problem& problem, const std::vector<LineScore>& score) {
  std::vector<BookMove>& moves = problem.answers.moves;
  LineScore best;
  for (const int first : problem.answers.first_moves) best = std::max(best, score[first]);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const int parent = moves[i].parent;
    const Claim before = parent < 0 ? Claim::right : moves[parent].claim;
    const LineScore assured = parent < 0 ? best : score[parent];
    moves[i].claim = !score[i]                                       ? Claim::none
                     : before == Claim::right && score[i] >= assured ? Claim::right
                     // The opponent's mistake may let a wrong line reach the goal after all.
                     : before != Claim::right && score[i] >= best ? Claim::none
                                                                  : Claim::wrong;
  }
}

}  // namespace

std::optional<int> result_rank(const SgfNode& node) {
  constexpr std::array<std::string_view, 11> results{"DEAD", "BENT4", "DSKO", "DDKO", "10kKO", "KO",
                                                     "SEKI", "SEKI+", "ADKO", "ASKO", "ALIVE"};
  const SgfProperty* property = node.find("S");
  if (property == nullptr) return std::nullopt;
  // "KO+/DEAD" gives the result with the other side's move first, and "A+1KO-" the kind of ko.
  std::string_view word = trimmed(property->value());
  word.remove_prefix(word.find('/') + 1);
  const auto* found = std::ranges::find(results, word);
  if (found == results.end() && contains(word, "KO")) found = std::ranges::find(results, "KO");
  return found == results.end() ? LineScore() : LineScore(found - results.begin());
}

std::optional<bool> is_to_live(const SgfNode& node) {
  const SgfProperty* goal = node.find("G");
  const std::string_view word = goal == nullptr ? "" : trimmed(goal->value());
  return word == "LIVE" || word == "KILL" ? std::optional(word == "LIVE") : std::nullopt;
}

bool is_judged_by_results(const Problem& problem) {
  return problem.answers.labels == Labels::plus && goal_above(problem) &&
         std::ranges::any_of(problem.answers.moves, [&](const BookMove& move) {
           return result_rank((*problem.tree)[move.node]).has_value();
         });
}

void judge_hero_lines(Problem& problem) {
  const std::vector<std::vector<int>> next = sequels(problem);
  if (is_judged_by_results(problem)) {
    judge_by_results(problem, scores(problem, next));
  } else {
    spread_right_lines(problem.answers.moves, next);
  }
}

}  // namespace tsumego

#include "problems/foreign/hero_lines.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "problems/foreign/transpositions.h"
#include "problems/text.h"

namespace tsumego {
namespace {

/// Lines that join may run in a circle. A line is followed through this many joins.
constexpr int most_joins = 16;

using LineScore = std::optional<int>;

bool comes_before(const std::vector<BookMove>& moves, int earlier, int index) {
  while (index > earlier) index = moves[index].parent;
  return index == earlier;
}

/// For each move, those that come next: its own, and those of the lines that it joins.
std::vector<std::vector<int>> sequels(const Problem& problem) {
  const std::vector<BookMove>& moves = problem.answers.moves;
  std::unordered_map<std::size_t, int> first_with;
  PointSet played;
  replay_answers(problem, [&](int index, const Board& board) {
    int& first =
        first_with.try_emplace(position_hash(board, moves[index].color), index).first->second;
    first = std::min(first, index);
    if (!moves[index].move.is_pass()) played.insert(moves[index].move.point());
  });
  std::vector<std::vector<int>> next;
  next.reserve(moves.size());
  for (const BookMove& move : moves) next.push_back(move.children);
  replay_answers(problem, [&](int index, const Board& board) {
    const Color mover = opponent(moves[index].color);
    if (const int same = first_with[position_hash(board, moves[index].color)];
        !comes_before(moves, same, index)) {
      next[index].push_back(same);
      return;
    }
    for (const Point point : played) {
      if (board.legality(mover, point) != Legality::legal) continue;
      Board later = board;
      later.play(mover, point);
      const auto joined = first_with.find(position_hash(later, mover));
      if (joined != first_with.end() && moves[joined->second].parent != index &&
          !comes_before(moves, joined->second, index))
        next[index].push_back(joined->second);
    }
  });
  return next;
}

/// The solver needs one move that wins, and the opponent one reply that doesn't lose.
void judge_by_plus(Problem& problem, const std::vector<std::vector<int>>& next) {
  std::vector<BookMove>& moves = problem.answers.moves;
  const auto has_plus = [&](int index) {
    return read_mark((*problem.tree)[moves[index].node], Labels::plus, problem.to_play).has_value();
  };
  std::vector<bool> wins(moves.size());
  for (int round = 0; round < most_joins; ++round) {
    for (int i = static_cast<int>(moves.size()); i-- > 0;) {
      const auto won = std::ranges::count_if(next[i], [&](int later) { return wins[later]; });
      wins[i] = has_plus(i) ||
                (won > 0 && (moves[i].color != problem.to_play || won == std::ssize(next[i])));
    }
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const int parent = moves[i].parent;
    const Claim before = parent < 0 ? Claim::right : moves[parent].claim;
    // What follows the end of a right line, or the opponent's mistake in a wrong one, claims
    // nothing.
    const bool is_extra = before == Claim::none || (parent >= 0 && has_plus(parent) && !wins[i]) ||
                          (before == Claim::wrong && wins[i]);
    moves[i].claim = is_extra ? Claim::none : wins[i] ? Claim::right : Claim::wrong;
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
  const bool lives = goal_above(problem) == true;
  std::vector<LineScore> all(moves.size());
  for (int round = 0; round < most_joins; ++round) {
    for (std::size_t i = moves.size(); i-- > 0;) {
      LineScore best;
      const bool solver_chooses = moves[i].color != problem.to_play;
      for (const int later : next[i]) {
        if (all[later] && (!best || (*all[later] > *best) == solver_chooses)) best = all[later];
      }
      const LineScore own = result_score((*problem.tree)[moves[i].node], lives);
      all[i] = own && (!best || moves[i].children.empty()) ? own : best;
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

std::optional<int> result_score(const SgfNode& node, bool is_to_live) {
  constexpr std::array<std::string_view, 9> kinds{"DEAD", "BENT4", "DSKO", "DDKO", "KO",
                                                  "SEKI", "ADKO",  "ASKO", "ALIVE"};
  constexpr int step = 100;
  const SgfProperty* property = node.find("S");
  if (property == nullptr) return std::nullopt;
  // "KO+/DEAD" gives the result with the other side's move first.
  std::string_view word = trimmed(property->value());
  word.remove_prefix(word.find('/') + 1);
  // Signs count for the solver: approach moves as in "A+1KO", threats as in "KO-2", and sente.
  const auto take_count = [&] {
    if (!word.starts_with('+') && !word.starts_with('-')) return 0;
    const std::string_view count = word.substr(0, word.find_first_not_of("0123456789", 1));
    word.remove_prefix(count.size());
    return (count.front() == '+' ? 1 : -1) *
           std::min(parse_number(count.substr(1)).value_or(1), step / 4);
  };
  int approaches = 0;
  if (word == "10kKO") {
    approaches = is_to_live ? 1 : -1;
    word = "KO";
  } else if (word.starts_with("A+") || word.starts_with("A-")) {
    word.remove_prefix(1);
    approaches = take_count();
  }
  const auto* kind =
      std::ranges::find_if(kinds, [&](std::string_view any) { return word.starts_with(any); });
  if (kind == kinds.end()) return std::nullopt;
  word.remove_prefix(kind->size());
  const int detail = word.empty() && *kind == "KO" ? 1 : take_count();
  return ((is_to_live ? 1 : -1) * static_cast<int>(kind - kinds.begin()) * step + approaches) *
             step +
         detail;
}

std::optional<bool> is_to_live(const SgfNode& node) {
  const SgfProperty* goal = node.find("G");
  const std::string_view word = goal == nullptr ? "" : trimmed(goal->value());
  return word == "LIVE" || word == "KILL" ? std::optional(word == "LIVE") : std::nullopt;
}

bool is_judged_by_results(const Problem& problem) {
  return problem.answers.labels == Labels::plus && goal_above(problem) &&
         std::ranges::any_of(problem.answers.moves, [&](const BookMove& move) {
           return result_score((*problem.tree)[move.node], true).has_value();
         });
}

void judge_hero_lines(Problem& problem) {
  const std::vector<std::vector<int>> next = sequels(problem);
  if (is_judged_by_results(problem)) {
    judge_by_results(problem, scores(problem, next));
  } else {
    judge_by_plus(problem, next);
  }
}

}  // namespace tsumego

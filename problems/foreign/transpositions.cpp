#include "problems/foreign/transpositions.h"

#include <boost/container_hash/hash.hpp>
#include <unordered_map>

namespace tsumego {

void replay_answers(const Problem& problem, const std::function<void(int, const Board&)>& visit) {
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

std::size_t position_hash(const Board& board, Color last) {
  auto hash = static_cast<std::size_t>(last);
  for (int y = 0; y < board.height(); ++y) {
    for (const Color color : both_colors) boost::hash_combine(hash, board.stones(color).row(y));
  }
  return hash;
}

void join_transpositions(Problem& problem) {
  std::vector<BookMove>& moves = problem.answers.moves;
  std::unordered_multimap<std::size_t, int> going_on;
  std::vector<std::pair<std::size_t, int>> ends;
  replay_answers(problem, [&](int index, const Board& board) {
    const BookMove& move = moves[index];
    const std::size_t position = position_hash(board, move.color);
    if (!move.children.empty()) {
      going_on.emplace(position, index);
    } else if (!read_mark((*problem.tree)[move.node], problem.answers.labels, problem.to_play)) {
      ends.emplace_back(position, index);
    }
  });
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (const auto& [position, end] : ends) {
      for (auto [other, last] = going_on.equal_range(position); other != last; ++other) {
        const Claim claim = moves[other->second].claim;
        if (moves[end].claim == Claim::none && claim == Claim::wrong) moves[end].claim = claim;
        if (claim != Claim::right || moves[end].claim == claim) continue;
        for (int index = end; index >= 0; index = moves[index].parent) moves[index].claim = claim;
        has_changed = true;
      }
    }
  }
}

}  // namespace tsumego

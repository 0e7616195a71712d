#include "solver/explain/intuition.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "solver/reader/tree.h"

namespace tsumego {

const FirstLook::Instinct* FirstLook::find(Move move) const {
  const auto found = std::ranges::find(instincts, move, &Instinct::move);
  return found == instincts.end() ? nullptr : &*found;
}

Intuition::Intuition(const Task& task) : task_(task) {}
Intuition::~Intuition() = default;

FirstLook Intuition::look(const Situation& situation, Question question) {
  if (!cursor_) {
    if (task_.goal.is_tactical() || !ReadingTree::can_read(task_)) return {};
    cursor_ = vector_targets().front()->cursor(
        task_, Symmetry::upright(task_.start.board, task_.defender));
  }
  Graph graph;
  BoardCursor::CellMoves moves;
  Impression impression;
  cursor_->start_at(situation, question);
  cursor_->describe(graph, moves);
  glance_at(graph, impression);

  constexpr double per_bit = 16;
  FirstLook look{impression.odds / per_bit, {}};
  double all = 0;
  for (int cell = Graph::pass_cell; cell < graph.cell_count; ++cell) {
    if (moves[cell] == no_move) continue;
    const auto [choice, odds] = impression.cells[cell];
    look.instincts.push_back(
        {cursor_->on_board(moves[cell]), std::exp2(choice / per_bit), odds / per_bit});
    all += look.instincts.back().share;
  }
  for (FirstLook::Instinct& instinct : look.instincts) instinct.share /= all;
  std::ranges::stable_sort(look.instincts, std::greater{}, &FirstLook::Instinct::share);
  return look;
}

}  // namespace tsumego

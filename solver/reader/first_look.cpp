#include "solver/reader/first_look.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "solver/search/searcher.h"

namespace tsumego {

const FirstLook::Instinct* FirstLook::find(Move move) const {
  const auto found = std::ranges::find(instincts, move, &Instinct::move);
  return found == instincts.end() ? nullptr : &*found;
}

FirstLook first_look_at(BoardCursor& cursor, const ReaderNetwork& network) {
  static const ReaderInference infer = reader_inference(*vector_targets().front());
  Graph graph;
  BoardCursor::CellMoves moves;
  Impression impression;
  cursor.describe(graph, moves);
  infer(network, graph, impression);

  constexpr double per_bit = 16;
  FirstLook look{impression.odds / per_bit, {}};
  double all = 0;
  for (int cell = Graph::pass_cell; cell < graph.cell_count; ++cell) {
    if (moves[cell] == no_move) continue;
    const auto [choice, odds] = impression.cells[cell];
    look.instincts.push_back(
        {cursor.on_board(moves[cell]), std::exp2(choice / per_bit), odds / per_bit});
    all += look.instincts.back().share;
  }
  for (FirstLook::Instinct& instinct : look.instincts) instinct.share /= all;
  std::ranges::stable_sort(look.instincts, std::greater{}, &FirstLook::Instinct::share);
  return look;
}

}  // namespace tsumego

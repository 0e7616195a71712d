#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "solver/search/child.h"
#include "solver/search/searcher.h"
#include "solver/search/vector/features.h"
#include "solver/search/vector/inference.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

/// Gives moves their first proof numbers. It only steers the search.
template <class B>
class Ordering {
 public:
  Ordering(const SearchContext& context, const Field<B>& field)
      : context_(context), field_(field), features_(context.task, field) {}

  /// Writes a child for each of the moves, and returns how many.
  int rate(const Position<B>& position, const Chains<B>& chains, Question question, B moves,
           bool with_pass, Child* children) {
    Child* next = children;
    const bool is_tactical = context_.task.goal.is_tactical();
    if (context_.techniques.network) {
      features_.describe(position, chains, question, graph_);
      infer();
      if (with_pass) *next++ = rated(Graph::pass_cell, pass_move);
      const auto playable = moves.words();
      for (int cell = Graph::pass_cell + 1; cell < graph_.cell_count; ++cell) {
        const int point = features_.point(cell);
        *next = rated(cell, point);
        next += (playable[point >> 6] >> (point & 63)) & 1U;
      }
      if (graph_.cell_count < Graph::max_cells || is_tactical)
        return static_cast<int>(next - children);
      for (int cell = Graph::pass_cell + 1; cell < graph_.cell_count; ++cell) {
        moves -= B::at(features_.point(cell));
      }
    } else if (with_pass) {
      *next++ = {{2, 1}, pass_move};
    }
    if (is_tactical) moves &= Scene<B>(field_, position, chains).points;
    moves.for_each([&](std::uint16_t point) { *next++ = {{1, 1}, point}; });
    return static_cast<int>(next - children);
  }

  Features<B>& features() { return features_; }

 private:
  /// In sixteenths, tuned for the fewest nodes.
  static constexpr int win_doubt_power = 19;

  void infer() {
    // Only the plain target has wide windows, and its inference is ten times slower.
    if constexpr (B::capacity > 256) {
      static const auto fastest = vector_targets().front()->infer;
      fastest(context_.network, graph_, opinion_);
    } else {
      inference_.run(context_.network, graph_, opinion_);
    }
  }

  // A move costs the size of its proof, times a penalty for the chance that there is none.
  HWY_INLINE Child rated(int cell, std::uint16_t move) const {
    constexpr int per_sixteenth = static_cast<int>(1 / Opinion::unit) / 16;
    const auto& out = opinion_.cells[cell];
    const int odds = out[Network::odds] / per_sixteenth;
    // log2(1 + 2^-odds), to within a tenth.
    const int bend = std::max(0, 64 - std::abs(odds));
    const int win_doubt = std::max(0, -odds) + bend * bend / 256;
    const int loss_doubt = win_doubt + odds;
    const int win = out[Network::win_size] / per_sixteenth + win_doubt_power * win_doubt / 16;
    const int lose = out[Network::loss_size] / per_sixteenth + loss_doubt;
    return {{power_of_two(win), power_of_two(lose)}, move};
  }

  const SearchContext& context_;
  const Field<B>& field_;
  Features<B> features_;
  Inference inference_;
  Graph graph_;
  Opinion opinion_;
};

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

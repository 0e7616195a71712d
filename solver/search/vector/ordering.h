#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "solver/search/child.h"
#include "solver/search/searcher.h"
#include "solver/search/selection.h"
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

  /// First proof numbers are forgotten as soon as a move is searched, and a lost line has small
  /// ones for as long as the loser has moves left. So the second opinion gives lasting handicaps:
  /// to each move for how it compares with the best, and to all for the odds of the position.
  HWY_NOINLINE void handicap(const Position<B>& position, const Chains<B>& chains,
                             Question question, std::span<Child> children) {
    features_.describe(position, chains, question, graph_);
    Impression seen;
    const bool is_tactical = context_.task.goal.is_tactical();
    if (is_tactical) set_tactic_apart(std::span(graph_.cells).first(graph_.cell_count));
    context_.second_opinion(graph_, seen);
    std::array<int, B::capacity + 1> merits;
    const auto merit = [&](int move) -> int& { return merits[std::min(move, B::capacity)]; };
    for (const Child& child : children) merit(child.move) = unseen_merit;
    for (int cell = Graph::pass_cell; cell < graph_.cell_count; ++cell) {
      merit(cell == Graph::pass_cell ? pass_move : features_.point(cell)) =
          (choice_power * seen.cells[cell].choice -
           move_doubt_power * doubt_of(seen.cells[cell].odds)) /
          16;
    }
    int best = unseen_merit;
    for (const Child& child : children) best = std::max(best, merit(child.move));
    const int power = is_tactical ? tactical_doubt_power : doubt_power;
    const int common = std::min(power * doubt_of(seen.odds) / 16, most_handicap);
    for (Child& child : children) {
      child.handicap = common + std::clamp(best - merit(child.move), 0, most_handicap);
      child.effort.to_win =
          std::min(child.effort.to_win * power_of_two(child.handicap), most_effort);
    }
  }

  Features<B>& features() { return features_; }

 private:
  /// In sixteenths, tuned for the fewest nodes.
  static constexpr int win_doubt_power = 19;
  static constexpr int choice_power = 6;
  static constexpr int move_doubt_power = 12;
  static constexpr int doubt_power = 32;
  static constexpr int tactical_doubt_power = 48;
  static constexpr int most_handicap = 127;
  static constexpr int unseen_merit = -1000;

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
    const int odds = opinion_.sixteenths(cell, Network::odds);
    const int win_doubt = doubt_of(odds);
    const int loss_doubt = win_doubt + odds;
    const int win = opinion_.sixteenths(cell, Network::win_size) + win_doubt_power * win_doubt / 16;
    const int lose = opinion_.sixteenths(cell, Network::loss_size) + loss_doubt;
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
